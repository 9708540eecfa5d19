import { type Generated, type Kysely, sql } from "kysely";
import { DetonatorError } from "../../rules/errors.ts";

export interface Schema {
  /** One row. `probe` is rewritten to learn whether the database takes writes. */
  detonator: { version: number; probe: string };
  /** `dealt` is the sweeper's own note, which saves it from reading a started table again. */
  game_tables: { id: Generated<number>; code: string; dealt: Generated<number> };
  /** PostgreSQL gives `at` back as a string. */
  game_entries: { table_id: number; number: number; at: number | string; event: string };
}

export type Engine = "sqlite" | "postgres";

/** Item n takes a database from version n to version n + 1. Never edit one that has been released. */
const MIGRATIONS: ((db: Kysely<Schema>, engine: Engine) => Promise<void>)[] = [
  async (db, engine) => {
    // Ids only rise, so tables in play stay together at the end of the index, however many are stored before them.
    await db.schema
      .createTable("game_tables")
      .addColumn("id", "integer", (id) =>
        engine === "sqlite" ? id.primaryKey().autoIncrement() : id.primaryKey().generatedByDefaultAsIdentity(),
      )
      .addColumn("code", "text", (code) => code.notNull().unique())
      .addColumn("dealt", "integer", (dealt) => dealt.notNull().defaultTo(0))
      .execute();
    await db.schema.createIndex("game_tables_dealt").on("game_tables").columns(["dealt", "id"]).execute();
    await db.schema
      .createTable("game_entries")
      .addColumn("table_id", "integer", (id) => id.notNull().references("game_tables.id").onDelete("cascade"))
      .addColumn("number", "integer", (number) => number.notNull())
      .addColumn("at", "bigint", (at) => at.notNull())
      .addColumn("event", "text", (event) => event.notNull())
      .addPrimaryKeyConstraint("game_entries_key", ["table_id", "number"])
      .modifyEnd(engine === "sqlite" ? sql`without rowid` : sql``)
      .execute();
    if (engine === "postgres") {
      // Socket.IO's adapter expects it.
      await sql`create table if not exists socket_io_attachments
        (id bigserial unique, created_at timestamptz default now(), payload bytea)`.execute(db);
    }
  },
];

const MIGRATION_LOCK = 7777;

/** Brings the database up to date in one transaction, under a lock that makes nodes take turns. */
export function migrate(database: Kysely<Schema>, engine: Engine): Promise<void> {
  return database.transaction().execute(async (db) => {
    // On SQLite, a transaction is a lock already.
    if (engine === "postgres") await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
    await sql`create table if not exists detonator (version integer not null, probe text not null)`.execute(db);
    const row = await db.selectFrom("detonator").select("version").executeTakeFirst();
    if (!row) await db.insertInto("detonator").values({ version: 0, probe: "" }).execute();
    const version = row?.version ?? 0;
    if (version > MIGRATIONS.length) {
      throw new DetonatorError("newer-database", `it has version ${version}, and needs a newer release of Detonator`);
    }
    for (const migration of MIGRATIONS.slice(version)) await migration(db, engine);
    if (version < MIGRATIONS.length) await db.updateTable("detonator").set({ version: MIGRATIONS.length }).execute();
  });
}
