// The transaction that adds entries to logs, with all that follows from them.
import type { Kysely } from "kysely";
import { shortOf } from "../../protocol/codes.ts";
import { dueAt, dueTimes } from "../log/due.ts";
import { formatEvent } from "../log/entries.ts";
import { gameEnded } from "../log/game-end.ts";
import { applyEntry, EMPTY_ROOM, matchInPlay } from "../log/state.ts";
import type { Append, NewTable, StoredTable } from "./change.ts";
import { listTables } from "./clubs/listing.ts";
import { postLeavers, postResults } from "./clubs/outbox.ts";
import { clearGames, storeGames } from "./games.ts";
import { noteSeats } from "./players/seat-store.ts";
import { postTurns } from "./push/outbox.ts";
import type { Schema } from "./schema.ts";
import { overRows } from "./values.ts";

const FRESH = { table_id: "integer", number: "integer", at: "bigint", event: "text", follows: "bigint" } as const;
const INSERT = `insert into game_entries (table_id, number, at, event)
  select table_id, number, at, event from fresh
  where follows = (select at from game_entries where table_id = fresh.table_id and number = fresh.number - 1)
  on conflict do nothing`;
const insertOnly = overRows("fresh", FRESH, INSERT);
/** Those that are there, after a statement that stored only some. */
const findEntries = overRows<{ table_id: number }>(
  "fresh",
  FRESH,
  "select table_id from fresh join game_entries using (table_id, number, at, event)",
);
const insertEntries = overRows<{ table_id: number }>("fresh", FRESH, `${INSERT} returning table_id`);

const setDueTimes = overRows(
  "due",
  { id: "integer", near: "bigint", far: "bigint" },
  "update game_tables set due_at = due.near, far_due_at = due.far from due where game_tables.id = due.id",
);

/**
 * Returns the tables whose entry was stored: those where its number was free, and the entry before it was the very one
 * that it follows. `appends` has at most one for a table.
 */
export async function appendAll(database: Kysely<Schema>, appends: Append[]): Promise<Set<number>> {
  const rows = appends.map(({ tableId, before, entry }) => [
    tableId,
    before.length,
    entry.at,
    formatEvent(entry.event),
    before.changedAt,
  ]);
  // The usual commit is one statement, which needs no transaction round it and no rows back.
  if (appends.every(needsNoProjection)) {
    const { numAffectedRows } = await insertOnly(database, rows);
    if (Number(numAffectedRows) === rows.length) return new Set(appends.map(({ tableId }) => tableId));
    return new Set(numAffectedRows ? (await findEntries(database, rows)).rows.map((row) => row.table_id) : []);
  }
  return database.transaction().execute(async (db) => {
    const stored = new Set((await insertEntries(db, rows)).rows.map((row) => row.table_id));
    const made = appends.filter(({ tableId }) => stored.has(tableId));
    await project(
      db,
      made.filter((append) => !needsNoProjection(append)),
    );
    return stored;
  });
}

/** Opens tables, inside a transaction. Those whose short code is taken are left out of the result. */
export async function createTables(db: Kysely<Schema>, tables: NewTable[]): Promise<StoredTable[]> {
  const states = new Map(tables.map(({ code, entry }) => [code, { entry, after: applyEntry(EMPTY_ROOM, entry) }]));
  const created = await db
    .insertInto("game_tables")
    .values([...states].map(([code, { after }]) => ({ code: shortOf(code), long_code: code, club_id: after.club })))
    .onConflict((conflict) => conflict.doNothing())
    .returning(["id", "long_code as code"])
    .execute();
  if (created.length === 0) return [];
  const made = created.map(
    ({ id, code }) => ({ tableId: id, code, before: EMPTY_ROOM, ...states.get(code) }) as Append,
  );
  await db
    .insertInto("game_entries")
    .values(
      made.map(({ tableId, entry }) => ({
        table_id: tableId,
        number: 0,
        at: entry.at,
        event: formatEvent(entry.event),
      })),
    )
    .execute();
  await project(db, made);
  return created;
}

/** Nothing follows from a share or a move between people, in a game that goes on with no clock and nobody to notify. */
const needsNoProjection = ({ before, entry, after }: Append): boolean =>
  (entry.event.kind === "move" || entry.event.kind === "share") &&
  after.settings.pace === "relaxed" &&
  before.seats === after.seats &&
  matchInPlay(after) !== null &&
  (dueAt(before) ?? dueAt(after)) === null;

/** Stores all that follows from entries, in their own transaction, so that a crash neither drops nor doubles it. */
async function project(db: Kysely<Schema>, made: Append[]): Promise<void> {
  const timed = made.filter(({ before, after }) => (dueAt(before) ?? dueAt(after)) !== null);
  await setDueTimes(
    db,
    timed.map(({ tableId, after }) => [tableId, ...dueTimes(after)]),
  );

  const ends = made.flatMap(({ tableId, before, after }) => {
    const end = gameEnded(before, after);
    return end ? [{ tableId, end, club: after.club }] : [];
  });
  await clearGames(db, ends);
  await storeGames(db, ends);
  await postResults(db, ends);
  await postLeavers(db, made);
  await listTables(db, made);
  await noteSeats(db, made);
  await postTurns(db, made);
}
