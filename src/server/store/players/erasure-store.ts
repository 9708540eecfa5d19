// The players who are being erased. Each has a row until nothing is left of them, so that a crash only delays it.
import type { Kysely } from "kysely";
import type { Health } from "../health.ts";
import type { Schema } from "../schema.ts";
import { eraseName } from "./erase-name.ts";
import { revokeDevices } from "./player-store.ts";

export interface Erasure {
  playerId: string;
  dueAt: number;
  /** When the name was last found in a table, and taken out. */
  rewrittenAt: number | null;
}

/** Every method rejects with "unavailable" when the database fails. */
export class ErasureStore {
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
  }

  /** Deletes the player with their keys, codes and tokens, and notes that the rest is to follow. */
  begin(playerId: string, dueAt: number): Promise<void> {
    return this.#transaction(async (db) => {
      await revokeDevices(db, playerId);
      await db.deleteFrom("players").where("id", "=", playerId).execute();
      await db
        .insertInto("erasures")
        .values({ player_id: playerId, due_at: dueAt })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
  }

  async pending(): Promise<Erasure[]> {
    const rows = await this.#health.guard(this.#db.selectFrom("erasures").selectAll().execute());
    return rows.map(({ player_id, due_at, rewritten_at }) => ({
      playerId: player_id,
      dueAt: Number(due_at),
      rewrittenAt: rewritten_at === null ? null : Number(rewritten_at),
    }));
  }

  /** Takes a lease on the erasure. Returns false if another node has just taken it. */
  async claim({ playerId, dueAt }: Erasure, until: number): Promise<boolean> {
    const query = this.#db.updateTable("erasures").set({ due_at: until }).where("player_id", "=", playerId);
    return (await this.#health.guard(query.where("due_at", "=", dueAt).executeTakeFirstOrThrow())).numUpdatedRows > 0;
  }

  /** Removes the name, and returns whether it was anywhere in what is stored of the table. */
  eraseName(tableId: number, holders: ReadonlySet<string>): Promise<boolean> {
    return this.#transaction(async (db) => {
      // This locks the table's row. Otherwise two erasures at once would each write back the other's name.
      const locking = db.updateTable("game_tables").set(({ ref }) => ({ dealt: ref("dealt") }));
      await locking.where("id", "=", tableId).execute();
      return eraseName(db, tableId, holders);
    });
  }

  async rewritten(playerId: string, at: number, dueAt: number): Promise<void> {
    const query = this.#db.updateTable("erasures").set({ rewritten_at: at, due_at: dueAt });
    await this.#health.guard(query.where("player_id", "=", playerId).execute());
  }

  finish(playerId: string): Promise<void> {
    return this.#transaction(async (db) => {
      await db.deleteFrom("player_seats").where("player_id", "=", playerId).execute();
      await db.deleteFrom("erasures").where("player_id", "=", playerId).execute();
    });
  }

  #transaction<Result>(job: (db: Kysely<Schema>) => Promise<Result>): Promise<Result> {
    return this.#health.guard(this.#db.transaction().execute(job));
  }
}
