#!/usr/bin/env node
// The `detonator` command. This file is committed, not built, so that `npx detonator` finds it in a fresh clone, where
// npm 12 runs no `prepare` script. It is CommonJS, like the command's bundle, because Node starts that sooner.
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const root = join(__dirname, "..");
const ready = join(root, "scripts/ready.js");

// Only a clone has this script. An installed package is already built.
if (existsSync(ready)) {
  // It prepares the clone just as `npm start` does, and leaves stdin and stdout to the command.
  const env = { ...process.env, npm_lifecycle_event: "start" };
  const options = { cwd: root, env, stdio: ["ignore", 2, 2] };
  const { status } = require("node:child_process").spawnSync(process.execPath, [ready], options);
  if (status !== 0) process.exit(status ?? 1);
}

require("../dist/cli/main.js");
