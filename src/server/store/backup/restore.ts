// Loads a backup into an empty database of either kind, in one transaction.
import { type Kysely, sql } from "kysely";
import { StartupError } from "../../startup-error.ts";
import { LATEST_VERSION, type OnMigration, upgrade } from "../migrate.ts";
import { visitDatabase } from "../open.ts";
import type { Engine, Schema } from "../schema.ts";
import type { OnProgress } from "./backup.ts";
import { damaged, type Header, type Page, readHeader, readPages, rowsIn } from "./file.ts";
import { type Table, type TableName, tablesIn } from "./tables.ts";

/** A server writes these by itself, before anybody has come. */
const HOUSEKEEPING: TableName[] = ["detonator", "outages"];

/** Reads the file to its end, so that a damaged one is refused before a database is so much as made. */
export async function checkBackup(path: string): Promise<Header> {
  const header = await readHeader(path);
  for await (const _ of readPages(path, header));
  return header;
}

/** `header` is what `checkBackup` gave. */
export function restoreBackup(
  path: string,
  header: Header,
  location: string,
  onProgress: OnProgress,
  onMigration: OnMigration,
): Promise<void> {
  return visitDatabase(location, "own", (database, engine) =>
    database.transaction().execute(async (db) => {
      await makeRoom(db, engine, header.database);
      const tables = await tablesIn(db);
      let done = 0;
      for await (const page of readPages(path, header)) {
        await insert(db, engine, tables, page);
        done += page.rows.length;
        onProgress(done, rowsIn(header));
      }
      if (engine === "postgres") {
        await sql`select setval(pg_get_serial_sequence('game_tables', 'id'), max(id)) from game_tables`.execute(db);
      }
      await upgrade(db, engine, LATEST_VERSION, onMigration);
    }),
  );
}

/** Leaves empty tables of that version, or throws if there is anything to lose. */
async function makeRoom(db: Kysely<Schema>, engine: Engine, version: number): Promise<void> {
  // Before any lock, which would hold up a server that was named by mistake.
  await checkEmpty(db);
  const found = await upgrade(db, engine, version);
  const tables = await tablesIn(db);
  // A node that is running may store nothing between the look and the load.
  if (engine === "postgres") await sql`lock table ${sql.join(tables.map(({ name }) => sql.id(name)))}`.execute(db);
  await checkEmpty(db);
  if (found > version) {
    for (const { name } of tables.toReversed()) await db.schema.dropTable(name).execute();
    await upgrade(db, engine, version);
  }
  for (const { name } of await tablesIn(db)) await sql`delete from ${sql.id(name)}`.execute(db);
}

async function checkEmpty(db: Kysely<Schema>): Promise<void> {
  if (!(await isEmpty(db))) throw new StartupError("not-empty", (text) => text.notEmpty);
}

export async function isEmpty(db: Kysely<Schema>): Promise<boolean> {
  for (const { name } of (await tablesIn(db)).filter(({ name }) => !HOUSEKEEPING.includes(name))) {
    const { rows } = await sql`select 1 from ${sql.id(name)} limit 1`.execute(db);
    if (rows.length > 0) return false;
  }
  return true;
}

async function insert(db: Kysely<Schema>, engine: Engine, tables: Table[], { table, rows }: Page): Promise<void> {
  const known = tables.find(({ name }) => name === table.name)?.columns;
  const values = table.columns.map((column, index) => {
    const type = known?.find(({ name }) => name === column)?.dataType;
    if (!type) throw damaged();
    return sql`cast(value ->> ${sql.lit(index)} as ${sql.raw(type)})`;
  });
  const json = `[${rows.join(",")}]`;
  await sql`insert into ${sql.id(table.name)} (${sql.join(table.columns.map((column) => sql.id(column)))})
    select ${sql.join(values)}
    from ${engine === "sqlite" ? sql`json_each(${json})` : sql`jsonb_array_elements(${json})`}`.execute(db);
}
