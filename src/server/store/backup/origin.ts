// Which database a backup was taken from. Whatever replaces or deletes a backup must ask here first.
import { type Kysely, type Selectable, sql } from "kysely";
import { visitDatabase } from "../open.ts";
import type { Schema } from "../schema.ts";
import { readHeader, readPages } from "./file.ts";
import { type TableName, usedTablesIn } from "./tables.ts";

type Row = Record<string, unknown>;

/** The row of the table `detonator`, which has no `id` before version 5, and no `alive_at` before version 3. */
type Identity = Partial<Selectable<Schema["detonator"]>>;

export interface Origin {
  identity: Identity;
  /** Only from a backup with no id: the last rows of each table in `RANDOM_KEYS`. */
  samples: Map<TableName, Row[]>;
}

/**
 * A restored database keeps its id, so that scheduled backups carry on after a recovery or a move to PostgreSQL. A copy
 * that was made for a trial has the id too, but is `older-copy` once the real database has been backed up again.
 */
export type Relation = "same" | "older-copy" | "other";

/** These never change and are drawn at random, so two databases that share one have a common past. */
const RANDOM_KEYS: Partial<Record<TableName, string[]>> = { game_tables: ["id", "code"], players: ["id"] };
const SAMPLE_ROWS = 1000;

/** Throws if the file is not a backup. Only one with no id is read to its end. */
export async function readOrigin(path: string): Promise<Origin> {
  const origin: Origin = { identity: {}, samples: new Map() };
  for await (const { table, rows } of readPages(path, await readHeader(path))) {
    const parse = (line: string): Row =>
      Object.fromEntries(JSON.parse(line).map((value: unknown, index: number) => [table.columns[index], value]));
    if (table.name === "detonator") origin.identity = parse(rows[0]);
    if (origin.identity.id) break;
    if (table.name in RANDOM_KEYS) {
      const earlier = origin.samples.get(table.name) ?? [];
      origin.samples.set(table.name, [...earlier, ...rows.map(parse)].slice(-SAMPLE_ROWS));
    }
  }
  return origin;
}

/** What the database at `location` is to the one that a backup was taken from. */
export function relationTo({ identity, samples }: Origin, location: string): Promise<Relation> {
  return visitDatabase(location, "read", async (db) => {
    const present = (await usedTablesIn(db)).map(({ name }) => name);
    const own: Identity = await db.selectFrom("detonator").selectAll().executeTakeFirstOrThrow();
    const related = identity.id ? identity.id === own.id : await sharesRow(db, present, samples);
    if (!related) return "other";
    return Number(own.alive_at ?? 0) < Number(identity.alive_at ?? 0) ? "older-copy" : "same";
  });
}

async function sharesRow(db: Kysely<Schema>, present: TableName[], samples: Origin["samples"]): Promise<boolean> {
  for (const [table, rows] of samples) {
    if (!present.includes(table)) continue;
    const columns = RANDOM_KEYS[table] ?? [];
    const keyOf = (row: Row): string => columns.map((column) => row[column]).join();
    const wanted = new Set(rows.map(keyOf));
    const found = await sql<Row>`select * from ${sql.id(table)}
      where id in (${sql.join(rows.map(({ id }) => id))})`.execute(db);
    if (found.rows.some((row) => wanted.has(keyOf(row)))) return true;
  }
  // A backup with no tables and no players could be of any database, and has nothing to lose.
  return samples.size === 0;
}
