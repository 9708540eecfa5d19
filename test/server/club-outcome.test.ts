import Database from "libsql";
import { expect, test } from "vitest";
import { joinClub, playerGames } from "../../src/client/index.ts";
import { matchFromRecord, resultOf } from "../../src/table/match.ts";
import third from "../fixtures/server-v3.json" with { type: "json" };
import { ABSENT_WINNER } from "./absent-winner.ts";
import { copyOf } from "./backups.ts";
import { closing, server, until } from "./harness.ts";

test("a version-5 game whose first seat was absent has one winner in its record, at its table and in its club", async () => {
  const database = copyOf("server-v5.db");
  closing(new Database(database)).exec(ABSENT_WINNER);
  const { url } = await server({ database });
  const [key] = third.keys;
  const passedOn = { winner: 1, passedOver: 2 };

  const games = await playerGames(url, { key });
  expect(games.map(({ record }) => resultOf(matchFromRecord(record)))).toEqual([passedOn, { winner: 2 }]);
  expect(games.map(({ record }) => record.clubScoring)).toEqual([{ absent: [2] }, { absent: [] }]);
  const club = closing(await joinClub(url, third.code, { key }));
  expect(closing(await club.watchTable(games[0].code)).state.game.result).toEqual(passedOn);
  const { recentGames } = await until(club, ({ recentGames }) => recentGames.length === 3);
  expect(recentGames[0].seats.map(({ points }) => points)).toEqual([0, 3, 0]);
});
