import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createGame, SetupError, viewFor } from "../index.ts";
import { fullPack } from "./cards.ts";
import { seededDraw, shuffle } from "./random.ts";

const pack = fullPack(false);

// Stored games and published deals depend on these. They must never change.
test.each([
  [
    { players: 4, seed: "detonator" },
    3,
    "JC 6S 9C JS AS 4S AD 7H 6C KC QS 8S 4C KS 4H 3S 8C AH 5D JD 9S JH KH 7C 5H 8D 5S 2H KD 2S AC 5C 10D QD 2D QC 9D 7S 4D 6H 8H 6D 3C 3H QH 9H 7D 10C 10H 3D 10S 2C",
  ],
  [
    { players: 3, seed: "детонатор 💣", rules: { jokers: true } },
    2,
    "10H 7S 9D 2D KD JH 9H 4D QD X2 8D 10D 10C 8C 5S JD 8H 2S 10S 4H 3H 5C QH 3D 4C JC 6H 5D 3C QS 4S 6C 6D JS 2H AH QC 7C 3S 9S X1 KS AC KH AS 5H 6S 8S KC 7H 2C 7D 9C AD",
  ],
])("the seed of %o gives one deal for ever", (setup, dealer, deck) => {
  expect(createGame(setup).deal).toMatchObject({ dealer, deck: deck.split(" ") });
  expect(createGame({ ...setup, dealer: 0 }).deal).toMatchObject({ dealer: 0, deck: deck.split(" ") });
});

test("draws are the bytes of SHA-256, less those that would favour small results", () => {
  const bytes = [0, 1, 2].flatMap((block) => [...createHash("sha256").update(`${block}:seed`).digest()]);
  const expected = bytes.filter((byte) => byte < 208).map((byte) => byte % 52);
  const draw = seededDraw("seed");
  expect(expected.map(() => draw(52))).toEqual(expected);
});

test("the shuffle gives each order for exactly one run of draws", () => {
  const orders = Array.from({ length: 120 }, (_, run) => {
    let left = run;
    return shuffle([..."abcde"], (bound) => {
      const drawn = left % bound;
      left = Math.floor(left / bound);
      return drawn;
    }).join("");
  });
  expect(new Set(orders).size).toBe(120);
});

test("every card is as likely in every place, and every seat as dealer", () => {
  const deals = Array.from({ length: 10_400 }, (_, seed) => createGame({ players: 4, seed: String(seed) }).deal);
  const chiSquare = (cells, outcomes) => {
    const counts = Array(cells).fill(0);
    for (const cell of outcomes) counts[cell]++;
    const even = outcomes.length / cells;
    return counts.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  };
  const places = deals.flatMap(({ deck }) => deck.map((card, place) => place * 52 + pack.indexOf(card)));
  const dealers = deals.map(({ dealer }) => dealer);
  // A fair shuffle passes each bound 999 times in 1,000.
  expect(chiSquare(52 * 52, places)).toBeLessThan(2885);
  expect(chiSquare(4, dealers)).toBeLessThan(16.3);
});

test("deals without a seed all differ", () => {
  expect(new Set(Array.from({ length: 200 }, () => createGame({ players: 2 }).deal.deck.join())).size).toBe(200);
});

test("a given deck is copied, and goes out clockwise from the left of seat 0", () => {
  const deck = [...pack];
  const game = createGame({ players: 2, deck });
  deck.reverse();
  expect(viewFor(game, 1)).toMatchObject({
    dealer: 0,
    turn: 1,
    hand: pack.slice(0, 20).filter((_, place) => place % 2 === 0),
    pile: [pack[20]],
    deckCount: 31,
  });
});

test.each([
  [undefined, "bad-players", "not undefined"],
  [{ players: 1 }, "bad-players", "2 to 4 players, not 1"],
  [{ players: 5 }, "bad-players", "not 5"],
  [{ players: 2.5 }, "bad-players", "not 2.5"],
  [{ players: "2" }, "bad-players", 'not "2"'],
  [{ players: 2, dealer: 2 }, "bad-dealer", "from 0 to 1, not 2"],
  [{ players: 2, dealer: -1 }, "bad-dealer", "not -1"],
  [{ players: 2, dealer: Number.NaN }, "bad-dealer", "not NaN"],
  [{ players: 2, seed: 7 }, "bad-seed", "must be a string"],
  [{ players: 2, seed: "", deck: pack }, "deck-and-seed", "not both"],
  [{ players: 2, rules: { wild: true } }, "bad-rule", 'Unknown rule "wild"'],
  [{ players: 2, rules: { jokers: "yes" } }, "bad-rule", "true or false"],
  [{ players: 2, rules: ["jokers"] }, "bad-rule", "not a list"],
  [{ players: 2, deck: "2C 2D" }, "bad-deck", "a list of cards"],
  [{ players: 2, deck: pack.slice(1) }, "bad-deck", "missing 2C"],
  [{ players: 2, deck: pack.with(0, "AS") }, "bad-deck", "AS twice"],
  [{ players: 2, deck: pack.with(0, "1C") }, "bad-deck", '"1C", which is not a card'],
  [{ players: 2, deck: pack.with(0, "\u001b[2J") }, "bad-deck", '"\\u001b[2J"'],
  [{ players: 2, deck: fullPack(true) }, "bad-deck", "the rule jokers is off"],
  [{ players: 2, deck: pack, rules: { jokers: true } }, "bad-deck", "missing X1, X2"],
])("bad setup %# is refused, with its cause", (setup, code, cause) => {
  expect(() => createGame(setup)).toThrow(SetupError);
  expect(() => createGame(setup)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});
