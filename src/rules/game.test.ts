import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allMoves, randomGame, TABLES } from "../../test/games.ts";
import { Model } from "../../test/model.ts";
import { everyNth, LONG, sized } from "../../test/sizes.ts";
import {
  createGame,
  explain,
  formatRecord,
  groupHand,
  IllegalMoveError,
  legalMoves,
  parseRecord,
  play,
  recordOf,
  replayRecord,
  turnOf,
  viewFor,
  winnerOf,
} from "../index.ts";
import { fullPack } from "./cards.ts";
import { timeline } from "./game.ts";
import { openHands } from "./view.ts";

const forSeeds = (numRuns, check) =>
  fc.assert(fc.property(fc.string(), check), { seed: 7, numRuns: sized(1, numRuns) });
const seatsOf = (game) => [...Array(game.deal.players).keys()];
const sorted = (items) => items.map((item) => JSON.stringify(item)).sort();
const sortedHolding = ({ hand, stock }) => ({ hand: hand.toSorted(), stock: stock.toSorted() });

function faultOf(game, move) {
  try {
    play(game, move);
    return null;
  } catch (error) {
    if (error instanceof IllegalMoveError) return error.code;
    throw error;
  }
}

const fewestCards = (game, { target }) => {
  const seat = viewFor(game, null).seats[target];
  return seat ? seat.handCount + seat.stockCount : 99;
};

// The third is the policy that never ends without R9.
const POLICIES = {
  lowest: (moves) => moves[0],
  highest: (moves) => moves.at(-1),
  "fire at the leader": (moves, game) => moves.toSorted((a, b) => fewestCards(game, a) - fewestCards(game, b))[0],
  "never fire by choice": (moves) => moves.find((move) => move.target === undefined) ?? moves[0],
};

// Every third table still has each number of players and each set of house rules.
describe.each(everyNth(3, TABLES))("$players players, $rules", LONG, (table) => {
  test("every move, card and entry of the history is as in the plain model", () => {
    forSeeds(3, (seed) => {
      const games = timeline(randomGame({ ...table, seed }));
      const model = new Model(games[0].deal);
      const isSeen = (card) => model.seen.has(card);
      for (const game of games) {
        if (game.lastMove) model.play(game.lastMove);
        const view = viewFor(game, null);
        const real = model.seats.map((seat) => sortedHolding({ hand: model.hands[seat], stock: model.stocks[seat] }));
        expect([view.turn, view.winner, view.pile, view.removed, view.deckCount]).toEqual([
          model.turn,
          model.winner,
          model.pile,
          model.removed,
          model.deck.length,
        ]);
        expect(sorted(allMoves(game))).toEqual(sorted(model.seats.flatMap((seat) => model.legalMoves(seat))));
        expect(openHands(game).map(sortedHolding)).toEqual(real);
        expect(view.seats).toEqual(
          real.map(({ hand, stock }) => ({ handCount: hand.length, stockCount: stock.length })),
        );
        expect(view.known.map(sortedHolding)).toEqual(
          real.map(({ hand, stock }) => ({ hand: hand.filter(isSeen), stock: stock.filter(isSeen) })),
        );
      }
      expect(viewFor(games.at(-1), null).history).toStrictEqual(model.history);
    });
  });

  test("no card appears or vanishes, and the mover always has a move", () => {
    const pack = fullPack(table.rules.jokers).sort().join();
    forSeeds(5, (seed) => {
      for (const game of timeline(randomGame({ ...table, seed }))) {
        const { pile, removed, deckCount, turn } = viewFor(game, null);
        const held = openHands(game).flatMap(({ hand, stock }) => [...hand, ...stock]);
        const undrawn = game.deal.deck.slice(game.deal.deck.length - deckCount);
        expect([...held, ...pile, ...removed, ...undrawn].sort().join()).toBe(pack);
        expect(turn === null ? allMoves(game).length === 0 : legalMoves(game, turn).length > 0).toBe(true);
      }
    });
  });

  test.each(Object.entries(POLICIES))("games end under the policy: %s", (_, policy) => {
    forSeeds(5, (seed) => {
      let game = createGame({ ...table, seed });
      while (turnOf(game) !== null && game.moveCount < 2000) game = play(game, policy(allMoves(game), game));
      expect(winnerOf(game)).not.toBeNull();
    });
  });

  test("a record replays to the same game", () => {
    forSeeds(5, (seed) => {
      const game = randomGame({ ...table, seed });
      const record = recordOf(game, ["N", "E", "S", "W"].slice(0, table.players));
      const replayed = replayRecord(parseRecord(formatRecord(record)));
      expect(replayed.position).toEqual(game.position);
      expect(viewFor(replayed, 0)).toEqual(viewFor(game, 0));
    });
  });

  test("swapping two cards that a seat has not seen never changes its view", () => {
    let compared = 0;
    fc.assert(
      fc.property(fc.string(), fc.nat(), fc.nat(), fc.nat(), fc.nat(), (seed, moment, viewer, first, second) => {
        const games = timeline(randomGame({ ...table, seed }));
        const played = games.slice(1, 1 + (moment % games.length));
        const game = played.at(-1) ?? games[0];
        const seat = [null, ...seatsOf(game)][viewer % (table.players + 1)];
        const model = new Model(game.deal);
        for (const { lastMove } of played) model.play(lastMove);
        const unseen = game.deal.deck.filter((card) => !model.seen.has(card) && !model.hands[seat]?.includes(card));
        const text = JSON.stringify(viewFor(game, seat));
        expect(unseen.filter((card) => text.includes(`"${card}"`))).toEqual([]);

        const [a, b] = [unseen[first % unseen.length], unseen[second % unseen.length]];
        const deck = game.deal.deck.map((card) => (card === a ? b : card === b ? a : card));
        let twin = createGame({ ...game.deal, deck });
        for (const { lastMove } of played) {
          // The swap can give a rival a card that forbids a penalty they paid: that is another game.
          if (a === b || faultOf(twin, lastMove)) return;
          twin = play(twin, lastMove);
        }
        expect(JSON.stringify(viewFor(twin, seat))).toBe(text);
        compared++;
      }),
      { seed: 7, numRuns: sized(10, 50) },
    );
    expect(compared).toBeGreaterThan(sized(0, 10));
  });

  test("explain says what play then does", () => {
    const game = randomGame({ ...table, seed: "explain" });
    for (const before of timeline(game)) {
      const seat = before.moveCount % 3 === 0 ? 0 : (turnOf(before) ?? 0);
      const view = viewFor(before, seat);
      for (const card of [...view.hand, view.starter]) {
        const told = explain(view, card);
        const moves = view.legalMoves.filter((move) => move.card === card);
        if (!told.legal) {
          expect([faultOf(before, { seat, card }), moves]).toEqual([told.code, []]);
          continue;
        }
        const done = moves.map((move) => viewFor(play(before, move), null).history.at(-1));
        expect(told).toEqual({
          legal: true,
          effect: done[0].effect,
          draws: done[0].drew ?? false,
          targets: done.flatMap(({ blast }) => (blast ? [blast.target] : [])),
          needsTarget: "target" in moves[0],
          sends: done[0].blast?.count ?? 0,
          leavesGame: done[0].blast?.starter === null,
        });
      }
    }
  });
});

test("play changes neither the game nor the move, and a view shares nothing with the game", () => {
  const game = timeline(randomGame({ players: 3, seed: "frozen" }))[30];
  const copy = structuredClone(game);
  for (const move of allMoves(game)) play(game, Object.freeze(move));
  const view = viewFor(game, 0);
  const untouched = structuredClone(view);
  const spoil = (value) => {
    for (const key of Object.keys(value)) {
      if (typeof value[key] === "object" && value[key]) spoil(value[key]);
      value[key] = null;
    }
  };
  spoil(view);
  expect(game).toEqual(copy);
  expect(viewFor(game, 0)).toEqual(untouched);
});

test("a view is plain JSON", () => {
  const view = viewFor(randomGame({ players: 4, seed: "json", rules: { jumpIn: true } }), 1);
  expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
});

test("a rank is laid as a public card when the hand has one", () => {
  let choices = 0;
  for (const game of [..."abcdef"].flatMap((seed) => timeline(randomGame({ players: 2, seed })))) {
    const view = viewFor(game, 0);
    expect(groupHand(view).flatMap(({ cards }) => cards)).toEqual(view.hand);
    for (const { cards, card } of groupHand(view)) {
      const known = cards.filter((each) => view.known[0].hand.includes(each));
      expect(known.length > 0 ? known : cards).toContain(card);
      if (known.length > 0 && known.length < cards.length) choices++;
    }
  }
  expect(choices).toBeGreaterThan(0);
});

describe("an illegal move", () => {
  const games = timeline(randomGame({ players: 3, seed: "illegal" }));
  const ordinary = games[0];
  const [usual] = allMoves(ordinary);
  const live = games.find((game) => allMoves(game).some((move) => "target" in move));
  const seven = allMoves(live).find((move) => "target" in move);
  const rival = (usual.seat + 1) % 3;
  const refused = (effect) => {
    for (const game of games.slice(0, -1)) {
      const view = viewFor(game, turnOf(game));
      const card = view.hand.find((held) => !view.legalMoves.some((move) => move.card === held));
      if (card && explain(view, view.legalMoves[0].card).effect === effect) return [game, { seat: view.seat, card }];
    }
  };

  test.each([
    ["game-over", games.at(-1), usual],
    ["no-such-seat", ordinary, { ...usual, seat: 3 }],
    ["no-such-seat", ordinary, { ...usual, seat: String(usual.seat) }],
    ["no-such-seat", ordinary, null],
    ["not-in-hand", ordinary, { ...usual, card: "ZZ" }],
    ["not-in-hand", ordinary, { ...usual, card: "X1" }],
    ["not-in-hand", ordinary, { ...usual, card: viewFor(ordinary, rival).hand[0] }],
    ["not-your-turn", ordinary, { seat: rival, card: viewFor(ordinary, rival).hand[0] }],
    ["must-beat", ...refused("beat")],
    ["must-lay-lowest", ...refused("penalty")],
    ["target-not-allowed", ordinary, { ...usual, target: rival }],
    ["target-required", live, { seat: seven.seat, card: seven.card }],
    ["bad-target", live, { ...seven, target: seven.seat }],
    ["bad-target", live, { ...seven, target: 3 }],
    ["bad-target", live, { ...seven, target: -1 }],
    ["bad-target", live, { ...seven, target: 0.5 }],
  ])("is refused as %s", (code, game, move) => {
    expect(faultOf(game, move)).toBe(code);
  });

  test("a spectator has no moves, and a seat that is not at the table is an error", () => {
    expect(legalMoves(ordinary, null)).toEqual([]);
    expect(() => legalMoves(ordinary, "0")).toThrow('There is no seat "0" among 3 players.');
    expect(() => viewFor(ordinary, 3)).toThrow("There is no seat 3 among 3 players.");
  });
});

test("the suit that is laid does not tell whether the hand has another card of its rank", () => {
  const fromPairs = { C: 0, D: 0, H: 0, S: 0 };
  for (let deal = 0; deal < 1000; deal++) {
    for (const { cards, card } of groupHand(viewFor(createGame({ players: 2, seed: `suits ${deal}` }), 0))) {
      if (cards.length === 2) fromPairs[card.at(-1)]++;
    }
  }
  const counts = Object.values(fromPairs);
  expect(Math.min(...counts)).toBeGreaterThan(Math.max(...counts) * 0.8);
});
