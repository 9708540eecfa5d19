import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../../test/games.ts";
import { everyNth, LONG } from "../../../test/sizes.ts";
import { createGame, play } from "../../index.ts";
import { cardId, fullPack } from "../../rules/cards.ts";
import { timeline } from "../../rules/game.ts";
import { handAt, handRanks, stockAt, zoneCards } from "../../rules/position.ts";
import { viewFor } from "../../rules/view.ts";
import { Rng } from "../rng.ts";
import { bundledModels } from "../weights/bundled.ts";
import { inferBelief } from "./belief.ts";
import { Determinizer } from "./determinization.ts";

const determinizerOf = (view) =>
  new Determinizer(view, new Rng("test"), inferBelief(view, bundledModels(view.seats.length).opponentModel).hands);

test.each(everyNth(5, TABLES))(
  "a sampled world gives the same view, and the real one is never ruled out: %j",
  LONG,
  (table) => {
    for (const game of timeline(randomGame({ ...table, seed: "worlds" }))) {
      const view = viewFor(game, game.moveCount % table.players);
      const worlds = determinizerOf(view);
      const position = worlds.sample();
      const { hand, seats, known, legalMoves, deckCount } = viewFor({ ...game, position, previous: null }, view.seat);
      expect(view).toMatchObject({ hand, seats, known, legalMoves, deckCount });

      const zones = seats.flatMap((_, seat) => [handAt(seat), stockAt(seat)]);
      const placed = zones.map((zone) => zoneCards(position, zone));
      expect(placed.map((cards) => cards.length)).toEqual(seats.flatMap((each) => [each.handCount, each.stockCount]));
      const all = [...placed.flat(), ...view.pile, ...view.removed]
        .map(cardId)
        .concat(position.deck.slice(0, deckCount));
      expect(all.sort()).toEqual(fullPack(table.rules.jokers).map(cardId).sort());

      for (const seat of seats.keys()) {
        expect(handRanks(game.position, seat) & ~worlds.possibleRanks(seat)).toBe(0);
        expect(handRanks(position, seat) & ~worlds.possibleRanks(seat)).toBe(0);
      }
    }
  },
);

test("a penalty proves that a hand lies between the card laid and the top card", () => {
  // Seat 0 is dealt every other card of a pack that runs from the 4s up, and the starter is a 9.
  const pack = fullPack(false);
  const game = createGame({ players: 2, dealer: 1, deck: [...pack.slice(8), ...pack.slice(0, 8)] });
  const worlds = determinizerOf(viewFor(play(game, { seat: 0, card: "4C" }), 1));
  const fourToNine = 0b11111100;
  const dealt = Array.from({ length: 200 }, () => handRanks(worlds.sample(), 0)).reduce((a, b) => a | b);
  expect([worlds.possibleRanks(0), dealt]).toEqual([fourToNine, fourToNine]);
});

test("with nothing to go on, each unseen card is equally likely to be on top of the deck", () => {
  const worlds = determinizerOf(viewFor(createGame({ players: 4, seed: "even" }), 0));
  const counts = new Map();
  for (let sample = 0; sample < 41_000; sample++) {
    const top = worlds.sample().deck[10];
    counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  expect(counts.size).toBe(41);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(130);
});
