import { type Generated, type Kysely, sql } from "kysely";
import { StartupError } from "../startup-error.ts";
import { rebuildTables } from "./rebuild.ts";

/** A time in milliseconds since 1970. PostgreSQL gives it back as a string. */
type Time = number | string;

export interface Schema {
  /** One row. `probe` is rewritten to learn whether the database takes writes. */
  detonator: { version: number; probe: string };
  game_tables: {
    id: Generated<number>;
    /** The start of `long_code`. */
    code: string;
    long_code: string;
    /** The sweeper's own note, which saves it from reading a started table again. */
    dealt: Generated<number>;
    /** From when the server owes the table a bot's or the clock's move. */
    due_at: Time | null;
  };
  game_entries: { table_id: number; number: number; at: Time; event: string };
  /** Entries that were found past a missing one. Nothing reads them. */
  stray_entries: Schema["game_entries"];
  /** `entry` is the number of the entry that ended the game. */
  games: {
    table_id: number;
    entry: number;
    id: string;
    round: number;
    at: Time;
    winner: number | null;
    record: string;
  };
  game_players: {
    table_id: number;
    entry: number;
    seat: number;
    key: string | null;
    name: string;
    bot: string | null;
    resigned: number;
    excused: number;
    cards_left: number;
  };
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
  async (db, engine) => {
    const statements = [
      "alter table game_tables add column long_code text not null default ''",
      "alter table game_tables add column due_at bigint",
      "create index game_tables_due on game_tables (due_at) where due_at is not null",
      `create table stray_entries (
        table_id integer not null references game_tables (id) on delete cascade,
        number integer not null, at bigint not null, event text not null)`,
      "create index stray_entries_table on stray_entries (table_id)",
      `create table games (
        table_id integer not null, entry integer not null, id text not null, round integer not null,
        at bigint not null, winner integer, record text not null,
        primary key (table_id, entry),
        foreign key (table_id, entry) references game_entries (table_id, number) on delete cascade)`,
      `create table game_players (
        table_id integer not null, entry integer not null, seat integer not null, key text, name text not null, bot text,
        resigned integer not null, excused integer not null, cards_left integer not null,
        primary key (table_id, entry, seat),
        foreign key (table_id, entry) references games (table_id, entry) on delete cascade
      ) ${engine === "sqlite" ? "without rowid" : ""}`,
    ];
    for (const statement of statements) await sql.raw(statement).execute(db);
    await rebuildTables(db);
    // A node of the release before, still running, must fail to open a table rather than make one with no code.
    if (engine === "postgres") await sql`alter table game_tables alter column long_code drop default`.execute(db);
  },
];

export function checkVersion(version: number): void {
  if (version > MIGRATIONS.length) {
    throw new StartupError("newer-database", (text) => text.newerDatabase(version));
  }
}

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
    checkVersion(version);
    for (const migration of MIGRATIONS.slice(version)) await migration(db, engine);
    if (version < MIGRATIONS.length) await db.updateTable("detonator").set({ version: MIGRATIONS.length }).execute();
  });
}
