// Version 1: tables and their logs.
import { type Kysely, sql } from "kysely";
import type { Engine } from "../schema.ts";

export async function createTables<Tables>(db: Kysely<Tables>, engine: Engine): Promise<void> {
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
}
