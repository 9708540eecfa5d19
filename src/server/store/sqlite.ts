import { type Dialect, Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import { LATEST_VERSION, migrate, type OnMigration } from "./migrate.ts";
import type { Job, Schema } from "./schema.ts";
import { claimFile, keepCopy, openUsed } from "./sqlite-file.ts";

const STATEMENTS_KEPT = 300;
/** With `secure_delete`, an erased name does not stay behind in the free space of the file. */
const FOR_WRITING = "pragma synchronous = full; pragma foreign_keys = on; pragma secure_delete = on";

/** To read a file beside its server, to change it beside its server, or to have it alone, made if need be. */
export type Access = "read" | "share" | "own";

export async function openSqlite(path: string, onMigration: OnMigration): Promise<Kysely<Schema>> {
  const { version, release } = claimFile(path);
  let db: Kysely<Schema> | undefined;
  try {
    if (version > 0 && version < LATEST_VERSION) {
      const copy = `${path}.version-${version}`;
      onMigration({ from: version, to: LATEST_VERSION, copy });
      keepCopy(path, copy);
    }
    db = new Kysely<Schema>({ dialect: sqliteDialect(path, release) });
    await migrate(db, "sqlite");
    return db;
  } catch (error) {
    await db?.destroy().catch(() => {});
    release();
    throw error;
  }
}

export async function visitSqlite<Result>(path: string, access: Access, job: Job<Result>): Promise<Result> {
  const dialect = access === "own" ? sqliteDialect(path, claimFile(path).release) : guestDialect(path, access);
  const db = new Kysely<Schema>({ dialect });
  // What is committed is safe in the log, even if there is no room to fold it in.
  return job(db).finally(() => db.destroy().catch(() => {}));
}

export function sqliteDialect(path: string, onClose?: () => void): Dialect {
  const file = new Database(path);
  // The wait is for another process's lock, and holds up this whole one.
  file.exec("pragma busy_timeout = 1000");
  file.exec(`pragma journal_mode = wal; ${FOR_WRITING}`);
  return dialectOf(file, "begin immediate", () => {
    try {
      // libsql closes the file only when its statements are collected, so the log is folded in by hand.
      file.exec("pragma wal_checkpoint(truncate)");
    } finally {
      file.close();
      onClose?.();
    }
  });
}

/**
 * A reader's transactions see one moment, and keep no writer waiting.
 *
 * Only the server may checkpoint: before 3.51.3, SQLite can lose commits if one process checkpoints while another
 * restarts the log (https://sqlite.org/wal.html#walresetbug). So a writer turns automatic checkpoints off. The checkpoint
 * that SQLite makes on closing needs an exclusive lock on the file, which nobody gets while a server has it open.
 */
function guestDialect(path: string, access: Access): Dialect {
  const file = openUsed(path, access === "read" ? "mode=ro" : "mode=rw");
  if (access === "share") file.exec(`${FOR_WRITING}; pragma busy_timeout = 10000; pragma wal_autocheckpoint = 0`);
  return dialectOf(file, access === "read" ? "begin" : "begin immediate", () => file.close());
}

function dialectOf(file: Database.Database, begin: string, close: () => void): Dialect {
  // Kysely prepares every query anew, which costs as much as running it.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare(query) {
      let statement = statements.get(query);
      if (!statement) {
        if (statements.size === STATEMENTS_KEPT) statements.clear();
        statement = prepare(file, begin, query);
        statements.set(query, statement);
      }
      return statement;
    },
    close,
  };
  return new SqliteDialect({ database });
}

/**
 * libsql leaves a prepared statement running if it finds the file locked, and from then on other writes report success
 * without being committed. So the lock is always taken by `exec`, and every write ends in a commit that can fail.
 */
function prepare(file: Database.Database, begin: string, query: string): SqliteStatement {
  const control = {
    begin: () => file.exec(begin),
    commit: () => file.exec("commit"),
    // Some errors roll back by themselves.
    rollback: () => file.inTransaction && file.exec("rollback"),
  };
  const statement = file.prepare(query);
  return {
    reader: statement.reader,
    all: (parameters) => statement.all(parameters),
    iterate: (parameters) => statement.iterate(parameters),
    run(parameters) {
      if (query === "begin" || query === "commit" || query === "rollback") {
        control[query]();
        return { changes: 0, lastInsertRowid: 0 };
      }
      if (file.inTransaction) return statement.run(parameters);
      control.begin();
      try {
        const result = statement.run(parameters);
        control.commit();
        return result;
      } finally {
        control.rollback();
      }
    },
  };
}
