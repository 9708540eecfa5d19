import { expect, test } from "vitest";
import cases from "../../test/fixtures/rules-cases.json" with { type: "json" };
import { allMoves } from "../../test/games.ts";
import { createGame, play, viewFor } from "../index.ts";

function parseMove(text) {
  const [seat, card, target] = text.split(/[:>]/);
  return { seat: Number(seat), card, ...(target && { target: Number(target) }) };
}

const formatMove = ({ seat, card, target }) => `${seat}:${card}${target === undefined ? "" : `>${target}`}`;

test.each(cases)("$name", ({ setup, moves, legal, move, after }) => {
  const before = moves.map(parseMove).reduce(play, createGame(setup));
  expect(allMoves(before).map(formatMove).sort()).toEqual([...legal].sort());

  const game = play(before, parseMove(move));
  const { turn, winner, pile, deckCount, seats } = viewFor(game, null);
  const hands = seats.map((_, seat) => viewFor(game, seat).hand);
  expect({ turn, winner, pile, deckCount, hands, stockCounts: seats.map((seat) => seat.stockCount) }).toEqual(after);
});
