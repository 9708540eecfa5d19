// Reads a whole database as it was at one moment, and holds up no server that is using it.
import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setImmediate as ioTurn } from "node:timers/promises";
import { createGzip } from "node:zlib";
import { type Kysely, type RawBuilder, sql } from "kysely";
import { StartupError } from "../../startup-error.ts";
import { causeOf } from "../health.ts";
import { checkVersion } from "../migrate.ts";
import { visitDatabase } from "../open.ts";
import type { Schema } from "../schema.ts";
import { FORMAT, FORMAT_VERSION, type Header, rowsIn } from "./file.ts";
import { PAGE_ROWS, type Table, type TableName, usedTablesIn } from "./tables.ts";

/** Hears how many rows have been copied, and of how many. */
export type OnProgress = (done: number, rows: number) => void;

interface Lines {
  count: number;
  text: string;
}

/** Most of what is stored is ids and hashes, which harder work hardly shrinks. */
const GZIP_LEVEL = 3;
/** Counting rows is so much quicker than copying them that this many pages are counted in one go. */
const PAGES_COUNTED = 5;

/** It rejects soon after `output` is destroyed. */
export function writeBackup(location: string, output: Writable, onProgress: OnProgress): Promise<Header> {
  return visitDatabase(location, "read", (database, engine) =>
    database
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute(async (db) => {
        const tables = await usedTablesIn(db);
        const header = await headerOf(db, tables, (table) =>
          engine === "sqlite" ? countByKey(db, table, output) : countAtOnce(db, table),
        );
        async function* lines(): AsyncGenerator<string> {
          yield `${JSON.stringify(header)}\n`;
          let done = 0;
          for (const table of tables) {
            for await (const { count, text } of (engine === "sqlite" ? pagesByKey : pagesByCursor)(db, table)) {
              yield `${text}\n`;
              done += count;
              onProgress(done, rowsIn(header));
            }
          }
        }
        await pipeline(asDatabaseFaults(lines()), createGzip({ level: GZIP_LEVEL }), output);
        return header;
      }),
  );
}

/** A failure reaches the output too, whose owner must be able to tell it from one of the disk. */
async function* asDatabaseFaults(lines: AsyncGenerator<string>): AsyncGenerator<string> {
  try {
    yield* lines;
  } catch (error) {
    throw new StartupError("bad-database", () => causeOf(error));
  }
}

async function headerOf(
  db: Kysely<Schema>,
  tables: Table[],
  count: (table: Table) => Promise<number>,
): Promise<Header> {
  const { version } = await db.selectFrom("detonator").select("version").executeTakeFirstOrThrow();
  checkVersion(version);
  const at = new Date().toISOString();
  const header: Header = { format: FORMAT, version: FORMAT_VERSION, database: version, at, tables: [] };
  for (const table of tables) {
    header.tables.push({ name: table.name, columns: table.columns.map(({ name }) => name), rows: await count(table) });
  }
  return header;
}

async function countAtOnce(db: Kysely<Schema>, { name }: Table): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) as count from ${sql.id(name)}`.execute(db);
  return Number(rows[0].count);
}

/** SQLite's driver blocks the thread. A server that backs itself up must get on with play between the steps. */
async function countByKey(db: Kysely<Schema>, table: Table, output: Writable): Promise<number> {
  let total = 0;
  for await (const { count } of rangesByKey(db, table, PAGE_ROWS[table.name] * PAGES_COUNTED, sql`''`)) {
    total += count;
    await ioTurn();
    if (output.destroyed) throw new Error("The backup was stopped.");
  }
  return total;
}

const columnsOf = ({ columns }: Table): ReturnType<typeof sql.join> =>
  sql.join(columns.map(({ name }) => sql.id(name)));

/** These have no `rowid`. */
const KEYED_BY_TABLE: TableName[] = ["game_entries", "game_players"];

/** The database writes the JSON, which is several times as quick as a row at a time through the driver. */
const pagesByKey = (db: Kysely<Schema>, table: Table): AsyncGenerator<Lines> =>
  rangesByKey(db, table, PAGE_ROWS[table.name], sql`group_concat(json_array(${columnsOf(table)}), char(10))`);

/** Goes through a table about `size` rows at a time, and works out the aggregate `text` for each range. */
async function* rangesByKey(
  db: Kysely<Schema>,
  table: Table,
  size: number,
  text: RawBuilder<unknown>,
): AsyncGenerator<Lines> {
  const key = sql.raw(KEYED_BY_TABLE.includes(table.name) ? "table_id" : "rowid");
  for (let after = -1; ; ) {
    const later = sql`from ${sql.id(table.name)} where ${key} > ${after}`;
    const { rows } = await sql<Lines & { last: number }>`
      select count(*) as count, max(${key}) as last, ${text} as text
      ${later} and ${key} <= coalesce(
        (select ${key} ${later} order by ${key} limit 1 offset ${sql.lit(size)}),
        ${Number.MAX_SAFE_INTEGER})`.execute(db);
    if (rows[0].count === 0) return;
    yield rows[0];
    after = rows[0].last;
  }
}

async function* pagesByCursor(db: Kysely<Schema>, table: Table): AsyncGenerator<Lines> {
  await sql`declare backup no scroll cursor for
    select json_build_array(${columnsOf(table)})::text as line from ${sql.id(table.name)}`.execute(db);
  for (;;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(PAGE_ROWS[table.name])} from backup`.execute(db);
    if (rows.length === 0) break;
    yield { count: rows.length, text: rows.map(({ line }) => line).join("\n") };
  }
  await sql`close backup`.execute(db);
}
