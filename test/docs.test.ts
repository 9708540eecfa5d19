// Runs the examples of the docs against the built package. A comment `// → text` is a line that must be printed.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { hostTable } from "../src/client/index.ts";
import { envAt, scratch } from "./cli/command.ts";
import { COMMAND, spawnServer } from "./server/process.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const USUAL_ADDRESS = "http://127.0.0.1:7777";
const run = promisify(execFile);

function examples(page, language) {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
}

async function startServer(home) {
  const server = await spawnServer(join(home.folder, "tables.db"), ["--no-rate-limit"]);
  onTestFinished(() => server.stop());
  return server.url;
}

const programs = ["../README.md", "library.md", "record-format.md"].flatMap((page) =>
  examples(page, "js").map((code, index) => [page, index + 1, code]),
);

test.each(programs)("%s: example %i prints what it says", async (_page, _number, code) => {
  const home = scratch();
  mkdirSync(join(home.folder, "node_modules"));
  symlinkSync(ROOT, join(home.folder, "node_modules/detonator-game"), "junction");
  home.write("game.json", examples("record-format.md", "json")[0]);
  home.write("example.mjs", code.includes(USUAL_ADDRESS) ? code.replace(USUAL_ADDRESS, await startServer(home)) : code);
  const { stdout } = await run(process.execPath, ["example.mjs"], { cwd: home.folder, env: envAt(home.folder) });
  expect(stdout.trim().split("\n")).toEqual([...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line));
});

test("command-line.md: every command succeeds, in the order given", async () => {
  const home = scratch();
  const url = await startServer(home);
  const table = await hostTable(url, { name: "Host", seats: 2 });
  onTestFinished(() => table.close());
  const commands = examples("command-line.md", "sh")
    .join("")
    .replaceAll(`${USUAL_ADDRESS}/#/t/K7M2QX`, `${url}/#/t/${table.code}`);
  const script = `set -e; exec </dev/null; detonator() { "$NODE" "$COMMAND" "$@"; }\n${commands}`;
  const env = { ...envAt(home.folder), NODE: process.execPath, COMMAND };
  const { stdout } = await run("sh", ["-c", script], { cwd: home.folder, env });
  expect(stdout).toContain("Ann (you)");
  expect(JSON.parse(stdout.trim().split("\n").at(-1))).toMatchObject({ winner: 1, resigned: [0] });
});
