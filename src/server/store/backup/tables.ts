// The tables that a backup holds.
import { type Kysely, sql, type TableMetadata } from "kysely";
import { StartupError } from "../../startup-error.ts";
import type { Schema } from "../schema.ts";

const SHORT_ROWS = 2000;
const LONG_ROWS = 200;
/** Each row can name every member of a club. */
const HUGE_ROWS = 10;

/** A table of the current version, or one that only older databases and their backups have. */
export type TableName = keyof Schema | "seat_requests";

/** How many rows of each are read at a time. A table comes after those that it refers to. */
export const PAGE_ROWS: Record<TableName, number> = {
  detonator: SHORT_ROWS,
  outages: SHORT_ROWS,
  server_keys: SHORT_ROWS,
  game_tables: SHORT_ROWS,
  game_entries: SHORT_ROWS,
  stray_entries: SHORT_ROWS,
  games: LONG_ROWS,
  game_players: SHORT_ROWS,
  players: SHORT_ROWS,
  devices: SHORT_ROWS,
  revoked_keys: SHORT_ROWS,
  pairing_codes: SHORT_ROWS,
  player_seats: SHORT_ROWS,
  seat_tokens: SHORT_ROWS,
  seat_requests: SHORT_ROWS,
  erasures: SHORT_ROWS,
  sync_copies: SHORT_ROWS,
  sync_revisions: SHORT_ROWS,
  sync_items: LONG_ROWS,
  push_subscriptions: LONG_ROWS,
  notifications: SHORT_ROWS,
  clubs: SHORT_ROWS,
  club_snapshots: HUGE_ROWS,
  club_codes: SHORT_ROWS,
  club_entries: LONG_ROWS,
  club_members: SHORT_ROWS,
  club_tables: LONG_ROWS,
  outbox: SHORT_ROWS,
  leavers: SHORT_ROWS,
  departures: SHORT_ROWS,
  club_games: LONG_ROWS,
  club_meetings: SHORT_ROWS,
  club_seasons: HUGE_ROWS,
};

export const TABLE_NAMES = Object.keys(PAGE_ROWS) as TableName[];

export interface Table {
  name: TableName;
  columns: TableMetadata["columns"];
}

/** Those that this database has, whatever its version. PostgreSQL's other schemas may hold other servers' tables. */
export async function tablesIn(db: Kysely<Schema>): Promise<Table[]> {
  const all = await db.introspection.getTables();
  const [{ here } = { here: undefined }] = all.some(({ schema }) => schema)
    ? (await sql<{ here: string }>`select current_schema() as here`.execute(db)).rows
    : [];
  return TABLE_NAMES.flatMap((name) =>
    all.filter((table) => table.name === name && table.schema === here).map(({ columns }) => ({ name, columns })),
  );
}

/** The same, but it throws unless a server has used the database. */
export async function usedTablesIn(db: Kysely<Schema>): Promise<Table[]> {
  const tables = await tablesIn(db);
  if (tables[0]?.name !== "detonator") throw new StartupError("no-database", (text) => text.noDatabase);
  return tables;
}
