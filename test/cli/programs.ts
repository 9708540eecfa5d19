// Bots for `run:`, written in Node so that they run wherever the tests do.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

let count = 0;

/** `answer` runs for each line, with `seed`, `view`, its first `move` and `say`. It notes its start and its end. */
export function programIn(home, answer = "say(move);", start = "") {
  const name = `my bot ${count++}.cjs`;
  home.write(
    name,
    `const fs = require("node:fs");
    const say = (move) => fs.writeSync(1, JSON.stringify(move) + "\\n");
    fs.writeFileSync("started-" + process.pid, "");
    ${start}
    require("node:readline").createInterface({ input: process.stdin })
      .on("close", () => fs.writeFileSync("closed-" + process.pid, ""))
      .on("line", (line) => {
        const { seed, view } = JSON.parse(line);
        const move = view.legalMoves[0];
        fs.appendFileSync("asked-" + process.pid, line + "\\n");
        ${answer}
      });`,
  );
  return `run:"${process.execPath}" '${name}'`;
}

/** The processes that have left a mark. */
export const marked = (home, mark) =>
  readdirSync(home.folder).flatMap((name) => (name.startsWith(`${mark}-`) ? Number(name.split("-")[1]) : []));

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const questionsIn = (home) => marked(home, "asked").flatMap((pid) => jsonLines(home.read(`asked-${pid}`)));

export const has = (home, name) => existsSync(join(home.folder, name));

/** An `answer` that never comes. */
export const HANG =
  'fs.writeFileSync("hung-" + process.pid, ""); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);';

/** Of the processes that noted their start, on POSIX. A zombie is dead, and only waits for the system to notice. */
export function stillRunning(home) {
  const { stdout } = spawnSync("ps", ["-o", "pid=,stat=", "-p", marked(home, "started").join()], { encoding: "utf8" });
  return Array.from(stdout.matchAll(/^\s*(\d+)\s+[^Z\s]/gm), ([, pid]) => Number(pid));
}

export async function expectNoneLeft(home) {
  expect(marked(home, "started").length).toBeGreaterThan(1);
  await expect.poll(() => stillRunning(home), { timeout: 3000 }).toEqual([]);
}
