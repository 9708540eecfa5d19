// Taking a SQLite file for one server, or beside it. One that is refused is untouched.

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import Database from "libsql";
import { StartupError } from "../startup-error.ts";
import { causeOf } from "./health.ts";
import { checkVersion } from "./migrate.ts";

/** Throws unless the file is new or ours, and no other server has it. A new one has version 0. */
export function claimFile(path: string): { version: number; release(): void } {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // SQLite would delete it, and with it the last commits of a file that was moved away.
  if (!existsSync(path) && statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) {
    throw new StartupError("stray-log", (text) => text.strayLog(`${path}-wal`));
  }
  createPrivately(path);
  const realPath = realpathSync.native(path);
  return { version: versionOf(realPath), release: lock(`${realPath}-lock`) };
}

/** Throws unless a server has used the file. */
export function openUsed(path: string, access: string): Database.Database {
  if (!statSync(path, { throwIfNoEntry: false }) || versionOf(realpathSync.native(path)) === 0) {
    throw new StartupError("no-database", (text) => text.noDatabase);
  }
  return connect(path, access);
}

/** A migration cannot be undone, so the release before gets a file to go back to. */
export function keepCopy(path: string, copy: string): void {
  const draft = `${copy}.tmp`;
  const file = connect(path, "mode=rw");
  try {
    closeSync(openSync(draft, "w", 0o600));
    file.prepare("vacuum into ?").run([draft]);
    // SQLite does not flush what it writes in this way.
    writeFileSync(draft, "", { flag: "a", flush: true });
    renameSync(draft, copy);
  } catch (error) {
    throw new StartupError("no-copy", (text) => text.noCopy(copy, causeOf(error)));
  } finally {
    file.close();
    rmSync(draft, { force: true });
  }
}

function connect(path: string, access: string): Database.Database {
  const file = new Database(`file:${encodeURIComponent(path)}?${access}`);
  file.exec("pragma busy_timeout = 1000");
  return file;
}

/** The database holds the cards of games under way, so it is for its owner alone. */
function createPrivately(path: string): void {
  // Closing a file that exists would drop every lock that this process has on it.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

function versionOf(path: string): number {
  // Even a read-only connection leaves an empty log beside the file. An immutable one would not read a log that is there.
  const file = connect(path, existsSync(`${path}-wal`) ? "mode=ro" : "immutable=1");
  const values = (query: string): unknown[] => file.prepare(query).pluck().all();
  try {
    if (values("select name from pragma_table_info('detonator')").includes("probe")) {
      const version = Number(values("select version from detonator")[0]);
      checkVersion(version);
      return version;
    }
    if (values("select name from sqlite_master").length > 0 || values("pragma application_id")[0] !== 0) {
      throw new StartupError("foreign-file", (text) => text.foreignFile);
    }
    return 0;
  } finally {
    file.close();
  }
}

/**
 * The lock is a transaction left open on an empty file, so the system lifts it however the process ends, and backups of
 * the database itself never meet it. The file stays: removing it would let two servers each lock a file of that name.
 */
function lock(path: string): () => void {
  createPrivately(path);
  const file = new Database(path);
  try {
    file.exec("pragma journal_mode = memory; begin immediate");
  } catch (error) {
    file.close();
    if ((error as { code: string }).code !== "SQLITE_BUSY") throw error;
    throw new StartupError("file-in-use", (text) => text.fileInUse);
  }
  return () => file.close();
}
