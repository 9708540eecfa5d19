// Vitest's global setup: one folder for a whole run, removed once the run's processes have ended. Windows removes no
// file that is open and no folder that a process is in, and libsql closes a database only when it is collected.
// It is plain JavaScript because Node loads it without a compiler.
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(project) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "detonator-")));
  project.provide("tempRoot", root);
  return () => rm(root, { recursive: true, force: true, maxRetries: 10 });
}
