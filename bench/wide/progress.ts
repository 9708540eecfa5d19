// A browser that has been played in for a long time.
import { randomBytes, randomInt } from "node:crypto";
import { join } from "node:path";
import { RUNG_IDS } from "../../dist/bots/levels.js";
import { spawnServer } from "../../test/server/process.ts";
import { newDevice } from "../page/device.ts";
import { anyOf } from "../server/contender.ts";
import { command, opener } from "./interfaces.ts";
import type { Trial } from "./trial.ts";

const DAY = 86_400_000;
const coin = (): boolean => randomInt(2) === 0;
const hex = (bytes: number): string => randomBytes(bytes).toString("hex");
const dayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

/** One fact a day, back from yesterday. */
const facts = (count: number, fact: (at: number) => [key: string, fields: object]): object =>
  Object.fromEntries(
    Array.from({ length: count }, (_, back) => {
      const at = Date.now() - (back + 1) * DAY;
      const [key, fields] = fact(at);
      return [key, { at, ...fields }];
    }),
  );

export async function timeProgress({ scale, folder, browser, time }: Trial): Promise<void> {
  const { url, stop } = await spawnServer(join(folder, "server.db"));
  const page = await newDevice(browser, false, {
    seenPuzzleIntro: true,
    openedDaily: true,
    "progress-1.ladder": facts(400 * scale, () => [hex(10), { rung: anyOf(RUNG_IDS), won: coin() }]),
    "progress-1.puzzles": facts(400 * scale, () => [hex(4), { solved: true, firstTry: coin(), difficulty: 2 }]),
    "progress-1.dailyPuzzles": facts(200 * scale, (at) => [`${dayOf(at)}/0`, { solved: true, firstTry: coin() }]),
    "progress-1.dailyDeals": facts(200 * scale, (at) => [dayOf(at), { won: coin(), accuracy: randomInt(100) }]),
    "progress-1.reviews": facts(200 * scale, () => [hex(10), { accuracy: randomInt(100), mistakes: [3, 9] }]),
  });
  const open = opener(page, `${url}/#/`);
  await time("page: the first screen, with its streak", open("", "a .stamp"));
  await time("page: the ladder and its charts", open("ladder", ".rungs"));
  await time("page: the daily", open("daily", ".daily-puzzles"));
  await time("page: a new puzzle", open("puzzles", ".puzzle .rank"));
  await time("page: practice", open("practice", ".nothing-left"));
  await page.close();
  await stop();
  await time("command: `daily`, which keeps nothing", () => command(folder, ["daily"], /Puzzle 1/));
}
