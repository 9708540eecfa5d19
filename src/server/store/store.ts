// Tables and their entries in the database. The key (table, number) is what lets one of two racing moves through.
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import { shortOf } from "../../protocol/codes.ts";
import type { FinishedGame } from "../../protocol/replies.ts";
import { committed } from "../diagnostics.ts";
import { type EntryId, entryId, type LogEntry, parseEntry } from "../log/entries.ts";
import { applyEntry, EMPTY_ROOM, type RoomState } from "../log/state.ts";
import { appendAll, createTables } from "./append.ts";
import type { Append, StoredTable } from "./change.ts";
import { gameIdsOf, gamesOf } from "./games.ts";
import { GroupCommit } from "./group-commit.ts";
import { Health } from "./health.ts";
import { Outages } from "./outages.ts";
import type { Schema } from "./schema.ts";

/** Every method rejects with "unavailable" when the database fails. */
export class Store {
  readonly health: Health;
  readonly outages: Outages;
  readonly #group = new GroupCommit<Append>((appends) => this.health.guard(this.#appendAll(appends)));
  readonly #db: Kysely<Schema>;
  readonly #logger: Logger;

  constructor(db: Kysely<Schema>, logger: Logger) {
    this.health = new Health(db, logger);
    this.outages = new Outages(db, this.health);
    this.#db = db;
    this.#logger = logger;
  }

  /** The new table, or null if its short code is taken. */
  async create(code: string, entry: LogEntry): Promise<StoredTable | null> {
    const creating = this.#db.transaction().execute((db) => createTables(db, [{ code, entry }]));
    const [table = null] = await this.health.guard(creating);
    return table;
  }

  /** By a code in either form. */
  async find(code: string): Promise<StoredTable | null> {
    const query = this.#db
      .selectFrom("game_tables")
      .select(["id", "long_code as code"])
      .where("code", "=", shortOf(code));
    const table = await this.health.guard(query.executeTakeFirst());
    return table?.code.startsWith(code) ? table : null;
  }

  /** The entries from a number on, as far as each has the one before it. */
  async read({ id, code }: StoredTable, first: number): Promise<LogEntry[]> {
    const query = this.#db
      .selectFrom("game_entries")
      .innerJoin("game_tables", "game_tables.id", "table_id")
      .select(["number", "at", "event"])
      .where("table_id", "=", id)
      .where("long_code", "=", code)
      .where("number", ">=", first)
      .orderBy("number");
    const rows = await this.health.guard(query.execute());
    const gap = rows.findIndex(({ number }, index) => number !== first + index);
    if (gap === -1) return rows.map(parseEntry);
    await this.health.guard(this.#setAside(id, first + gap));
    return rows.slice(0, gap).map(parseEntry);
  }

  /** What a table's whole log adds up to, or null if it has been deleted. */
  async load(table: StoredTable): Promise<RoomState | null> {
    const entries = await this.read(table, 0);
    return entries.length > 0 ? entries.reduce(applyEntry, EMPTY_ROOM) : null;
  }

  /** Each table's last entry. Deleted tables are left out. */
  async lastEntryIds(ids: number[]): Promise<Map<number, EntryId>> {
    const query = this.#db
      .selectFrom("game_tables")
      .select(({ selectFrom }) => {
        const last = selectFrom("game_entries")
          .whereRef("table_id", "=", "game_tables.id")
          .orderBy("number", "desc")
          .limit(1);
        return ["id", last.select("number").as("number"), last.select("at").as("at")];
      })
      .where("id", "in", ids);
    const rows = await this.health.guard(query.execute());
    return new Map(rows.map(({ id, number, at }) => [id, entryId(Number(number), Number(at))]));
  }

  /** True once the entry is on disk. False if the stored log did not end as `before` does. */
  append(append: Append): Promise<boolean> {
    return this.#group.add(append);
  }

  /** The tables at which something was due before `from`, or is due implausibly late: after `to`. */
  async dueOutside(from: number, to: number): Promise<StoredTable[]> {
    const due = this.#db.selectFrom("game_tables").select(["id", "long_code as code"]);
    return this.health.guard(
      due
        .where("due_at", "<=", from)
        .unionAll(due.where("due_at", ">", to))
        .unionAll(due.where("far_due_at", "<=", from))
        .execute(),
    );
  }

  /** Notes that nothing is due at a table before `far`, unless it has more than `length` entries by now. */
  async clearDue({ id }: StoredTable, length: number, far: number | null): Promise<void> {
    const later = this.#db
      .selectFrom("game_entries")
      .select("number")
      .where("table_id", "=", id)
      .where("number", ">=", length);
    const query = this.#db
      .updateTable("game_tables")
      .set({ due_at: null, far_due_at: far })
      .where("id", "=", id)
      .where(({ not, exists }) => not(exists(later)));
    await this.health.guard(query.execute());
  }

  /** The host's notice to all players. */
  async notice(): Promise<string | null> {
    const query = this.#db.selectFrom("detonator").select("notice");
    return (await this.health.guard(query.executeTakeFirstOrThrow())).notice;
  }

  gameIds(table: StoredTable, holder: string): Promise<string[]> {
    return this.health.guard(gameIdsOf(this.#db, table.id, holder));
  }

  games(table: StoredTable, holder: string, ids: string[]): Promise<FinishedGame[]> {
    return this.health.guard(gamesOf(this.#db, table, holder, ids));
  }

  async close(): Promise<void> {
    await this.#group.drained();
    await this.#db.destroy();
  }

  async #appendAll(appends: Append[]): Promise<Set<number>> {
    try {
      const begunAt = performance.now();
      const stored = await appendAll(this.#db, appends);
      committed.publish(performance.now() - begunAt);
      if (stored.size > 0) this.health.recovered();
      return stored;
    } catch (error) {
      // One of the tables expired during the transaction, which its room finds out when it reads.
      if ((error as { code: string }).code === "23503") return new Set();
      throw error;
    }
  }

  /** Entries past a missing one mean nothing, and would block those that take their numbers. They are kept apart. */
  async #setAside(id: number, missing: number): Promise<void> {
    const strays = await this.#db.transaction().execute(async (db) => {
      const filled = db
        .selectFrom("game_entries")
        .select("number")
        .where("table_id", "=", id)
        .where("number", "=", missing);
      const rows = await db
        .deleteFrom("game_entries")
        .where("table_id", "=", id)
        .where("number", ">", missing)
        .where(({ not, exists }) => not(exists(filled)))
        .returningAll()
        .execute();
      for (const row of rows) await db.insertInto("stray_entries").values(row).execute();
      return rows.length;
    });
    if (strays > 0) this.#logger.warn({ table: id, entries: strays }, "entries set aside");
  }
}
