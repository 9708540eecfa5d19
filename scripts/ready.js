// Makes a clone ready to run: installs and builds, each only if its inputs have changed.
// Plain JavaScript, because it runs before the compiler is installed.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  // Progress goes to stderr, which leaves stdout to the command that follows.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

for (const folder of [".", ...process.argv.slice(2)]) {
  if (changedAt(join(folder, "node_modules/.package-lock.json")) < changedAt(join(folder, "package-lock.json"))) {
    run(`npm ci --prefix ${folder} --include=dev --ignore-scripts --no-audit --no-fund`);
  }
}

const sources = readdirSync("src", { recursive: true }).map((path) => join("src", path));
const inputs = [...sources, "package-lock.json", "tsconfig.json", "vite.config.ts", "vite.command.config.ts"];
// The page is built last, so its date stands for the whole build.
if (changedAt("dist/web/index.html") < Math.max(...inputs.map(changedAt))) run("npm run build");
