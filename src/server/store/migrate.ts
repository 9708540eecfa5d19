import { type Kysely, sql } from "kysely";
import { StartupError } from "../startup-error.ts";
import { backfillGames } from "./backfill-games.ts";
import { createTables } from "./migrations/1-tables.ts";
import { addGames } from "./migrations/2-games.ts";
import { addPlayersAndClubs } from "./migrations/3-players-and-clubs.ts";
import { addAdminColumns } from "./migrations/4-admin.ts";
import { addDatabaseId } from "./migrations/5-database-id.ts";
import { addDepartures } from "./migrations/6-departures.ts";
import { migrateIdentity } from "./migrations/6-identity.ts";
import { addMissedOutages } from "./migrations/6-outages.ts";
import { addClubOutcomes } from "./migrations/6-outcomes.ts";
import { addSync } from "./migrations/7-sync.ts";
import type { Engine, Schema } from "./schema.ts";

/**
 * Item n takes a database from version n to version n + 1. Never edit one that has been released. A migration imports
 * none of the project's code, because a later change to that code would change what the migration does.
 */
const MIGRATIONS: ((db: Kysely<Schema>, engine: Engine) => Promise<void>)[] = [
  createTables,
  addGames,
  addPlayersAndClubs,
  addAdminColumns,
  addDatabaseId,
  async (db) => {
    await addClubOutcomes(db);
    await addDepartures(db);
    await migrateIdentity(db);
    await addMissedOutages(db);
  },
  addSync,
];

export const LATEST_VERSION: number = MIGRATIONS.length;

export function checkVersion(version: number): void {
  if (version > LATEST_VERSION) {
    throw new StartupError("newer-database", (text) => text.newerDatabase(version));
  }
}

const MIGRATION_LOCK = 7777;

export interface Migration {
  from: number;
  to: number;
  /** Where a SQLite file is copied first. */
  copy?: string;
}

/** Called before an older release's database is migrated, which can take minutes. */
export type OnMigration = (migration: Migration) => void;

export function migrate(database: Kysely<Schema>, engine: Engine, onMigration?: OnMigration): Promise<number> {
  return database.transaction().execute((db) => upgrade(db, engine, LATEST_VERSION, onMigration));
}

/** Inside a transaction, brings the database up to a version, and gives the one that it had. Nodes take turns. */
export async function upgrade(
  db: Kysely<Schema>,
  engine: Engine,
  to: number,
  onMigration?: OnMigration,
): Promise<number> {
  // On SQLite, a transaction is a lock already.
  if (engine === "postgres") await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
  await sql`create table if not exists detonator (version integer not null, probe text not null)`.execute(db);
  const row = await db.selectFrom("detonator").select("version").executeTakeFirst();
  if (!row) await db.insertInto("detonator").values({ version: 0, probe: "" }).execute();
  const version = row?.version ?? 0;
  checkVersion(version);
  if (version > 0 && version < to) onMigration?.({ from: version, to });
  for (const migration of MIGRATIONS.slice(version, to)) await migration(db, engine);
  if (version === 1 && to === LATEST_VERSION) await backfillGames(db);
  if (version < to) await db.updateTable("detonator").set({ version: to }).execute();
  return version;
}
