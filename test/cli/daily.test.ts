import { expect, test } from "vitest";
import { advance, refute, solutionOf, solverMoves, startAttempt } from "../../src/puzzles/attempt.ts";
import { loadDailyPuzzles } from "../../src/puzzles/index.ts";
import { scratch } from "./command.ts";

const DAY = "2027-03-05";

function typed({ card, target }, { game, seat }) {
  const { players } = game.deal;
  return target === undefined ? card : `${card} ${["red", "blue", "green"][(target - seat - 1 + players) % players]}`;
}

function answers(puzzle) {
  const lines = [];
  for (let attempt = startAttempt(puzzle); solutionOf(attempt).length > 0; ) {
    const [move] = solutionOf(attempt);
    if (move.seat === attempt.seat) lines.push(typed(move, attempt));
    attempt = advance(attempt, move);
  }
  return lines;
}

function daily(lines, { flags = [], now = `${DAY}T12:00Z`, zone = "UTC" } = {}) {
  const home = scratch();
  home.write("clock.cjs", `Date = class extends Date { constructor(time = "${now}") { super(time); } };`);
  return home.run(["daily", ...flags], `${lines.join("\r\n")}\r\n`, { NODE_OPTIONS: "-r ./clock.cjs", TZ: zone });
}

test.each([
  ["America/Los_Angeles", "2027-03-06T02:00Z"],
  ["Pacific/Kiritimati", "2027-03-04T10:00Z"],
])("in %s at %s, the puzzles are those of the player's own date", async (zone, now) => {
  const [first] = await loadDailyPuzzles(DAY);
  const { stdout } = await daily([...answers(first), "quit"], { now, zone });
  expect(stdout).toMatch(new RegExp(`^.*${DAY}[^]*Solved: 1 of 3`));
});

test("the day's puzzles are solved, missed and given up", async () => {
  const [first, second] = await loadDailyPuzzles(DAY);
  const attempt = startAttempt(second);
  const wrong = solverMoves(attempt).find((move) => refute(attempt, move));
  const { status, stdout } = await daily([
    "soup",
    ...answers(first),
    typed(wrong, attempt),
    ...answers(second),
    "hint",
    "solution",
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/not a card.*Solved first try!.*Puzzle 2 of 3.*Not that one.*Solved!.*Hint:.*The idea:/s);
  expect(stdout).toMatch(/Solved: 2 of 3\. At the first try: 1\.\n$/);
});

test("it can be left at once, and speaks Russian", async () => {
  expect((await daily(["выход"], { flags: ["--lang", "ru"] })).stdout).toMatch(
    /^Задачи на 2027-03-05.*Решено: 0 из 3/s,
  );
});
