// What the tests of the docs' examples share.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { spawnServer } from "./server/process.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const USUAL_ADDRESS = "http://127.0.0.1:7777";
export const run = promisify(execFile);

export function examples(page, language) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
}

export async function startServer(home) {
  const server = await spawnServer(join(home.folder, "tables.db"), ["--no-rate-limit", "--quick-bots"]);
  onTestFinished(() => server.stop());
  return server.url;
}
