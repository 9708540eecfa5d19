// Tables and their entries in the database. The key (table, number) is what lets one of two racing moves through.
import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import type { Logger } from "pino";
import { refusal } from "../../table/online/errors.ts";
import type { Entry } from "../../table/online/log.ts";
import { formatEvent, parseEvent } from "./events.ts";
import { GroupCommit, type Row } from "./group-commit.ts";
import { causeOf } from "./open.ts";
import type { Schema } from "./schema.ts";

const HEALTH_LIFE = 500;
/** More than a full database can find room for in its half-empty pages. */
const PROBE_BYTES = 32_768;

const rowOf = (id: number, number: number, { at, event }: Entry): Row => ({
  table_id: id,
  number,
  at,
  event: formatEvent(event),
});

/** Every method rejects with "unavailable" when the database fails. */
export class Store {
  #failing = false;
  #health: { until: number; problem: Promise<string | null> } | null = null;
  readonly #group = new GroupCommit((rows) => this.#guarded(this.#insert(rows)));
  readonly #db: Kysely<Schema>;
  readonly #logger: Logger;

  constructor(db: Kysely<Schema>, logger: Logger) {
    this.#db = db;
    this.#logger = logger;
  }

  /** The new table's id, or null if its code is taken. */
  create(code: string, first: Entry): Promise<number | null> {
    const creating = this.#db.transaction().execute(async (db) => {
      const table = await db
        .insertInto("game_tables")
        .values({ code })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (!table) return null;
      await db
        .insertInto("game_entries")
        .values(rowOf(table.id, 0, first))
        .execute();
      return table.id;
    });
    return this.#guarded(creating);
  }

  async find(code: string): Promise<number | null> {
    const query = this.#db.selectFrom("game_tables").select("id").where("code", "=", code);
    return (await this.#guarded(query.executeTakeFirst()))?.id ?? null;
  }

  async read(id: number, first: number): Promise<Entry[]> {
    const query = this.#db
      .selectFrom("game_entries")
      .select(["at", "event"])
      .where("table_id", "=", id)
      .where("number", ">=", first)
      .orderBy("number");
    return (await this.#guarded(query.execute())).map(({ at, event }) => ({
      at: Number(at),
      event: parseEvent(event),
    }));
  }

  /** How many entries each table has. Deleted tables are left out. */
  async lengths(ids: number[]): Promise<Map<number, number>> {
    const query = this.#db
      .selectFrom("game_tables")
      .select(({ selectFrom }) => [
        "id",
        selectFrom("game_entries")
          .select(({ fn }) => fn.max("number").as("last"))
          .whereRef("table_id", "=", "game_tables.id")
          .as("last"),
      ])
      .where("id", "in", ids);
    return new Map((await this.#guarded(query.execute())).map(({ id, last }) => [id, Number(last) + 1]));
  }

  /** True once the entry is on disk. False if it, or another that was committed with it, found its number taken. */
  append(id: number, number: number, entry: Entry): Promise<boolean> {
    return this.#group.add(rowOf(id, number, entry));
  }

  /** Why the database takes no writes, or null if it does. */
  problem(): Promise<string | null> {
    if (!this.#health || Date.now() > this.#health.until) {
      const health = { until: Number.POSITIVE_INFINITY, problem: this.#probe() };
      void health.problem.then(() => {
        health.until = Date.now() + HEALTH_LIFE;
      });
      this.#health = health;
    }
    return this.#health.problem;
  }

  async close(): Promise<void> {
    await this.#group.drained();
    await this.#db.destroy();
  }

  async #insert(rows: Row[]): Promise<boolean> {
    try {
      const { numInsertedOrUpdatedRows } = await this.#db
        .insertInto("game_entries")
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      this.#recovered();
      return Number(numInsertedOrUpdatedRows) === rows.length;
    } catch (error) {
      // One of the tables has just expired, which its room finds out when it reads.
      if (["23503", "SQLITE_CONSTRAINT_FOREIGNKEY"].includes((error as { code: string }).code)) return false;
      throw error;
    }
  }

  async #probe(): Promise<string | null> {
    const write = (bytes: number): Promise<unknown> =>
      this.#guarded(
        this.#db
          .updateTable("detonator")
          .set({ probe: randomBytes(bytes).toString("base64") })
          .execute(),
      );
    try {
      if (this.#failing) await write(PROBE_BYTES);
      await write(8);
      this.#recovered();
      return null;
    } catch {
      return "The database is down or full.";
    }
  }

  #recovered(): void {
    if (!this.#failing) return;
    this.#logger.warn("database is back");
    this.#failing = false;
    this.#health = null;
  }

  #guarded<Result>(query: Promise<Result>): Promise<Result> {
    return query.catch((error) => {
      if (!this.#failing) {
        this.#logger.error({ cause: causeOf(error) }, "database failed");
        this.#health = null;
      }
      this.#failing = true;
      throw refusal("unavailable");
    });
  }
}
