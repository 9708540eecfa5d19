import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../test/games.ts";
import { everyNth, LONG } from "../../test/sizes.ts";
import { timeline } from "../rules/game.ts";
import { viewFor } from "../rules/view.ts";
import { cardNews } from "../server/room/view.ts";
import { viewAfter } from "./replica.ts";

test.each(everyNth(5, TABLES))("a device that follows the moves has the rules' own view: %j", LONG, (setup) => {
  for (const seed of ["one", "two"]) {
    const games = timeline(randomGame({ ...setup, seed }));
    for (const seat of [null, 0, setup.players - 1]) {
      let view = viewFor(games[0], seat);
      for (const game of games.slice(1)) {
        const update = {};
        cardNews({ match: { game: game.previous } }, { match: { game } })(update, seat);
        view = viewAfter(view, update.move, update.hand);
        expect(JSON.stringify(view)).toBe(JSON.stringify(viewFor(game, seat)));
      }
    }
  }
});
