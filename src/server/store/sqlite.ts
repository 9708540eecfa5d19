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
  file.exec("pragma busy_timeout = 2000");
  file.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");

  // Kysely prepares every query anew, which costs as much as running it.
  const statements = new Map<string, SqliteStatement>();
  const database: SqliteDatabase = {
    prepare(query) {
      let statement = statements.get(query);
      if (!statement) {
        if (statements.size === STATEMENTS_KEPT) statements.clear();
        statement = file.prepare(query) as SqliteStatement;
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
