import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { type Dialect, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";

const STATEMENTS_KEPT = 300;

export function sqliteDialect(path: string): Dialect {
  // The file holds the cards of games under way, so it is for its owner alone.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", 0o600));

  const file = new Database(path);
  // The wait is for another process's lock, and holds up this whole one.
  file.exec("pragma busy_timeout = 1000");
  file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");

  // Kysely prepares every query anew, which costs as much as running it.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare(query) {
      let statement = statements.get(query);
      if (!statement) {
        if (statements.size === STATEMENTS_KEPT) statements.clear();
        statement = prepare(file, query);
        statements.set(query, statement);
      }
      return statement;
    },
    close() {
      // libsql closes the file only when its statements are collected, so the log is folded in by hand.
      file.exec("pragma wal_checkpoint(truncate)");
      file.close();
    },
  };
  return new SqliteDialect({ database });
}

/**
 * libsql leaves a prepared statement running if it finds the file locked, and from then on other writes report success
 * without being committed. So the lock is always taken by `exec`, and every write ends in a commit that can fail.
 */
function prepare(file: Database.Database, query: string): SqliteStatement {
  const control = {
    begin: () => file.exec("begin immediate"),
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
