import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../test/games.ts";
import { viewOfTable } from "../../test/positions.ts";
import { sevensLive } from "./core.ts";
import * as facts from "./facts.ts";
import { timeline } from "./game.ts";
import { openHands, viewFor } from "./view.ts";

const LONG_PILE = "2C 3C 4C 5C KC";

test.each([
  ["2C", "7H", { state: "burning", left: 4 }],
  ["2C 3C 4C 5C", "7H", { state: "burning", left: 1 }],
  [LONG_PILE, "7H", { state: "live", left: 0 }],
  ["2C 3C 4C 5C 7C", "8H", { state: "live", left: 0 }],
  [LONG_PILE, "8H", { state: "spent", left: 0 }],
  ["2C", "8H", { state: "spent", left: 0 }],
])("with the pile %s, and only %s and an ace left to play, the fuse is %j", (pile, held, fuse) => {
  expect(facts.fuseOf(viewOfTable({ hands: ["AS", held], pile }))).toEqual(fuse);
});

test.each(TABLES)("the fuse that screens show agrees with the core: %j", (table) => {
  for (const game of timeline(randomGame({ ...table, seed: "fuse" }))) {
    const { state } = facts.fuseOf(viewFor(game, null));
    if (state !== "spent") expect(state === "live").toBe(sevensLive(game.position));
  }
});

test.each([
  ["3H AH", "KC", "beat", "AH"],
  ["7H AH", LONG_PILE, "beat", null],
  ["3H 3S 9H", "KC", "penalty", "3H"],
  ["3H 7H", LONG_PILE, "penalty-or-detonate", null],
  ["7H 9H", LONG_PILE, "detonate", "7H"],
])("holding %s against %s, the turn is %s and the forced card %s", (hand, pile, kind, forced) => {
  const view = viewOfTable({ hands: [hand, "2D"], pile });
  expect(facts.turnKind(view)).toBe(kind);
  expect(facts.forcedMove(view)?.card ?? null).toBe(forced);
});

test("an empty pile has no top card, and any rank leads", () => {
  const view = { ...viewOfTable({ hands: ["3H 9H", "2D"], pile: "KC" }), pile: [] };
  expect(facts.topCard(view)).toBeNull();
  expect(facts.turnKind(view)).toBe("lead");
  expect(facts.ranksByEffect(view)).toEqual({ lead: ["3", "9"], beat: [], penalty: [], detonate: [] });
});

test("off turn a seat waits or may jump in, and is never forced", () => {
  const table = { hands: ["2D", "7H"], pile: LONG_PILE };
  expect(facts.turnKind(viewOfTable(table, 1))).toBe("wait");
  expect(facts.refusalOf(viewOfTable(table, 1), "7")).toEqual({ code: "not-your-turn", earlySeven: false });
  const view = viewOfTable({ ...table, rules: { jumpIn: true } }, 1);
  expect(facts.turnKind(view)).toBe("may-jump-in");
  expect(facts.forcedMove(view)).toBeNull();
});

test.each([
  ["9C", "A", null],
  ["9C", "3", { code: "must-beat", earlySeven: false }],
  ["9C", "7", { code: "must-beat", earlySeven: true }],
  ["AC", "7", { code: "must-lay-lowest", earlySeven: true }],
  ["9C", "Q", { code: "not-in-hand", earlySeven: false }],
])("holding 3, 7 and A against %s, a %s meets %j", (pile, rank, refusal) => {
  expect(facts.refusalOf(viewOfTable({ hands: ["3H 7H AH", "2D"], pile }), rank)).toEqual(refusal);
});

test("a player is nearly out with two cards, until someone wins", () => {
  const view = viewOfTable({ hands: ["3H 4H 5H", "2D 3D"], pile: "KC" });
  expect([0, 1].map((seat) => facts.isNearlyOut(view, seat))).toEqual([false, true]);
  const over = viewFor(randomGame({ players: 2, seed: "facts" }), 0);
  expect(facts.isNearlyOut(over, over.winner)).toBe(false);
  expect(facts.turnKind(over)).toBe("over");
});

test("seats follow in the order of play", () => {
  expect(facts.seatsFrom(2, 4)).toEqual([2, 3, 0, 1]);
});

test("a blast is recent for one round of the table", () => {
  const blast = { target: 1, count: 6, starter: "2C" };
  const after = (moves) => facts.recentBlast({ seats: [{}, {}], history: [{ blast }, ...Array(moves).fill({})] });
  expect([0, 1, 2].map(after)).toEqual([blast, blast, undefined]);
});

test("a pile that goes straight to a hand is not told as a take-up too", () => {
  const tookUp = [{ seat: 1, count: 5 }];
  expect(facts.noteworthyTakeUps({ tookUp, blast: { starter: null } })).toEqual([]);
  expect(facts.noteworthyTakeUps({ tookUp, blast: { starter: "2C" } })).toEqual(tookUp);
});

test("cards left and cards seen agree with the open hands, all through a game", () => {
  for (const game of timeline(randomGame({ ...TABLES.at(-1), seed: "facts" }))) {
    const [view, open] = [viewFor(game, 0), openHands(game)];
    expect(open.map((_, seat) => facts.cardsLeft(view, seat))).toEqual(
      open.map((of) => of.hand.length + of.stock.length),
    );
    expect(facts.holdingsSeen(view)).toEqual([
      { hand: open[0].hand, stock: view.known[0].stock },
      ...view.known.slice(1),
    ]);
  }
});
