import { describe, expect, test } from "vitest";
import { botGame, TABLES } from "../../test/games.ts";
import { viewOfTable, withUnseenCardsSwapped } from "../../test/positions.ts";
import { everyNth, LONG } from "../../test/sizes.ts";
import { createBot, createGame, hintFor, play, viewFor, winnerOf } from "../index.ts";
import { timeline } from "../rules/game.ts";
import { openHands } from "../rules/view.ts";
import { createBot as trustingBot } from "./create.ts";
import { BOT_IDS } from "./levels.ts";

const botOf = (level, seed = "test") => createBot(level, { seed, effort: 0.01 });
const STRONG = ["hard", "expert"];

describe.each(BOT_IDS)("%s", (level) => {
  test("plays legally to the end at every table size under every house rule", LONG, () => {
    for (const [index, table] of everyNth(9, [...TABLES.entries()])) {
      const bots = Array.from({ length: table.players }, (_, seat) => botOf(seat === 0 ? level : "easy"));
      expect(winnerOf(botGame({ ...table, seed: `legal ${index}` }, bots))).not.toBeNull();
    }
  });

  test("has no move off turn, as a spectator or after the game", () => {
    const game = createGame({ players: 3, dealer: 0, seed: "idle" });
    const over = botGame({ players: 2, seed: "idle" }, [botOf("easy"), botOf("easy")]);
    const views = [viewFor(game, 2), viewFor(game, null), viewFor(over, 0), viewFor(over, 1)];
    expect(views.map(botOf(level).choose)).toEqual([null, null, null, null]);
  });

  test("depends on the view alone, not on what it was asked before, and leaves the view as it was", () => {
    const game = botGame({ players: 3, seed: "pure" }, [botOf("easy"), botOf("medium"), botOf("easy")]);
    const views = timeline(game)
      .slice(0, 30)
      .map((each) => viewFor(each, each.position.turn));
    const copies = JSON.parse(JSON.stringify(views));
    const moves = views.map(botOf(level).choose);
    expect(views).toEqual(copies);
    expect(copies.toReversed().map(botOf(level).choose)).toEqual(moves.toReversed());
  });
});

test("swapping unseen cards changes no move and no hint", () => {
  let compared = 0;
  for (const players of [2, 3, 4]) {
    const whole = botGame({ players, seed: "swap" }, Array(players).fill(botOf("easy")));
    for (const game of timeline(whole).slice(0, 6)) {
      const seat = game.position.turn;
      const twin = withUnseenCardsSwapped(game, seat);
      expect(openHands(twin)).not.toEqual(openHands(game));
      const answers = (each) =>
        [...BOT_IDS.map((level) => botOf(level).choose), (view) => hintFor(view, { effort: 0.01 })].map((ask) =>
          ask(viewFor(each, seat)),
        );
      expect(answers(twin)).toEqual(answers(game));
      compared++;
    }
  }
  expect(compared).toBe(18);
});

describe.each(STRONG)("%s looks sensible", (level) => {
  const choice = (table, seat = 0) => trustingBot(level).choose(viewOfTable(table, seat));
  const pile = "2C 3C 4C 5C 6C";

  test.each([
    ["the only rival", ["7H 9H KH 3H", "AS"]],
    ["the next of two rivals", ["7H 9H KH 3H", "AS", "8S 9S 10S"]],
    ["the next of three rivals", ["7H 9H KH 3H", "AS", "8S 9S", "JS QS"]],
  ])("it stops %s from going out", (_, hands) => {
    expect(choice({ hands, pile })).toEqual({ seat: 0, card: "7H", target: 1 });
  });

  test("it jumps in to stop a player who is about to go out", () => {
    const table = { hands: ["AS", "7H 9H 3H"], pile, rules: { jumpIn: true } };
    expect(choice(table, 1)).toEqual({ seat: 1, card: "7H", target: 0 });
  });

  test("it jumps in with its last card", () => {
    expect(choice({ hands: ["AS KS", "7H"], pile, rules: { jumpIn: true } }, 1)?.card).toBe("7H");
  });

  test("it fires so as to go out before a rival's seven is live again", () => {
    expect(choice({ hands: ["7H 9H KH", "7S 2S 3S AS KS"], pile })?.card).toBe("7H");
  });
});

test.each([
  ["bad-level", "grandmaster", {}],
  ["bad-level", "ladder:unicorn", {}],
  ["bad-seed", "hard", { seed: 7 }],
  ...[0, -1, Number.NaN, Number.POSITIVE_INFINITY, "2"].map((effort) => ["bad-effort", "expert", { effort }]),
])("createBot refuses with %s: %s %o", (code, level, options) => {
  expect(() => createBot(level, options)).toThrow(expect.objectContaining({ code }));
});

test("the least effort still gives a legal move", () => {
  const game = createGame({ players: 2, dealer: 1, seed: "lazy" });
  expect(play(game, createBot("expert", { effort: 1e-9 }).choose(viewFor(game, 0))).moveCount).toBe(1);
});

test.each(STRONG)("%s does not give up on a strong move that its policy network dislikes", (level) => {
  const whole = botGame({ players: 4, seed: "dislike 5" }, Array(4).fill(createBot("medium")));
  // With a 7 and a king against these rivals, firing the pile of 34 at seat 3 is some 40 points better than the king.
  const view = viewFor(timeline(whole)[33], 2);
  expect([..."abcdef"].map((seed) => createBot(level, { seed }).choose(view).target)).toEqual([3, 3, 3, 3, 3, 3]);
});
