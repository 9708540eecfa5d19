import { expect, test } from "vitest";
import { botGame, randomGame } from "../../test/games.ts";
import { withUnseenCardsSwapped } from "../../test/positions.ts";
import { LONG, sized } from "../../test/sizes.ts";
import {
  createBot,
  createGame,
  legalMoves,
  play,
  rankOf,
  recordOf,
  reviewGame,
  reviewMove,
  settledWinner,
  viewFor,
  weighMoves,
  winnerOf,
} from "../index.ts";
import { timeline } from "../rules/game.ts";

const TWO = { players: 2, rules: {} };
const FOUR = { players: 4, rules: { jokers: true, matching: true, jumpIn: true } };

test.each(sized([TWO], [TWO, FOUR]))("a review of random play is well formed, and finds faults: %j", LONG, (table) => {
  const game = randomGame({ ...table, seed: "review" });
  const games = timeline(game);
  const reviews = [...reviewGame(recordOf(game, Array(table.players).fill("")))];
  expect(reviews.map(({ move }) => move)).toEqual(games.slice(1).map(({ lastMove }) => lastMove));
  expect(reviews.at(-1).chances[winnerOf(game)]).toBe(1);
  expect(reviews.some(({ verdict }) => verdict !== null)).toBe(true);

  for (const { number, move, chances, forced, options, chance, loss, verdict, better, reason, excused } of reviews) {
    const before = games[number - 1];
    const onTurn = before.position.turn === move.seat;
    const distinct = new Set(legalMoves(before, move.seat).map(({ card, target }) => `${rankOf(card)}>${target}`));
    expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(forced).toBe(onTurn && distinct.size === 1);
    expect(options).toHaveLength(distinct.size + (onTurn ? 0 : 1));
    expect(options).toEqual(options.toSorted((a, b) => b.chance - a.chance));
    expect(options[0].chance <= 1 && options.at(-1).chance >= 0).toBe(true);
    expect(loss).toBe(options[0].chance - chance);
    if (forced) expect([loss, excused]).toEqual([0, "forced"]);
    if (verdict === null) expect([better, reason]).toEqual([null, null]);
    else {
      expect(better).toEqual(options[0].move);
      expect(verdict).toBe(loss >= 0.15 ? "blunder" : loss >= 0.1 ? "mistake" : loss >= 0.05 && "inaccuracy");
      expect(onTurn ? legalMoves(before, move.seat) : [null, ...legalMoves(before, move.seat)]).toContainEqual(better);
    }
  }
  // One move alone gives the same as its place in the whole.
  expect(reviewMove(games[9])).toEqual(reviews[8]);
});

test("a move is judged only on what its player could know", () => {
  let losses = 0;
  for (const game of timeline(randomGame({ players: 3, seed: "fair" })).slice(1, 9)) {
    const twin = play(withUnseenCardsSwapped(game.previous, game.lastMove.seat), game.lastMove);
    const [real, other] = [game, twin].map((each) => ({ ...reviewMove(each), chances: null }));
    expect(other).toEqual(real);
    losses += real.loss;
  }
  expect(losses).toBeGreaterThan(0);
});

test("the expert's own moves are not marked, whatever its seed", LONG, () => {
  const game = botGame(
    { players: 4, seed: "sound" },
    Array(4).fill(createBot("expert", { seed: "another" })),
    sized(4, Infinity),
  );
  expect([...reviewGame(recordOf(game, ["", "", "", ""]))].filter(({ verdict }) => verdict !== null)).toEqual([]);
});

test("a review's options are those that its mover was given, whatever the move", () => {
  const game = createGame({ players: 3, dealer: 2, seed: "scale" });
  const options = weighMoves(viewFor(game, 0), { seed: "s" });
  expect(options.length).toBeGreaterThan(1);
  for (const { move, chance } of [options[0], options.at(-1)]) {
    expect(reviewMove(play(game, move), { seed: "s" })).toMatchObject({ options, chance });
  }
  expect([weighMoves(viewFor(game, 1)), weighMoves(viewFor(game, null))]).toEqual([[], []]);
});

test("a move by a clock or a stand-in has a loss, but no verdict", () => {
  const record = recordOf(randomGame({ players: 2, seed: "review" }), ["", ""]);
  const automatic = record.moves.map((_, index) => index + 1);
  for (const review of reviewGame({ ...record, automatic })) {
    expect(review).toMatchObject({ verdict: null, reason: null, excused: review.forced ? "forced" : "automatic" });
    if (review.loss >= 0.05) return;
  }
  expect.fail("No move lost enough to be marked.");
});

test("every option of a settled game is worth the same, and no choice in it counts", () => {
  const games = [..."abcdefgh"].flatMap((seed) => timeline(randomGame({ players: 4, seed })).slice(1));
  const settled = games.filter(({ previous }) => settledWinner(viewFor(previous, null)) !== null);
  const reviews = settled.map((game) => reviewMove(game));
  expect(new Set(reviews.map(({ excused }) => excused))).toEqual(new Set(["forced", "settled"]));
  for (const [index, { move, options }] of reviews.entries()) {
    const wins = settledWinner(viewFor(settled[index].previous, null)) === move.seat;
    for (const { chance } of options) expect(chance).toBe(wins ? 1 : 0);
  }
});

test("there is nothing to review before the first move", () => {
  expect(() => reviewMove(createGame({ players: 2 }))).toThrow(expect.objectContaining({ code: "no-move" }));
});
