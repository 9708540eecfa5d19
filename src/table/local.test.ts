import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { thrownText } from "../../test/faults.ts";
import { jumpInOpen } from "../bots/bot.ts";
import { simpleMove } from "../bots/simple.ts";
import { formatRecord, legalMoves, parseRecord, turnOf } from "../index.ts";
import { narration } from "../text/en/shared/narration.ts";
import { USUAL_TEMPO } from "./bot-turn.ts";
import { LocalTable } from "./local.ts";
import { matchFromRecord, matchRecord, playInMatch, startMatch } from "./match.ts";
import { endingOf } from "./table.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const matchOf = (levels, setup = {}) =>
  startMatch({
    players: levels.map((bot, seat) => ({ name: `Seat ${seat}`, bot })),
    rules: {},
    dealer: levels.length - 1,
    seed: "local",
    botSeed: "bots",
    ...setup,
  });

function open(match, think = async ({ level, seed }, view) => simpleMove(level, seed, view)) {
  const [saved, faults] = [[], []];
  const table = new LocalTable(match, {
    think,
    after(ms, callback) {
      const timer = setTimeout(callback, ms);
      return () => clearTimeout(timer);
    },
    onBotFault: (fault) => faults.push(fault),
    tempo: () => USUAL_TEMPO,
    save: (each) => saved.push(each),
  });
  return { table, saved, faults };
}

async function playOut(table) {
  while (!table.state.result) {
    table.reveal();
    const { view } = table.state;
    if (view.seat !== null && view.turn === view.seat) await table.play(view.legalMoves[0]);
    else await vi.advanceTimersToNextTimerAsync();
  }
}

test("every move is saved, and the score carries into a rematch", async () => {
  const { table, saved } = open(matchOf([null, "easy", "medium"]));
  await expect(table.rematch()).rejects.toMatchObject({ code: "game-not-over" });
  await playOut(table);
  expect(saved.map(({ game }) => game.moveCount)).toEqual(table.state.view.history.map((_, index) => index + 1));
  const { winner } = table.state.result;
  await table.rematch(1);
  expect(table.state).toMatchObject({ round: 2, result: null, view: { dealer: 1, history: [] } });
  expect(table.state.seats.map(({ score }) => score)).toEqual([0, 1, 2].map((seat) => Number(seat === winner)));
});

test("a game resumed from its record goes on as it would have", async () => {
  const { table, saved } = open(matchOf([null, "easy", "easy"], { rules: { jumpIn: true, matching: true } }));
  await playOut(table);
  const resumed = open(matchFromRecord(parseRecord(formatRecord(matchRecord(saved[10]))))).table;
  await playOut(resumed);
  expect(matchRecord(resumed.match)).toEqual(matchRecord(table.match));
});

test("a record may spell a bot's level in any case", () => {
  const record = { ...matchRecord(matchOf([null, "easy"])), bots: [null, { level: " MEDIUM ", seed: "" }] };
  expect(matchFromRecord(record).players[1].bot).toBe("medium");
});

test("on a shared device a hand shows only between its owner asking and moving", async () => {
  const { table } = open(matchOf([null, null]));
  expect(table.state).toMatchObject({ handOver: 0, solo: false, view: { seat: null, hand: [] } });
  await expect(table.play(legalMoves(table.match.game, 0)[0])).rejects.toMatchObject({ code: "not-your-turn" });
  table.reveal();
  expect(table.state.view.hand).toHaveLength(10);
  await table.play(table.state.view.legalMoves[0]);
  expect(table.state).toMatchObject({ handOver: 1, canTakeBack: false, view: { seat: null, hand: [] } });
  expect(thrownText(() => open(matchOf([null, null], { rules: { jumpIn: true } })))).toMatch(/share a device/);
});

test("taking back returns to the person's own move, and marks the game", async () => {
  const { table } = open(matchOf([null, "medium"]));
  const before = table.state.view;
  await table.play(before.legalMoves[0]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(table.state.view.history).toHaveLength(2);
  table.takeBack();
  expect(table.state).toMatchObject({ view: before, assisted: true, canTakeBack: false });
});

test.each([
  [[null, "easy"], { winner: 1 }],
  [[null, null], { winner: 1 }],
  [[null, "easy", "easy"], { winner: null }],
  [[null, null, "easy"], null],
])("when seat 0 of %j gives up, the result is %j", (levels, result) => {
  const { table } = open(matchOf(levels));
  table.giveUp();
  expect(table.state.result).toEqual(result);
  expect(matchFromRecord(matchRecord(table.match)).resigned).toEqual([0]);
});

test("a bot plays on for someone who gave up, and wins nothing for them", async () => {
  let wonByStandIn = 0;
  for (let seed = 0; seed < 8; seed++) {
    const { table } = open(matchOf([null, null, null], { seed: `gave up ${seed}` }));
    table.giveUp();
    await playOut(table);
    const { result, view, seats } = table.state;
    expect(result.winner).toBe(view.winner === 0 ? null : view.winner);
    expect(seats.map(({ score }) => score)).toEqual([0, 1, 2].map((seat) => Number(seat === result.winner)));
    if (view.winner !== 0) continue;
    wonByStandIn++;
    const people = seats.map(({ name }) => ({ name, you: false }));
    expect(narration.result(endingOf(table.state), (seat) => people[seat])).toBe(
      "Seat 0 gave up. The bot that took over from Seat 0 went out first. Nobody wins.",
    );
  }
  expect(wonByStandIn).toBeGreaterThan(0);
});

test.each([
  ["throws", () => Promise.reject(new Error("broken"))],
  ["hangs", () => new Promise(() => {})],
  ["passes on its turn", async () => null],
  ["plays illegally", async (_, view) => ({ seat: view.seat, card: "X1" })],
])("for a bot that %s, a legal move is made and the fault is reported", async (_, think) => {
  const { table, faults } = open(matchOf([null, "medium"], { dealer: 0 }), think);
  await vi.advanceTimersByTimeAsync(11_000);
  expect(table.state.view.history).toHaveLength(1);
  expect(faults).toHaveLength(1);
});

test("under jumpIn bots wait the same window whoever holds a seven", async () => {
  const holders = new Set();
  for (let seed = 0; seed < 20; seed++) {
    let match = matchOf([null, "medium", "medium"], { rules: { jumpIn: true }, seed: `window ${seed}` });
    while (!jumpInOpen(match.game)) match = playInMatch(match, legalMoves(match.game, turnOf(match.game))[0]);
    holders.add(legalMoves(match.game, 2).length > 0);
    const { table, saved } = open(match);
    await vi.advanceTimersByTimeAsync(USUAL_TEMPO.jumpWindow - 1);
    expect(saved).toHaveLength(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(saved).toHaveLength(1);
    table.close();
  }
  expect(holders.size).toBe(2);
});

test("a paused or closed table moves no bot", async () => {
  const { table, saved } = open(matchOf([null, "medium", "medium"], { dealer: 0 }));
  table.setPaused(true);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(saved).toHaveLength(0);
  table.setPaused(false);
  await vi.advanceTimersByTimeAsync(USUAL_TEMPO.afterBlast);
  table.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(saved).toHaveLength(1);
});
