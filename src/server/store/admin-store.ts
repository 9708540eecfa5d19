// What only a host reads and changes. A running server finds each change by itself, as it finds another node's.
import { setTimeout as sleep } from "node:timers/promises";
import type { Kysely } from "kysely";
import { postDeparture } from "./departures.ts";
import type { Schema } from "./schema.ts";

const TOTALS = { clubs: "clubs", tables: "game_tables", games: "games" } as const;
const PLAYERS_A_QUERY = 5000;
/** Few enough that the server's own writes never wait long. */
const TABLES_A_COMMIT = 50;

export type Totals = Record<keyof typeof TOTALS | "players" | "banned", number>;
export type StoredPlayer = Pick<Schema["players"], "id" | "name" | "portrait" | "created_at" | "banned_at">;

export class AdminStore {
  readonly #db: Kysely<Schema>;

  constructor(db: Kysely<Schema>) {
    this.#db = db;
  }

  async totals(): Promise<Totals> {
    const countOf = (table: keyof Schema) => this.#db.selectFrom(table).select(({ fn }) => fn.countAll().as("count"));
    const queries = Object.entries(TOTALS).map(([name, table]) => [name, countOf(table)] as const);
    queries.unshift(["players", countOf("players").where("kind", "=", "profile")]);
    queries.push(["banned", countOf("players").where("banned_at", "is not", null)]);
    const totals: Record<string, number> = {};
    for (const [name, query] of queries) totals[name] = Number((await query.executeTakeFirstOrThrow()).count);
    return totals as Totals;
  }

  /** Guests are left out, because they have no name to be found by. */
  async *players(): AsyncGenerator<StoredPlayer> {
    for (let after = ""; ; ) {
      const page = await this.#players()
        .where("kind", "=", "profile")
        .where("id", ">", after)
        .orderBy("id")
        .limit(PLAYERS_A_QUERY)
        .execute();
      yield* page;
      if (page.length < PLAYERS_A_QUERY) return;
      after = page[page.length - 1].id;
    }
  }

  player(id: string): Promise<StoredPlayer | undefined> {
    return this.#players().where("id", "=", id).executeTakeFirst();
  }

  /** A ban also ends the player's seat tokens and notifications. A server then takes them from their clubs and tables. */
  setBanned(id: string, at: number | null): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.updateTable("players").set({ banned_at: at }).where("id", "=", id).execute();
      const devices = db.selectFrom("devices").select("id").where("player_id", "=", id);
      if (at === null) return;
      await postDeparture(db, { playerId: id, clubId: null }, at);
      await db.deleteFrom("seat_tokens").where("device_id", "in", devices).execute();
      await db.deleteFrom("push_subscriptions").where("device_id", "in", devices).execute();
    });
  }

  async setNotice(notice: string | null): Promise<void> {
    await this.#db.updateTable("detonator").set({ notice }).execute();
  }

  async deleteTables(ids: number[]): Promise<void> {
    for (let first = 0; first < ids.length; first += TABLES_A_COMMIT) {
      const begunAt = performance.now();
      const some = ids.slice(first, first + TABLES_A_COMMIT);
      await this.#db.deleteFrom("game_tables").where("id", "in", some).execute();
      // SQLite's lock keeps no queue, so the server needs a gap in which to take it.
      await sleep(performance.now() - begunAt);
    }
  }

  /** The club outlasts its tables, so that work which was cut off can be asked for again. It may open more meanwhile. */
  async deleteClub(id: string): Promise<void> {
    const tables = this.#db.selectFrom("game_tables").select("id").where("club_id", "=", id);
    const deleteTables = async (): Promise<void> => this.deleteTables((await tables.execute()).map((each) => each.id));
    await deleteTables();
    await this.#db.deleteFrom("clubs").where("id", "=", id).execute();
    await deleteTables();
  }

  #players() {
    return this.#db.selectFrom("players").select(["id", "name", "portrait", "created_at", "banned_at"]);
  }
}
