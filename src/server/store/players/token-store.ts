// Seat tokens in the database: which seat each one opens, and whether it is still valid.
import type { Kysely } from "kysely";
import type { Health } from "../health.ts";
import type { Schema } from "../schema.ts";
import { overRows } from "../values.ts";

export interface SeatToken {
  tableId: number;
  hash: string;
  holder: string;
  /** Null for the token of a seat that was taken with only a name. */
  deviceId: string | null;
}

/** A valid token, with the player whose seat it opens. The seat may have been left or freed since. */
export interface ValidToken extends SeatToken {
  playerId: string;
}

/**
 * A token is valid while its seat's player exists and is not banned, its device is still that player's and, at a club's
 * table, the player is a member. The device is checked because a tool that ignores foreign keys can leave tokens behind.
 */
const FROM_VALID_TOKENS = `from seat_tokens token
  join player_seats seat on seat.table_id = token.table_id and seat.holder = token.holder
  join players on players.id = seat.player_id
  join game_tables on game_tables.id = token.table_id
  where players.banned_at is null
    and (token.device_id is null or exists
      (select 1 from devices where devices.id = token.device_id and devices.player_id = players.id))
    and (game_tables.club_id is null or exists (select 1 from club_members
      where club_members.club_id = game_tables.club_id and club_members.player_id = players.id and club_members.current = 1))`;

const selectValid = overRows<Omit<ValidToken, "tableId" | "hash">>(
  "asked",
  { table_id: "integer", hash: "text" },
  `select token.holder, token.device_id as "deviceId", players.id as "playerId" ${FROM_VALID_TOKENS}
    and (token.table_id, token.hash) = (select table_id, hash from asked)`,
);

const selectRevoked = overRows<{ place: number }>(
  "asked",
  { place: "integer", table_id: "integer", hash: "text", holder: "text" },
  `select asked.place from asked
  where exists (select 1 from player_seats where table_id = asked.table_id and holder = asked.holder)
    and not exists (select 1 ${FROM_VALID_TOKENS} and token.table_id = asked.table_id and token.hash = asked.hash)`,
);

const MAX_BATCH = 250;

// A table or a device that has been deleted meanwhile is skipped, so that it does not fail the rest of the batch.
const insertTokens = overRows(
  "issued",
  { table_id: "integer", hash: "text", holder: "text", device_id: "text" },
  `insert into seat_tokens (table_id, hash, holder, device_id)
  select table_id, hash, holder, device_id from issued
  where table_id in (select id from game_tables)
    and exists (select 1 from devices where devices.id = issued.device_id)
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

  /** Stores a device's token. A whole club sits down at once, so many tokens share a commit. */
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

  /** Null unless the token is valid. */
  async find(tableId: number, hash: string): Promise<ValidToken | null> {
    const [found] = (await this.#health.guard(selectValid(this.#db, [[tableId, hash]]))).rows;
    return found ? { ...found, tableId, hash } : null;
  }

  /** Those that no longer open their seat. A token whose table has been deleted or rolled back is not among them. */
  async revoked(tokens: SeatToken[]): Promise<Set<SeatToken>> {
    const asked = tokens.map(({ tableId, hash, holder }, place) => [place, tableId, hash, holder]);
    const { rows } = await this.#health.guard(selectRevoked(this.#db, asked));
    return new Set(rows.map(({ place }) => tokens[place]));
  }

  #commit(tokens: Map<string, SeatToken>): Promise<unknown> {
    if (this.#batch?.tokens === tokens) this.#batch = null;
    // Every node sorts the rows in the same way, so that two batches cannot deadlock.
    const rows = [...tokens.values()]
      .sort((one, other) => (one.hash < other.hash ? -1 : 1))
      .map(({ tableId, hash, holder, deviceId }) => [tableId, hash, holder, deviceId]);
    const insert = (): Promise<unknown> => this.#db.transaction().execute((db) => insertTokens(db, rows));
    // A foreign key fails if a device is revoked during the statement. The second attempt skips that device.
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
