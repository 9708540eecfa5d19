// Version 1 of the database stored no finished games, so they are found by replaying each table's log. That needs
// today's rules and writes today's columns. So it is not a migration: it runs after the last one.
import type { Kysely } from "kysely";
import { parseEntry } from "../log/entries.ts";
import { type GameEnd, gameEnded } from "../log/game-end.ts";
import { applyEntry, EMPTY_ROOM } from "../log/state.ts";
import { storeGames } from "./games.ts";
import type { Schema } from "./schema.ts";

const TABLES_PER_BATCH = 100;
const GAMES_PER_STATEMENT = 100;

export async function backfillGames(db: Kysely<Schema>): Promise<void> {
  for (let after = -1; ; ) {
    const later = db.selectFrom("game_tables").select("id").where("id", ">", after);
    const tables = await later.orderBy("id").limit(TABLES_PER_BATCH).execute();
    if (tables.length === 0) return;
    after = tables[tables.length - 1].id;

    const ends: { tableId: number; end: GameEnd }[] = [];
    for (const { id } of tables) {
      const query = db.selectFrom("game_entries").select(["number", "at", "event"]).where("table_id", "=", id);
      for (const end of gamesIn(await query.orderBy("number").execute())) ends.push({ tableId: id, end });
    }
    while (ends.length > 0) await storeGames(db, ends.splice(0, GAMES_PER_STATEMENT));
  }
}

function gamesIn(rows: Omit<Schema["game_entries"], "table_id">[]): GameEnd[] {
  const ends: GameEnd[] = [];
  let state = EMPTY_ROOM;
  try {
    for (const row of rows) {
      if (row.number !== state.length) break;
      const before = state;
      state = applyEntry(state, parseEntry(row));
      const end = gameEnded(before, state);
      if (end) ends.push(end);
    }
  } catch {
    // One damaged log must not keep the server from starting. It gives the games that came before the damage.
  }
  return ends;
}
