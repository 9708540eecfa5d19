// What a club must learn from its tables: finished games, and members who left a game of a round. The table's commit adds
// a row, and the club's commit that notes it deletes the row, so nothing is lost and nothing counts twice.
import type { Kysely } from "kysely";
import type { TableResult } from "../../../club/results.ts";
import type { Leaver } from "../../../club/tournament.ts";
import { shortOf } from "../../../protocol/codes.ts";
import type { GameEnd } from "../../log/game-end.ts";
import { playerOf } from "../../log/seat.ts";
import { matchInPlay } from "../../log/state.ts";
import type { Append } from "../change.ts";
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

export async function postLeavers(db: Kysely<Schema>, made: Append[]): Promise<void> {
  const rows = made.flatMap(({ tableId, before, entry: { event } }) => {
    if (event.kind !== "leave" || before.kind.hosted || (before.match && !matchInPlay(before))) return [];
    const player_id = playerOf(before.seats[event.seat]?.holder) as string;
    return { table_id: tableId, player_id, club_id: before.club as string };
  });
  if (rows.length === 0) return;
  await db
    .insertInto("leavers")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export const waitingLeavers = (db: Kysely<Schema>, clubId: string): Promise<Leaver[]> =>
  db
    .selectFrom("leavers")
    .innerJoin("game_tables", "game_tables.id", "table_id")
    .select(["long_code as table", "player_id as id"])
    .where("leavers.club_id", "=", clubId)
    .orderBy("table_id")
    .execute();

export async function clearLeavers(db: Kysely<Schema>, leavers: Leaver[]): Promise<void> {
  for (const { table, id } of leavers) {
    const tableId = db.selectFrom("game_tables").select("id").where("code", "=", shortOf(table));
    await db.deleteFrom("leavers").where("table_id", "=", tableId).where("player_id", "=", id).execute();
  }
}
