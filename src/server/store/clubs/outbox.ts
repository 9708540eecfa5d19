// Games on their way from a table's log to its club's. Each is put in by the commit that ends it, and taken out by the
// one that counts it, so none is lost and none counts twice.
import type { Kysely } from "kysely";
import type { TableResult } from "../../../club/results.ts";
import type { GameEnd } from "../../log/game-end.ts";
import { playerOf } from "../../log/seat.ts";
import type { Schema } from "../schema.ts";

const RESULTS_AN_ENTRY = 100;

export async function postResults(
  db: Kysely<Schema>,
  ends: { tableId: number; end: GameEnd; club: string | null }[],
): Promise<void> {
  const rows = ends.flatMap(({ tableId, end, club }) =>
    club ? { table_id: tableId, entry: end.entry, club_id: club } : [],
  );
  if (rows.length > 0) await db.insertInto("outbox").values(rows).execute();
}

/** Oldest first. */
export async function waitingResults(db: Kysely<Schema>, clubId: string): Promise<TableResult[]> {
  const waiting = db
    .selectFrom("outbox")
    .select(["table_id", "entry"])
    .where("club_id", "=", clubId)
    .limit(RESULTS_AN_ENTRY);
  const rows = await db
    .selectFrom(waiting.as("waiting"))
    .innerJoin("games", (on) =>
      on.onRef("games.table_id", "=", "waiting.table_id").onRef("games.entry", "=", "waiting.entry"),
    )
    .innerJoin("game_players as player", (on) =>
      on.onRef("player.table_id", "=", "games.table_id").onRef("player.entry", "=", "games.entry"),
    )
    .innerJoin("game_tables", "game_tables.id", "games.table_id")
    .select(["long_code", "games.entry", "games.at", "winner", "seat", "key", "resigned", "excused", "cards_left"])
    .orderBy("games.at")
    .orderBy("games.table_id")
    .orderBy("games.entry")
    .orderBy("seat")
    .execute();
  const results: TableResult[] = [];
  for (const { long_code, entry, at, winner, seat, key, resigned, excused, cards_left } of rows) {
    if (seat === 0) results.push({ table: long_code, entry, at: Number(at), winner, seats: [] });
    results.at(-1)?.seats.push({ id: playerOf(key), gone: resigned + excused > 0, cardsLeft: cards_left });
  }
  return results;
}
