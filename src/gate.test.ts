import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomGame, TABLES } from "../test/games.ts";
import { everyNth, LONG, sized } from "../test/sizes.ts";
import * as library from "./index.ts";
import { checkHistory } from "./rules/check/history.ts";
import { checkView } from "./rules/check/view.ts";
import { timeline } from "./rules/game.ts";

const { createBot, createGame, DetonatorError, explain, groupHand, legalMoves, play, turnOf, viewFor } = library;

const games = timeline(randomGame({ players: 3, seed: "gate", rules: { jumpIn: true } }));
const game = games[40];
const view = viewFor(game, turnOf(game));
const [move] = view.legalMoves;
const names = ["Ada", "Ben", "Cleo"];
const record = library.recordOf(games[2], names);
const quick = { seed: "", effort: 0.005 };
const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Good arguments for every function. */
const CALLS = {
  createBot: ["expert", quick],
  createGame: [{ players: 3, dealer: 1, rules: { jokers: true }, seed: "a" }],
  explain: [view, move.card],
  formatRecord: [record],
  groupHand: [view],
  settledWinner: [view],
  hintFor: [view, quick],
  legalMoves: [game, move.seat],
  parseRecord: [JSON.stringify(record)],
  play: [game, move],
  rankOf: ["QS"],
  reasonText: [{ code: "stop-rival", target: 1, cards: 2, sends: 7 }, names],
  recordOf: [game, names],
  replayRecord: [record],
  reviewGame: [library.recordOf(games[0], names), { seed: "" }],
  reviewMove: [games.at(-1), { seed: "" }],
  summarize: [[library.reviewMove(games[1])], { players: 3, won: false, moves: 9 }],
  turnOf: [game],
  viewFor: [game, 0],
  weighMoves: [view, quick],
  winnerOf: [games.at(-1)],
  winningChances: [game, { seed: "" }],
  ...Object.fromEntries(library.LEVELS.map((level) => [level, [view]])),
};

const functions = {
  ...library,
  reviewGame: (...given) => [...library.reviewGame(...given)],
  ...Object.fromEntries(library.LEVELS.map((level) => [level, createBot(level, quick).choose])),
};

const isSound = (made) => agrees(viewFor(structuredClone(made), null), viewFor(made, null));
const agrees = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const isLegal = (chosen, [given]) =>
  chosen === null ? given.turn !== given.seat : explain(given, chosen.card).legal && chosen.seat === given.seat;

/** What must hold of the answer to other arguments that are accepted. For the rest, it must be free of holes. */
const RIGHT = {
  createGame: isSound,
  play: isSound,
  replayRecord: isSound,
  rankOf: (rank, [card]) => card.startsWith(rank),
  turnOf: (turn, [given]) => turn === viewFor(given, null).turn,
  legalMoves: (moves, [given, seat]) => moves.every((each) => each.seat === seat && play(given, each)),
  recordOf: (made) => library.parseRecord(JSON.stringify(made)),
  formatRecord: (text) => library.parseRecord(text),
  settledWinner: (winner) => winner === null,
  groupHand: (groups, [given]) => agrees(groups.flatMap(({ cards }) => cards).sort(), given.hand.toSorted()),
  hintFor: (hint, given) => isLegal(hint?.move ?? null, given),
  ...Object.fromEntries(library.LEVELS.map((level) => [level, isLegal])),
};

const hasHoles = (answer) =>
  typeof answer === "object" && answer !== null
    ? Object.values(answer).some(hasHoles)
    : answer === undefined || Number.isNaN(answer) || /undefined|NaN|\[object/.test(String(answer));

const junk = fc.oneof(
  fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    maxDepth: 2,
  }),
  fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1,
    2,
    3,
    4,
    0.5,
    1e9,
    Number.NaN,
    true,
    false,
    "",
    "0",
    "zz",
    "qs",
    "X1",
    "7H",
    "2C",
  ),
  fc.constantFrom(
    [],
    {},
    Array(3),
    Symbol("junk"),
    () => {},
    Promise.resolve(),
    "constructor",
    game,
    view,
    record,
    move,
  ),
);

/** A copy of a value with one part of it, anywhere, replaced. */
function spoil(value, [turn, ...turns], replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (turn === undefined || keys.length === 0) return replacement;
  const key = keys[turn % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: spoil(value[key], turns, replacement),
  });
}

test("every function that is exported is put to the test", () => {
  const exported = Object.keys(library).filter((name) => /^[a-z]/.test(name));
  expect([...exported, ...library.LEVELS].sort()).toEqual(Object.keys(CALLS).sort());
});

test.each(Object.entries(CALLS))(
  "%s answers rightly or throws a DetonatorError, whatever it is given",
  LONG,
  (name, good) => {
    const isRight = RIGHT[name] ?? ((answer) => !hasHoles(answer));
    expect(isRight(functions[name](...good), good)).toBeTruthy();
    let refused = 0;
    fc.assert(
      fc.property(fc.array(fc.nat(999), { minLength: 1, maxLength: 6 }), junk, (path, replacement) => {
        const given = spoil(good, path, replacement);
        let answer: unknown;
        try {
          answer = functions[name](...given);
        } catch (error) {
          if (!(error instanceof DetonatorError)) throw error;
          refused++;
          return;
        }
        expect(isRight(answer, given)).toBeTruthy();
      }),
      { seed: 11, numRuns: sized(60, 300) },
    );
    expect(refused).toBeGreaterThan(sized(5, 50));
  },
);

test.each([
  ["bad-card", '"zz"', () => library.rankOf("zz")],
  ["bad-card", '"qs"', () => explain(view, "qs")],
  ["no-such-seat", '"0"', () => legalMoves(game, "0")],
  ["bad-record", 'no "deck"', () => library.replayRecord({ ...record, deck: undefined })],
  ["bad-record", 'no "deck"', () => library.reviewGame({ ...record, deck: undefined })],
  ["bad-record", "one name a player", () => library.recordOf(game, "Ada")],
  ["bad-view", "not a game", () => createBot("easy").choose(game)],
  ["bad-view", "one pack", () => groupHand({ ...view, hand: view.hand.slice(1) })],
  ["bad-view", '"history"', () => createBot("hard").choose({ ...view, history: view.history.slice(0, -1) })],
  ["bad-game", "not a view", () => play(view, move)],
  ["bad-game", "not a record", () => viewFor(record, 0)],
  ["bad-game", "altered", () => turnOf({ ...game, position: games[3].position })],
  ["bad-rule", "{ rules: { jokers: true } }", () => createGame({ players: 2, jokers: true })],
  ["bad-rule", "must be an object", () => createGame({ players: 2, rules: new Set(["jokers"]) })],
  ["bad-setup", '"Seed"', () => createGame({ players: 2, Seed: "a" })],
  ["bad-options", '"efort"', () => createBot("expert", { efort: 2 })],
  ["bad-options", '"monday"', () => createBot("expert", "monday")],
  ["bad-reason", '"reason" of a hint', () => library.reasonText(library.hintFor(view, quick), names)],
  ["bad-reason", '"better"', () => library.reasonText({ code: "took-penalty", seat: 0, better: "zz" }, names)],
  ["no-such-seat", "3", () => library.reasonText({ code: "missed-win", seat: 0 }, names, 3)],
  ["bad-reviews", "one seat", () => library.summarize([...library.reviewGame(record)], { players: 3, won: null })],
  ["bad-options", 'as "won"', () => library.summarize([], { players: 3 })],
  ["bad-options", 'as "moves"', () => library.summarize([], { players: 3, won: true, moves: -1 })],
  ["bad-level", "ladder:rhino", () => createBot("ladder:rino")],
  ["bad-names", "one a seat", () => library.reasonText({ code: "force-penalty", seat: 2 }, ["Ada"])],
])("a slip is refused as %s, with %s", (code, cause, slip) => {
  expect(slip).toThrow(expect.objectContaining({ code, message: expect.stringContaining(cause) }));
});

describe.each([
  ["JSON", throughJson],
  ["structuredClone", structuredClone],
  ["a proxy", (value) => (typeof value === "object" ? new Proxy(value, {}) : value)],
])("what went through %s", (_, copy) => {
  test.each(Object.entries(CALLS))("gets the same answer from %s", (name, good) => {
    expect(throughJson(functions[name](...good.map((each) => copy(each))))).toEqual(
      throughJson(functions[name](...good)),
    );
  });
});

test.each(everyNth(5, TABLES))("every real view passes as it is: $players players, $rules", LONG, (table) => {
  for (const moment of timeline(randomGame({ ...table, seed: "real" }))) {
    const real = viewFor(moment, [null, 0, table.players - 1][moment.moveCount % 3]);
    expect(JSON.stringify(checkHistory(checkView(real)))).toBe(JSON.stringify(real));
  }
});

test("a program may sort a view's hand and use up its moves", () => {
  const used = { ...view, hand: view.hand.toReversed(), legalMoves: [] };
  expect(groupHand(used)).toEqual(groupHand(view));
  expect(createBot("hard").choose(used)).toEqual(createBot("hard").choose(view));
});

test("all that two answers, or an answer and the library, have in common is frozen", () => {
  const owners = new Map();
  const visit = (value, owner) => {
    if (typeof value !== "object" || value === null || owners.get(value) === owner) return;
    if (owners.has(value)) expect(Object.isFrozen(value), JSON.stringify(value).slice(0, 80)).toBe(true);
    owners.set(value, owner);
    for (const inner of Object.values(value)) visit(inner, owner);
  };
  for (const owner of ["once", "twice"]) {
    visit([Object.values(library), games.at(-1)], owner);
    for (const [name, good] of Object.entries(CALLS)) visit(functions[name](...good), `${name} ${owner}`);
  }
  expect(() => library.RANKS.reverse()).toThrow(TypeError);
});
