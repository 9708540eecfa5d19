import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { simpleMove } from "../bots/simple.ts";
import { createGame, legalMoves, viewFor } from "../index.ts";
import { scheduleBotMove, USUAL_TEMPO } from "./bot-turn.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const game = createGame({ players: 2, dealer: 1, seed: "a" });
const mediumMove = simpleMove("medium", "", viewFor(game, 0));
const ownMove = legalMoves(game, 0).find(({ card }) => card[0] !== mediumMove.card[0]);
const broken = () => Promise.reject(new Error("broken"));

function turn(level, think, seed = "own") {
  const [onMove, onBotFault] = [vi.fn(), vi.fn()];
  const after = (ms, callback) => {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  };
  const cancel = scheduleBotMove(game, () => ({ level, seed }), { think, after, onBotFault }, USUAL_TEMPO, onMove);
  return { onMove, onBotFault, cancel };
}

test.each([
  ["expert", "throws", broken],
  ["hard", "throws", broken],
  ["expert", "hangs", () => new Promise(() => {})],
  ["expert", "passes on its turn", async () => null],
  ["expert", "plays illegally", async () => ({ seat: 0, card: "X1" })],
])("when %s %s, the same bot is asked again", async (level, _, failure) => {
  const think = vi.fn(async () => ownMove).mockImplementationOnce(failure);
  const { onMove, onBotFault } = turn(level, think);
  await vi.runAllTimersAsync();
  expect(think.mock.calls.map(([bot]) => bot)).toEqual(Array(2).fill({ level, seed: "own" }));
  expect(onBotFault).toHaveBeenCalledOnce();
  expect(onMove.mock.calls).toEqual([[ownMove]]);
});

test("an expert that always takes a minute makes its move after a minute", async () => {
  const { onMove } = turn("expert", () => new Promise((resolve) => setTimeout(resolve, 60_000, ownMove)));
  await vi.advanceTimersByTimeAsync(60_000);
  expect(onMove.mock.calls).toEqual([[ownMove]]);
});

test("an expert that keeps failing is asked ever less often, until the turn is cancelled", async () => {
  const think = vi.fn(broken);
  const { onMove, cancel } = turn("expert", think);
  await vi.advanceTimersByTimeAsync(600_000);
  expect(think.mock.calls.length).toBeGreaterThan(10);
  expect(think.mock.calls.length).toBeLessThan(30);
  cancel();
  expect(vi.getTimerCount()).toBe(0);
  expect(onMove).not.toHaveBeenCalled();
});

test("an easy bot that could not be reached makes its own move", async () => {
  const seeds = [..."abcdefgh"];
  const turns = seeds.map((seed) => turn("easy", broken, seed));
  await vi.runAllTimersAsync();
  const moves = turns.map(({ onMove }) => onMove.mock.lastCall[0]);
  expect(moves).toEqual(seeds.map((seed) => simpleMove("easy", seed, viewFor(game, 0))));
  expect(moves).not.toEqual(seeds.map(() => mediumMove));
});
