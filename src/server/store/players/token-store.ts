// Seat tokens that stand for another holder: those issued under a key, and those of a seat that was handed over.
import type { Kysely } from "kysely";
import type { Health } from "../health.ts";
import type { Schema } from "../schema.ts";
import { overRows } from "../values.ts";

export interface SeatToken {
  tableId: number;
  hash: string;
  holder: string;
  /** Null for a token that was issued under no key. */
  deviceId: string | null;
}

const MAX_BATCH = 250;

// A table or a device that has gone meanwhile must not fail the others in the batch, nor a ban be outrun.
const insertTokens = overRows(
  "issued",
  { table_id: "integer", hash: "text", holder: "text", device_id: "text" },
  `insert into seat_tokens (table_id, hash, holder, device_id)
  select table_id, hash, holder, device_id from issued
  where table_id in (select id from game_tables)
    and exists (select 1 from devices join players on players.id = player_id
      where devices.id = issued.device_id and banned_at is null)
  on conflict (table_id, hash) do update set holder = excluded.holder where seat_tokens.holder <> excluded.holder`,
);

/** Every method rejects with "unavailable" when the database fails. */
export class TokenStore {
  /** The tokens that will share the next commit, by hash. */
  #batch: { tokens: Map<string, SeatToken>; stored: Promise<unknown> } | null = null;
  #lastCommit: Promise<unknown> = Promise.resolve();
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
  }

  /** Stores a token that was derived from a key. A whole club sits down at once, so many share a commit. */
  async issue(token: SeatToken): Promise<void> {
    if (!this.#batch || this.#batch.tokens.size >= MAX_BATCH) {
      const tokens = new Map<string, SeatToken>();
      const stored = this.#lastCommit.then(() => new Promise(setImmediate)).then(() => this.#commit(tokens));
      this.#lastCommit = stored.catch(() => {});
      this.#batch = { tokens, stored };
    }
    this.#batch.tokens.set(token.hash, token);
    await this.#batch.stored;
  }

  /** Null unless the token is good. At a club's table, it is good only while its player is a member. */
  async find(tableId: number, hash: string): Promise<(SeatToken & { playerId: string | null }) | null> {
    const query = this.#db
      .selectFrom("seat_tokens")
      .innerJoin("game_tables", "game_tables.id", "table_id")
      .leftJoin("devices", "devices.id", "device_id")
      .leftJoin("club_members as member", (on) =>
        on.onRef("member.club_id", "=", "game_tables.club_id").onRef("member.player_id", "=", "devices.player_id"),
      )
      .select(["holder", "device_id as deviceId", "devices.player_id as playerId"])
      .where("table_id", "=", tableId)
      .where("hash", "=", hash)
      .where((row) => row.or([row("game_tables.club_id", "is", null), row("member.current", "=", 1)]))
      // A tool that ignores foreign keys can delete a device and leave its tokens.
      .where((row) => row.or([row("device_id", "is", null), row("devices.id", "is not", null)]));
    const found = await this.#health.guard(query.executeTakeFirst());
    return found ? { ...found, tableId, hash } : null;
  }

  #commit(tokens: Map<string, SeatToken>): Promise<unknown> {
    if (this.#batch?.tokens === tokens) this.#batch = null;
    // In one order on every node, so that two batches cannot deadlock.
    const rows = [...tokens.values()]
      .sort((one, other) => (one.hash < other.hash ? -1 : 1))
      .map(({ tableId, hash, holder, deviceId }) => [tableId, hash, holder, deviceId]);
    const insert = (): Promise<unknown> => this.#db.transaction().execute((db) => insertTokens(db, rows));
    // A device was revoked during the statement, and the next one will not see it.
    return this.#health.guard(insert().catch((error) => (error.code === "23503" ? insert() : Promise.reject(error))));
  }
}

/** Voids the tokens that a player's keys were given at a club's tables, inside the transaction of their departure. */
export async function voidClubTokens(db: Kysely<Schema>, clubId: string, playerId: string): Promise<void> {
  await db
    .deleteFrom("seat_tokens")
    .where("device_id", "in", db.selectFrom("devices").select("id").where("player_id", "=", playerId))
    .where(({ exists, selectFrom }) =>
      exists(selectFrom("game_tables").select("id").whereRef("id", "=", "table_id").where("club_id", "=", clubId)),
    )
    .execute();
}
