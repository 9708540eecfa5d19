import { expect, test } from "vitest";
import { botGame, randomGame } from "../../test/games.ts";
import { withUnseenCardsSwapped } from "../../test/positions.ts";
import {
  createBot,
  createGame,
  legalMoves,
  play,
  rankOf,
  recordOf,
  reviewGame,
  reviewMove,
  winnerOf,
} from "../index.ts";
import { timeline } from "../rules/game.ts";

test.each([
  { players: 2, rules: {} },
  { players: 4, rules: { jokers: true, matching: true, jumpIn: true } },
])("a review of random play is well formed, and finds faults: %j", (table) => {
  const game = randomGame({ ...table, seed: "review" });
  const games = timeline(game);
  const reviews = [...reviewGame(recordOf(game, Array(table.players).fill("")))];
  expect(reviews.map(({ move }) => move)).toEqual(games.slice(1).map(({ lastMove }) => lastMove));
  expect(reviews.at(-1).chances[winnerOf(game)]).toBe(1);
  expect(reviews.some(({ verdict }) => verdict !== null)).toBe(true);

  for (const { number, move, chances, forced, loss, verdict, better } of reviews) {
    const before = games[number - 1];
    const onTurn = before.position.turn === move.seat;
    const distinct = new Set(legalMoves(before, move.seat).map(({ card, target }) => `${rankOf(card)}>${target}`));
    expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
    expect(forced).toBe(onTurn && distinct.size === 1);
    if (forced) expect(loss).toBe(0);
    if (verdict === null) expect(better).toBeNull();
    else {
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

test("the expert's own moves are not marked, whatever its seed", () => {
  const game = botGame({ players: 4, seed: "sound" }, Array(4).fill(createBot("expert", { seed: "another" })));
  expect([...reviewGame(recordOf(game, ["", "", "", ""]))].filter(({ verdict }) => verdict !== null)).toEqual([]);
});

test("there is nothing to review before the first move", () => {
  expect(() => reviewMove(createGame({ players: 2 }))).toThrow(expect.objectContaining({ code: "no-move" }));
});
