// The backups that a server makes by itself: one on each day that it runs.
//
// The database lists the files that it has written, and deletes only those. The list goes back in time with the database,
// so after a restore or a rollback the later backups, which hold what the database has lost, are not on it.
import { randomBytes } from "node:crypto";
import { createWriteStream, existsSync, mkdirSync, openSync, statfsSync, statSync, type WriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import { hashText } from "../../../rules/random.ts";
import { causeOf } from "../health.ts";
import { isPostgres, showLocation } from "../open.ts";
import type { Schema } from "../schema.ts";
import { writeBackup } from "./backup.ts";
import { readOrigin } from "./origin.ts";
import { isEmpty } from "./restore.ts";

/** How often `attend` should be called, and so how soon a failed backup is tried again. */
export const BACKUP_CHECK_EVERY = 600_000;
export const BACKUP_DAYS = 14;
/** After a long break the new backup may have copied a fault, so the one before it stays too. */
const ALWAYS_KEPT = 2;
/** A backup gives up rather than leave the database less room than this. */
const RESERVED_BYTES = 50e6;
/** A draft that has not grown for this many milliseconds was left by a crash. */
const DRAFT_LIFE = BACKUP_CHECK_EVERY / 2;
/** A missing file may be on another node, or on a disk that is unplugged, so it stays listed for this long. */
const MISSING_DAYS = 365;
const DAY = 86_400_000;

interface Listed {
  /** Counts up, so it gives the order of backups whatever the clock said. */
  number: number;
  path: string;
  /** In whole days of UTC. It is negative if the clock was wrong then, or is wrong now. */
  age: number;
}

const draftOf = (path: string): string => `${path}.tmp`;

export class DailyBackups {
  #closed = false;
  #running: Promise<void> | null = null;
  #output: WriteStream | null = null;
  /** Begins the names of the list's rows. A copy of the database in another place has a list of its own. */
  readonly #prefix: string;
  readonly #db: Kysely<Schema>;
  readonly #location: string;
  readonly #folder: string;
  readonly #logger: Logger;

  /** `db` is the server's connection to the database at `location`. */
  constructor(db: Kysely<Schema>, location: string, folder: string, logger: Logger) {
    this.#db = db;
    this.#location = location;
    this.#folder = folder;
    this.#logger = logger;
    const place = isPostgres(location) ? showLocation(location) : relative(folder, location);
    this.#prefix = `daily-backup:${hashText(place).slice(0, 16)}:`;
  }

  /** Makes today's backup if there is none, and deletes old ones. It logs a failure, and never rejects. */
  attend(): Promise<void> {
    this.#running ??= this.#run()
      .catch((error) => {
        if (!this.#closed) this.#logger.error({ folder: this.#folder, cause: causeOf(error) }, "backup failed");
      })
      .finally(() => {
        this.#running = null;
      });
    return this.#running;
  }

  /** Gives up a backup that is under way. The next start makes it again. */
  async close(): Promise<void> {
    this.#closed = true;
    this.#output?.destroy();
    await this.#running;
  }

  async #run(): Promise<void> {
    const listed = await this.#list();
    // There is nothing to lose yet, and a backup can be restored over this database only while it stays empty.
    if (listed.length === 0 && (await isEmpty(this.#db))) return;
    for (const { path } of listed) {
      const draft = statSync(draftOf(path), { throwIfNoEntry: false });
      // Another node may be writing it.
      if (draft && Math.abs(Date.now() - draft.mtimeMs) < DRAFT_LIFE) return;
      if (draft) await this.#delete(draftOf(path));
    }
    // Deleting comes first as well as last, since it may be what makes room.
    const [newest] = await this.#deleteOld(listed);
    if (newest?.age === 0) return;
    await this.#write((listed[0]?.number ?? 0) + 1);
    await this.#deleteOld(await this.#list());
  }

  /** The newest comes first. */
  async #list(): Promise<Listed[]> {
    const rows = await this.#db
      .selectFrom("server_keys")
      .selectAll()
      .where("name", "like", `${this.#prefix}%`)
      .execute();
    return rows
      .map(({ name, value: file }) => ({
        number: Number(name.slice(this.#prefix.length)),
        path: join(this.#folder, file),
        age: Math.floor((Date.now() - Date.parse(file.slice(0, 10))) / DAY),
      }))
      .sort((one, other) => other.number - one.number);
  }

  async #unlist(number: number): Promise<void> {
    await this.#db.deleteFrom("server_keys").where("name", "=", `${this.#prefix}${number}`).execute();
  }

  /** Whether the file is gone. One that cannot be deleted must not stop new backups, so the failure is only logged. */
  async #delete(file: string): Promise<boolean> {
    try {
      await rm(file, { force: true });
      return true;
    } catch (error) {
      this.#logger.error({ file, cause: causeOf(error) }, "backup not deleted");
      return false;
    }
  }

  /** Gives the backups that are to be kept. */
  async #deleteOld(listed: Listed[]): Promise<Listed[]> {
    const { id } = await this.#db.selectFrom("detonator").select("id").executeTakeFirstOrThrow();
    const kept: Listed[] = [];
    let age = 0;
    for (const backup of listed) {
      // Someone may have put another file in its place.
      const origin = await readOrigin(backup.path).catch(() => null);
      if (origin?.identity.id !== id) {
        if (backup.age > MISSING_DAYS && !existsSync(backup.path)) await this.#unlist(backup.number);
        continue;
      }
      // One that is dated in the future is at least as old as the one that was made after it.
      if (backup.age >= 0) age = backup.age;
      if (age < BACKUP_DAYS || kept.length < ALWAYS_KEPT) {
        kept.push(backup);
        continue;
      }
      if (await this.#delete(backup.path)) await this.#unlist(backup.number);
    }
    return kept;
  }

  async #write(number: number): Promise<void> {
    if (this.#closed) return;
    const file = `${new Date().toISOString().slice(0, 10)}-${randomBytes(4).toString("hex")}.backup`;
    const path = join(this.#folder, file);
    // It holds the cards of games under way, and the server's keys.
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const output = createWriteStream(draftOf(path), { fd: openSync(draftOf(path), "wx", 0o600), flush: true });
    const outputClosed = new Promise<void>((resolve) => output.once("close", resolve));
    this.#output = output;
    try {
      // It is listed before it holds anything, so that what a crash leaves can be found. Of two nodes, one gets the number.
      const { numInsertedOrUpdatedRows } = await this.#db
        .insertInto("server_keys")
        .values({ name: `${this.#prefix}${number}`, value: file })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return;
      try {
        await writeBackup(this.#location, output, () => this.#keepRoom(output));
        await rename(draftOf(path), path);
      } catch (error) {
        // If the database is down too, the row counts as a missing file.
        await this.#unlist(number).catch(() => {});
        throw output.errored ?? error;
      }
      this.#logger.info({ file: path }, "backup made");
    } finally {
      this.#output = null;
      output.destroy();
      await outputClosed;
      await this.#delete(draftOf(path));
    }
  }

  #keepRoom(output: WriteStream): void {
    const { bavail, bsize } = statfsSync(this.#folder);
    if (bavail * bsize < RESERVED_BYTES)
      output.destroy(new Error(`Under ${RESERVED_BYTES / 1e6} MB of the disk is free.`));
  }
}
