// Makes a clone ready to run: installs and builds, each only if its inputs have changed.
// Plain JavaScript, because it runs before the compiler is installed.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm 11 passes the `allow-scripts` of an .npmrc to scripts as a variable, and an install refuses to take it from there.
// The installs below run no scripts, so they do not need it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_allow[_-]scripts$/i.test(name)),
);

function run(command, cwd) {
  // Progress goes to stderr, which leaves stdout to the command that follows.
  const { status } = spawnSync(command, { cwd, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// The bundler's and SQLite's binaries are optional packages, which an .npmrc may tell npm to omit.
const install = (folder, dev = "include") =>
  `npm ci --prefix ${folder} --${dev}=dev --include=optional --ignore-scripts --no-audit --no-fund`;
const hasTools = () => existsSync("node_modules/vite");

// On any other Node, npm quietly leaves out the bundler's binary, and the build ends in a stack trace.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Detonator cannot be built with Node ${process.versions.node}: it needs 22.12 or later, or 20 from 20.19 on.\n` +
      "Install a current Node from https://nodejs.org, delete node_modules if it is there, and try again.",
  );
  process.exit(1);
}

// npm runs `prepare` as part of an install, which must not start another.
const installing = process.env.npm_lifecycle_event === "prepare";

// Before npm 12, `npx detonator` runs it too, with its output hidden. The work is left to bin/detonator.cjs, which is next.
if (installing && process.env.npm_command === "exec") process.exit(0);

// Running the command keeps a production install as it is.
const running = ["start", "lan", "share"].includes(process.env.npm_lifecycle_event);
const production = running && existsSync("node_modules/.package-lock.json") && !hasTools();

for (const folder of installing ? [] : [".", ...process.argv.slice(2)]) {
  if (changedAt(join(folder, "node_modules/.package-lock.json")) < changedAt(join(folder, "package-lock.json"))) {
    run(install(folder, production ? "omit" : "include"));
  }
}

const sources = readdirSync("src", { recursive: true }).map((path) => join("src", path));
const configs = ["tsconfig.json", "tsconfig.library.json", "vite.config.ts", "vite.command.config.ts"];
const inputs = ["src", ...sources, "kernel/network.ts", "package-lock.json", ...configs];

/** A production install has no build tools, and gains none: they come and go with a copy of the sources. */
function buildElsewhere() {
  const copy = mkdtempSync(join(tmpdir(), "detonator-build-"));
  process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
  for (const path of ["src", "kernel", "scripts", "package.json", "package-lock.json", ...configs]) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  run(install("."), copy);
  run("npm run build --prefix .", copy);
  rmSync("dist", { recursive: true, force: true });
  cpSync(join(copy, "dist"), "dist", { recursive: true });
}

// The page is built last, so its date stands for the whole build.
if (changedAt("dist/web/index.html") < Math.max(...inputs.map(changedAt))) {
  if (hasTools()) run("npm run build");
  else buildElsewhere();
}
