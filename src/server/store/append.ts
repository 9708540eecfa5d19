// The transaction that adds entries to logs, with all that follows from them.
import { type Kysely, type RawBuilder, sql } from "kysely";
import { dueAt } from "../../table/online/autopilot.ts";
import { gameEnded } from "../../table/online/finished.ts";
import type { Entry, TableLog } from "../../table/online/log.ts";
import { formatEvent } from "./events.ts";
import { clearGameAt, storeGames } from "./games.ts";
import type { Schema } from "./schema.ts";

export interface Append {
  tableId: number;
  before: TableLog;
  entry: Entry;
  after: TableLog;
}

/** PostgreSQL must be told the type of each parameter in a list of values. */
const whole = (value: number | null): RawBuilder<number> => sql`cast(${value} as bigint)`;

/**
 * Returns the tables whose entry was stored: those where its number was free, and the entry before it was the very one
 * that it follows. `appends` has at most one for a table.
 */
export function appendAll(database: Kysely<Schema>, appends: Append[]): Promise<Set<number>> {
  const rows = appends.map(
    ({ tableId, before, entry }) =>
      sql`(${whole(tableId)}, ${whole(before.length)}, ${whole(entry.at)}, ${formatEvent(entry.event)}, ${whole(before.changedAt)})`,
  );
  return database.transaction().execute(async (db) => {
    const inserted = await sql<{ table_id: number }>`
      with fresh (table_id, number, at, event, follows) as (values ${sql.join(rows)})
      insert into game_entries (table_id, number, at, event)
      select table_id, number, at, event from fresh
      where follows = (select at from game_entries where table_id = fresh.table_id and number = fresh.number - 1)
      on conflict do nothing returning table_id`.execute(db);
    const stored = new Set(inserted.rows.map((row) => row.table_id));
    const made = appends.filter(({ tableId }) => stored.has(tableId));
    await storeDueTimes(db, made);

    const ends = made.flatMap(({ tableId, before, after }) => {
      const end = gameEnded(before, after);
      return end ? [{ tableId, end }] : [];
    });
    for (const { tableId, end } of ends) await clearGameAt(db, tableId, end.entry);
    await storeGames(db, ends);
    return stored;
  });
}

/** Between people with no clock nothing is ever due, and a move costs no more than its entry. */
async function storeDueTimes(db: Kysely<Schema>, appends: Append[]): Promise<void> {
  const times = appends
    .filter(({ before, after }) => (dueAt(before) ?? dueAt(after)) !== null)
    .map(({ tableId, after }) => sql`(${whole(tableId)}, ${whole(dueAt(after))})`);
  if (times.length === 0) return;
  await sql`
    with due (id, at) as (values ${sql.join(times)})
    update game_tables set due_at = due.at from due where game_tables.id = due.id`.execute(db);
}
