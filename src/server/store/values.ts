import { CompiledQuery, type Kysely, type QueryResult } from "kysely";
import type { Schema } from "./schema.ts";

type Value = string | number | null;

/**
 * A statement that reads many rows of parameters as a table called `name`, in SQL that both engines take. Its text is
 * kept for each number of rows, as building it costs more than running it.
 */
export function overRows<Result>(
  name: string,
  columns: Record<string, "integer" | "bigint" | "text">,
  statement: string,
): (db: Kysely<Schema>, rows: Value[][]) => Promise<QueryResult<Result>> {
  const types = Object.values(columns);
  const rowText = (row: number): string =>
    `(${types.map((type, column) => `cast($${row * types.length + column + 1} as ${type})`)})`;
  const texts: string[] = [];
  return async (db, rows) => {
    if (rows.length === 0) return { rows: [] };
    texts[rows.length] ??=
      `with ${name} (${Object.keys(columns)}) as (values ${rows.map((_, row) => rowText(row))}) ${statement}`;
    return db.executeQuery<Result>(CompiledQuery.raw(texts[rows.length], rows.flat()));
  };
}
