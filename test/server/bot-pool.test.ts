import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { createBot, createGame, viewFor } from "../../src/index.ts";
import { BotPool } from "../../src/server/bots/pool.ts";
import { tempFolder } from "../temp-folder.ts";
import { closing } from "./harness.ts";

const view = viewFor(createGame({ players: 2, dealer: 1, seed: "a" }), 0);
const expert = { level: "expert", seed: "own" };
const ECHO = 'port.on("message", (question) => port.postMessage(question))';

/** One thread that runs `code`, which can be replaced. */
function poolOf(code) {
  const file = join(tempFolder(), "worker.mjs");
  const write = (text) => writeFileSync(file, `import { parentPort as port } from "node:worker_threads"; ${text}`);
  write(code);
  return { pool: closing(new BotPool(pathToFileURL(file), 1)), write };
}

function fakeTime(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

test("with a thread to itself, an expert makes the library's move", async () => {
  expect(await closing(new BotPool()).think(expert, view)).toEqual(createBot("expert", { seed: "own" }).choose(view));
});

test("of 500 experts that ask at once, each gets its own answer, and those that wait search less", async () => {
  fakeTime("performance");
  const { pool } = poolOf(ECHO);
  const seeds = Array.from({ length: 500 }, (_, seed) => String(seed));
  const asked = await Promise.all(
    seeds.map((seed) => pool.think({ level: "expert", seed }, view).finally(() => vi.advanceTimersByTime(10))),
  );
  expect(asked).toMatchObject(seeds.map((seed) => ({ level: "expert", seed })));
  const efforts = asked.map(({ effort }) => effort);
  expect(efforts).toEqual(efforts.toSorted((one, other) => other - one));
  expect([efforts[40], efforts[499]]).toEqual([1, 0.01]);
  expect(await pool.think(expert, view)).toMatchObject({ effort: 1 });
});

test.each([
  ["cannot load", 'await import("./missing.js")', /Cannot find module .*missing\.js/],
  ["throws", 'port.on("message", () => { throw new RangeError("Out of cards"); })', /RangeError: Out of cards/],
  ["exits", 'port.on("message", () => process.exit(3))', /status 3/],
])("a thread that %s fails with the cause, and another takes its place", async (_, code, cause) => {
  const { pool, write } = poolOf(code);
  await Promise.all([1, 2].map(() => expect(pool.think(expert, view)).rejects.toThrow(cause)));
  write(ECHO);
  expect(await pool.think(expert, view)).toMatchObject(expert);
});

test("a thread that hangs is ended, and the next in the queue is answered", async () => {
  fakeTime("setTimeout", "clearTimeout");
  const { pool } = poolOf(`port.on("message", ({ seed }) => { while (seed === "hang"); }); ${ECHO}`);
  const [hung, next] = [pool.think({ ...expert, seed: "hang" }, view), pool.think(expert, view)];
  vi.advanceTimersByTime(30_000);
  await expect(hung).rejects.toThrow("no answer in 30 s");
  expect(await next).toMatchObject(expert);
});

test("closing fails every question, waiting or new", async () => {
  const { pool } = poolOf(ECHO);
  const refused = () => expect(pool.think(expert, view)).rejects.toThrow("stopping");
  await Promise.all([refused(), refused(), pool.close(), refused()]);
});
