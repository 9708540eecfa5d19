// The table, the stored record and the club name one winner.
import Database from "libsql";
import { expect, test } from "vitest";
import { joinClub, playerGames } from "../../src/client/index.ts";
import { winnerOf } from "../../src/rules/game.ts";
import { matchFromRecord, resultOf } from "../../src/table/match.ts";
import third from "../fixtures/server-v3.json" with { type: "json" };
import { copyOf } from "./backups.ts";
import { closing, server, until } from "./harness.ts";

test.each([
  ["that the club has counted", false],
  ["that is still in the outbox", true],
])("a version-5 game %s, whose first seat was absent, is stored with the club's winner", async (_, waiting) => {
  const database = copyOf("server-v5.db");
  const db = new Database(database);
  const [{ table_id, entry, winner, id }] = db
    .prepare("select games.* from games join club_games using (table_id, entry) where number = 1")
    .all();
  const at = `where table_id = ${table_id} and entry = ${entry}`;
  const [next] = db
    .prepare(`select seat from game_players ${at} and seat <> ${winner} order by cards_left, seat`)
    .all();
  db.exec(`update game_players set excused = 1 ${at} and seat = ${winner}`);
  if (waiting) db.exec(`insert into outbox select table_id, entry, club_id from club_games ${at}`);
  db.close();

  const { url } = await server({ database });
  const [key] = third.keys;
  const games = await playerGames(url, { key });
  for (const game of games) {
    const match = matchFromRecord(game.record);
    const passedOn = { winner: next.seat, passedOver: winner };
    expect(resultOf(match)).toEqual(game.id === id ? passedOn : { winner: winnerOf(match.game) });
  }
  expect(games.map((game) => game.id)).toContain(id);
  if (!waiting) return;
  const club = closing(await joinClub(url, third.code, { key }));
  const { recentGames } = await until(club, ({ recentGames }) => recentGames.length === 3);
  expect(recentGames[0].seats.findIndex(({ won }) => won)).toBe(next.seat);
});
