import type { Kysely } from "kysely";
import type { Logger } from "pino";
import { DetonatorError } from "../../rules/errors.ts";
import { StartupError } from "../startup-error.ts";
import { causeOf } from "./health.ts";
import type { OnMigration } from "./migrate.ts";
import type { Postgres } from "./postgres.ts";
import type { Engine, Schema } from "./schema.ts";
import type { Access } from "./sqlite.ts";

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

/** A migration that takes longer than this, in milliseconds, is mentioned. */
const SLOW_START = 3000;

/**
 * Opens a SQLite file or a PostgreSQL database, and migrates it. Only the driver in use is loaded.
 * No other server can open the same SQLite file until `db.destroy()`.
 */
export async function openDatabase(location: string, logger: Logger, onMigration?: OnMigration): Promise<OpenDatabase> {
  const announce: OnMigration = (migration) => {
    logger.info(migration, "migrating the database");
    onMigration?.(migration);
  };
  // PostgreSQL's errors carry their connection, password and all, so only the message is logged.
  const onError = ({ message }: Error): void => logger.debug({ cause: message }, "database connection failed");
  const slow = setTimeout(() => logger.warn("waiting for the database to be ready"), SLOW_START);
  try {
    if (isPostgres(location)) return await (await import("./postgres.ts")).openPostgres(location, onError, announce);
    return { db: await (await loadSqlite()).openSqlite(location, announce) };
  } catch (error) {
    throw cannotUse(location, error);
  } finally {
    clearTimeout(slow);
  }
}

/** Runs a command's job on the database as it is, with no migration and no limit on time. */
export async function visitDatabase<Result>(
  location: string,
  access: Access,
  job: (db: Kysely<Schema>, engine: Engine) => Promise<Result>,
): Promise<Result> {
  try {
    return isPostgres(location)
      ? await (await import("./postgres.ts")).visitPostgres(location, (db) => job(db, "postgres"))
      : await (await loadSqlite()).visitSqlite(location, access, (db) => job(db, "sqlite"));
  } catch (error) {
    // The job's own refusals are no fault of the database.
    throw error instanceof DetonatorError && !(error instanceof StartupError) ? error : cannotUse(location, error);
  }
}

const cannotUse = (location: string, error: unknown): StartupError =>
  new StartupError("bad-database", (text) =>
    text.badDatabase(showLocation(location), error instanceof StartupError ? error.inWords(text) : causeOf(error)),
  );

async function loadSqlite(): Promise<typeof import("./sqlite.ts")> {
  // On its own first: when it fails as another module's import, Node 20 also ends the process.
  await import("libsql").catch(explainMissingDriver);
  return import("./sqlite.ts");
}

function explainMissingDriver(error: unknown): never {
  const [cause] = causeOf(error).split("\n");
  throw new StartupError("no-driver", (text) => text.missingDriver(`${process.platform} ${process.arch}: ${cause}`));
}
