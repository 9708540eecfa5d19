// The bots of the first release, built from the repository's history. Training never meets them.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMIT = "b8a944d";
const ROOT = fileURLToPath(new URL("..", import.meta.url));
const FOLDER = join(ROOT, "bench/.first-release");
const TSC_FLAGS =
  "--ignoreConfig --noCheck --target es2023 --module nodenext --rewriteRelativeImportExtensions --rootDir src --outDir dist";

/** Builds it once, and gives the path of one of its files. `expert.js` is its expert as a bot for the arena. */
export function firstRelease(file: string): string {
  if (!existsSync(join(FOLDER, "expert.js"))) {
    mkdirSync(FOLDER, { recursive: true });
    const input = execFileSync("git", ["archive", COMMIT, "src/rules", "src/bots"], { cwd: ROOT, maxBuffer: 1e8 });
    execFileSync("tar", ["-x"], { cwd: FOLDER, input });
    writeFileSync(join(FOLDER, "package.json"), '{ "type": "module" }');
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    execFileSync(process.execPath, [tsc, "src/bots/create.ts", ...TSC_FLAGS.split(" ")], { cwd: FOLDER });
    writeFileSync(
      join(FOLDER, "expert.js"),
      `import { createBot } from "./dist/bots/create.js";
export default ({ seed }) => createBot("expert", { seed, effort: 1 });
`,
    );
  }
  return join(FOLDER, file);
}
