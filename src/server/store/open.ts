import { type Dialect, Kysely } from "kysely";
import type { Logger } from "pino";
import { DetonatorError } from "../../rules/errors.ts";
import type { Postgres } from "./postgres.ts";
import { migrate, type Schema } from "./schema.ts";

export interface OpenDatabase {
  db: Kysely<Schema>;
  /** Only where there can be other nodes. */
  adapter?: Postgres["adapter"];
}

export const isPostgres = (location: string): boolean => /^postgres(ql)?:\/\//i.test(location);

/** A database's location with any password left out. */
export function showLocation(location: string): string {
  if (!isPostgres(location)) return location;
  if (!URL.canParse(location)) return "postgres://…";
  const { protocol, host, pathname } = new URL(location);
  return `${protocol}//${host}${pathname}`;
}

/** Opens a SQLite file or a PostgreSQL database, and migrates it. Only the driver in use is loaded. */
export async function openDatabase(location: string, logger: Logger): Promise<OpenDatabase> {
  let db: Kysely<Schema> | undefined;
  try {
    // PostgreSQL's errors carry their connection, password and all, so only the message is logged.
    const onError = ({ message }: Error): void => logger.debug({ cause: message }, "database connection failed");
    const { dialect, adapter }: { dialect: Dialect } & Partial<Postgres> = isPostgres(location)
      ? (await import("./postgres.ts")).connectPostgres(location, onError)
      : { dialect: (await import("./sqlite.ts")).sqliteDialect(location) };
    db = new Kysely<Schema>({ dialect });
    await migrate(db, adapter ? "postgres" : "sqlite");
    return { db, adapter };
  } catch (error) {
    await db?.destroy().catch(() => {});
    throw new DetonatorError("bad-database", `Cannot use the database ${showLocation(location)}: ${causeOf(error)}.`);
  }
}

/** A refused connection to a name with several addresses has a code and no message. */
export const causeOf = (error: unknown): string =>
  (error as Error).message || String((error as NodeJS.ErrnoException).code);
