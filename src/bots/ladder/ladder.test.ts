import { expect, test } from "vitest";
import { botGame } from "../../../test/games.ts";
import { viewOfTable } from "../../../test/positions.ts";
import { LONG, sized } from "../../../test/sizes.ts";
import { timeline, winnerOf } from "../../rules/game.ts";
import { viewFor } from "../../rules/view.ts";
import { createBot } from "../create.ts";
import { LEVELS, RUNG_IDS } from "../levels.ts";
import { LADDER } from "./rungs.ts";

const botOf = (rung, seed = "") => createBot(`ladder:${rung}`, { seed, effort: 0.01 });

test("the ids that records store are all still there, and the levels are apart from them", () => {
  const stored = "chick goat rooster giraffe raccoon squirrel rhino elephant octopus dragon".split(" ");
  expect(RUNG_IDS).toEqual(expect.arrayContaining(stored));
  expect(LEVELS).toEqual(["easy", "medium", "hard", "expert"]);
});

test("ratings rise with every rung", () => {
  for (const [below, { rating }] of LADDER.slice(1).entries()) expect(rating).toBeGreaterThan(LADDER[below].rating);
});

// The top two are too slow to measure here: `npm run strength -- ladder` does.
const NEIGHBOURS = RUNG_IDS.slice(1, -2).map((rung, below) => [rung, RUNG_IDS[below]]);

test.each(sized(NEIGHBOURS.slice(0, 2), NEIGHBOURS))("%s beats %s", LONG, (upper, lower) => {
  let won = 0;
  for (let game = 0; game < 200; game++) {
    const seat = game % 2;
    const bots = [botOf(lower, `a${game}`), botOf(lower, `b${game}`)].with(seat, botOf(upper, `c${game}`));
    if (winnerOf(botGame({ players: 2, seed: `rungs ${game >> 1}` }, bots)) === seat) won++;
  }
  expect(won).toBeGreaterThan(100);
});

const PILE = "2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C".split(" ");
const RIVAL = "5D 5H 5S 6C 6D 6H 6S 8C".split(" ");

test.each([
  // The rung, the cards on the pile and in the rival's hand, and the card that it plays.
  ["chick", 4, 8, "KH"],
  ["chick", 5, 8, "7H"],
  ["rooster", 6, 8, "9H"],
  ["rooster", 7, 8, "7H"],
  ["giraffe", 8, 8, "KH"],
  ["giraffe", 9, 8, "7H"],
  ["raccoon", 5, 6, "7H"],
  ["squirrel", 11, 8, "9H"],
  ["squirrel", 12, 8, "7H"],
  ["rhino", 13, 3, "KH"],
  ["rhino", 5, 2, "7H"],
])("%s, true to its description, on a pile of %i against %i cards plays %s", (rung, pile, rival, card) => {
  const table = { hands: ["7H 9H JH KH", RIVAL.slice(0, rival).join(" ")], pile: PILE.slice(0, pile).join(" ") };
  expect(botOf(rung).choose(viewOfTable(table, 0)).card).toBe(card);
});

test("the top rung is the expert, move for move", () => {
  const games = timeline(botGame({ players: 2, seed: "top" }, [botOf("rhino"), botOf("goat")])).slice(0, -1);
  const views = games.map((game) => viewFor(game, game.position.turn));
  expect(views.map(botOf("dragon").choose)).toEqual(views.map(createBot("expert", { effort: 0.01 }).choose));
});
