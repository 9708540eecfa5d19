// The command as a process, from its start to its first prompt or its end.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawn as spawnOnTerminal } from "@lydell/node-pty";
import { formatRecord, type Game, recordOf, turnOf } from "../dist/index.js";
import { COMMAND, envAt } from "../test/server/process.ts";
import { figure, median, printTable } from "./measure.ts";
import { longGame, usualGame } from "./sample-games.ts";

const RUNS = 21;
const REVIEW_RUNS = 3;
const PROMPT = "Your turn";

const folder = mkdtempSync(join(tmpdir(), "detonator-"));
const options = { cwd: folder, env: envAt(folder) };

/** Milliseconds until the process ends or, with `prompt`, prints it. */
async function piped(args: string[], prompt?: string): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, options);
  let end: number | undefined;
  child.stdout.on("data", (text) => {
    if (!prompt || !text.includes(prompt)) return;
    end = performance.now();
    child.stdin.end();
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${args.join(" ")} ended with status ${status}.`);
  return (end ?? performance.now()) - start;
}

function onTerminal(args: string[]): Promise<number> {
  const start = performance.now();
  const terminal = spawnOnTerminal(process.execPath, args, { ...options, cols: 80, rows: 24 });
  let end: number | undefined;
  terminal.onData((text) => {
    if (end !== undefined || !text.includes(PROMPT)) return;
    end = performance.now();
    terminal.write("\x03");
  });
  return new Promise((resolve, reject) =>
    terminal.onExit(() => (end ? resolve(end - start) : reject(new Error(`${args.join(" ")} gave no prompt.`)))),
  );
}

type Job = [name: string, target: string, time: () => Promise<number>, runs?: number];

function jobsFor(game: Game): Job[] {
  const size = `${game.moveCount} moves`;
  const late = game.previous as Game;
  const bots = [0, 1].map((seat) => (seat === turnOf(late) ? null : { level: "medium", seed: "" }));
  const [whole, unfinished] = [`${game.moveCount}.json`, `${game.moveCount}-late.json`];
  writeFileSync(join(folder, whole), formatRecord(recordOf(game, ["North", "South"])));
  writeFileSync(join(folder, unfinished), formatRecord({ ...recordOf(late, ["North", "South"]), bots }));
  return [
    [`replay, ${size}`, "", () => piped([COMMAND, "replay", whole])],
    [`replay --json, ${size}`, "", () => piped([COMMAND, "replay", whole, "--json"])],
    [`replay --review, ${size}`, "", () => piped([COMMAND, "replay", whole, "--review"]), REVIEW_RUNS],
    [`play --resume on a terminal, ${size}`, "", () => onTerminal([COMMAND, "play", "--resume", unfinished])],
  ];
}

export async function run(): Promise<void> {
  const play = [COMMAND, "play", "--dealer", "1"];
  const jobs: Job[] = [
    ["node -e 0", "", () => piped(["-e", "0"])],
    ["--help", "2×", () => piped([COMMAND, "--help"])],
    ["play on a terminal", "200 ms", () => onTerminal(play)],
    ["play, piped", "200 ms", () => piped(play, PROMPT)],
    ...[usualGame(), longGame()].flatMap(jobsFor),
  ];
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round < RUNS; round++) {
    for (const [place, [, , time, runs = RUNS]] of jobs.entries()) if (round < runs) samples[place].push(await time());
  }
  rmSync(folder, { recursive: true });
  const times = samples.map(median);
  printTable([
    ["Command", "Milliseconds", "Against bare Node", "Target"],
    ...jobs.map(([name, target], place) => [name, figure(times[place]), `${figure(times[place] / times[0])}×`, target]),
  ]);
  console.log(`
Method: wall time from spawning the process to its end or, for play, to its first prompt, with the person to move
first. Median of ${RUNS} runs, or of ${REVIEW_RUNS} for a review, taken in turn.`);
}
