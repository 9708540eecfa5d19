// The transaction that adds entries to logs, with all that follows from them.
import type { Kysely } from "kysely";
import { dueAt } from "../log/due.ts";
import type { LogEntry } from "../log/entries.ts";
import { gameEnded } from "../log/game-end.ts";
import type { RoomState } from "../log/state.ts";
import { formatEvent } from "./events.ts";
import { clearGameAt, storeGames } from "./games.ts";
import type { Schema } from "./schema.ts";
import { overRows } from "./values.ts";

export interface Append {
  tableId: number;
  before: RoomState;
  entry: LogEntry;
  after: RoomState;
}

const insertEntries = overRows<{ table_id: number }>(
  "fresh",
  { table_id: "integer", number: "integer", at: "bigint", event: "text", follows: "bigint" },
  `insert into game_entries (table_id, number, at, event)
  select table_id, number, at, event from fresh
  where follows = (select at from game_entries where table_id = fresh.table_id and number = fresh.number - 1)
  on conflict do nothing returning table_id`,
);

const setDueTimes = overRows(
  "due",
  { id: "integer", at: "bigint" },
  "update game_tables set due_at = due.at from due where game_tables.id = due.id",
);

/**
 * Returns the tables whose entry was stored: those where its number was free, and the entry before it was the very one
 * that it follows. `appends` has at most one for a table.
 */
export function appendAll(database: Kysely<Schema>, appends: Append[]): Promise<Set<number>> {
  const rows = appends.map(({ tableId, before, entry }) => [
    tableId,
    before.length,
    entry.at,
    formatEvent(entry.event),
    before.changedAt,
  ]);
  return database.transaction().execute(async (db) => {
    const stored = new Set((await insertEntries(db, rows)).map((row) => row.table_id));
    const made = appends.filter(({ tableId }) => stored.has(tableId));
    // Between people with no clock nothing is ever due, and a move costs no more than its entry.
    const timed = made.filter(({ before, after }) => (dueAt(before) ?? dueAt(after)) !== null);
    await setDueTimes(
      db,
      timed.map(({ tableId, after }) => [tableId, dueAt(after)]),
    );

    const ends = made.flatMap(({ tableId, before, after }) => {
      const end = gameEnded(before, after);
      return end ? [{ tableId, end }] : [];
    });
    for (const { tableId, end } of ends) await clearGameAt(db, tableId, end.entry);
    await storeGames(db, ends);
    return stored;
  });
}
