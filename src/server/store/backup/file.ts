// A backup is gzipped lines of JSON: a header that lists the tables, then each table's rows as arrays.
// It is not a file of either engine, so it is also the way to move from one to the other.
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import * as v from "valibot";
import { StartupError } from "../../startup-error.ts";
import { checkVersion } from "../migrate.ts";
import { TABLE_NAMES } from "./tables.ts";

export const FORMAT = "detonator-backup";
/** Of the file. The database's version is another matter. */
export const FORMAT_VERSION = 1;
/** The longest row, a snapshot of a full club, is under a tenth of this. */
const MAX_LINE = 16 << 20;
const CHUNK_BYTES = 128 << 10;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const versions = v.object({ format: v.literal(FORMAT), version: count, database: count });
const header = v.object({
  ...versions.entries,
  /** When it was begun, in ISO 8601. */
  at: v.pipe(v.string(), v.isoTimestamp()),
  tables: v.array(v.object({ name: v.picklist(TABLE_NAMES), columns: v.array(v.string()), rows: count })),
});

export type Header = v.InferOutput<typeof header>;

export const rowsIn = ({ tables }: Header): number => tables.reduce((sum, { rows }) => sum + rows, 0);

export const damaged = (): StartupError => new StartupError("damaged-backup", (text) => text.damagedBackup);
const notBackup = (): StartupError => new StartupError("not-backup", (text) => text.notBackup);

/** A file's lines, some hundreds at a time. The end comes only after gzip's checksum has held. */
async function* linesOf(path: string): AsyncGenerator<string[]> {
  const text = pipeline(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  let rest = "";
  try {
    for await (const chunk of text.setEncoding("utf8")) {
      const lines = (chunk as string).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      if (rest.length > MAX_LINE) throw damaged();
      if (lines.length > 0) yield lines;
    }
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
    throw (error as Error).message === "incorrect header check" ? notBackup() : damaged();
  }
  if (rest !== "") throw damaged();
}

export async function readHeader(path: string): Promise<Header> {
  for await (const [line] of linesOf(path)) {
    const found = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject(versions.entries)), line);
    if (!found.success) break;
    const { version, database } = found.output;
    if (version > FORMAT_VERSION) throw new StartupError("newer-backup", (text) => text.newerDatabase(version));
    checkVersion(database);
    if (!v.is(header, found.output)) throw damaged();
    return found.output;
  }
  throw notBackup();
}

export interface Page {
  table: Header["tables"][number];
  /** Each is a JSON array. */
  rows: string[];
}

/** Throws, at the latest when it ends, unless the file is whole. */
export async function* readPages(path: string, { tables }: Header): AsyncGenerator<Page> {
  const waiting = tables.filter(({ rows }) => rows > 0).map((table) => ({ table, left: table.rows }));
  let headerLines = 1;
  for await (const lines of linesOf(path)) {
    lines.splice(0, headerLines);
    headerLines = 0;
    while (lines.length > 0) {
      const [next] = waiting;
      if (!next) throw damaged();
      const rows = lines.splice(0, next.left);
      next.left -= rows.length;
      if (next.left === 0) waiting.shift();
      yield { table: next.table, rows };
    }
  }
  if (waiting.length > 0) throw damaged();
}
