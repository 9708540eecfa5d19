import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../test/games.ts";
import { everyNth, LONG } from "../../test/sizes.ts";
import { settledWinner, viewFor, winnerOf } from "../index.ts";
import { timeline } from "./game.ts";
import { settledMoves } from "./settled.ts";

const isSettled = ({ rules, deckCount, pile, removed }) =>
  !rules.matching && deckCount === 0 && [...pile, ...removed].filter((card) => card[0] === "7").length === 4;

test.each(everyNth(5, TABLES))("anyone can name the winner of a settled game, and of no other: %j", LONG, (table) => {
  let settled = 0;
  for (let seed = 0; seed < 12; seed++) {
    const end = randomGame({ ...table, seed: `settled ${seed}` });
    const games = timeline(end);
    const first = games.findIndex((game) => isSettled(viewFor(game, null)));
    for (const [moves, game] of games.entries()) {
      const fixed = first !== -1 && moves >= first;
      expect(settledWinner(viewFor(game, moves % 2 ? null : 0))).toBe(fixed ? winnerOf(end) : null);
      expect(settledMoves(viewFor(game, null))).toBe(fixed ? moves - first : 0);
    }
    settled += Number(first !== -1);
  }
  expect(settled > 0).toBe(!table.rules.matching);
});
