// The outbox of players who must leave their tables. The commit that ends a membership or bans a player adds a row, and
// the row is deleted once no seat is left. So a crash only delays a departure.
import type { Kysely } from "kysely";
import type { StoredTable } from "./change.ts";
import type { Health } from "./health.ts";
import type { Schema } from "./schema.ts";

export interface Departure {
  playerId: string;
  /** The club whose tables they leave. Null if they leave every table. */
  clubId: string | null;
}

interface PendingDeparture extends Departure {
  at: number;
}

const EVERY_TABLE = "all";
const MOST_READ = 100;

/** To be called inside the transaction that causes the departure. */
export async function postDeparture(db: Kysely<Schema>, { playerId, clubId }: Departure, at: number): Promise<void> {
  await db
    .insertInto("departures")
    .values({ player_id: playerId, scope: clubId ?? EVERY_TABLE, at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Every method rejects with "unavailable" when the database fails. */
export class DepartureStore {
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
  }

  async pending(): Promise<PendingDeparture[]> {
    const query = this.#db.selectFrom("departures").selectAll().orderBy("at").limit(MOST_READ);
    return (await this.#health.guard(query.execute())).map(({ player_id, scope, at }) => ({
      playerId: player_id,
      clubId: scope === EVERY_TABLE ? null : scope,
      at: Number(at),
    }));
  }

  /** Whether the player has since joined the club again, or had the ban lifted. */
  async isReversed({ playerId, clubId }: Departure): Promise<boolean> {
    const unbanned = this.#db
      .selectFrom("players")
      .select("id")
      .where("id", "=", playerId)
      .where("banned_at", "is", null);
    const memberships = this.#db.selectFrom("club_members").select("club_id as id").where("player_id", "=", playerId);
    const query = clubId === null ? unbanned : memberships.where("club_id", "=", clubId).where("current", "=", 1);
    return (await this.#health.guard(query.execute())).length > 0;
  }

  openSeats({ playerId, clubId }: Departure): Promise<{ code: string; holder: string }[]> {
    const query = this.#db
      .selectFrom("player_seats")
      .innerJoin("game_tables", "game_tables.id", "table_id")
      .select(["long_code as code", "holder"])
      .where("player_id", "=", playerId)
      .where("open_until", ">", 0)
      .$if(clubId !== null, (seats) => seats.where("club_id", "=", clubId))
      .orderBy("table_id");
    return this.#health.guard(query.execute());
  }

  /** Deletes a lobby, unless its log has grown past `length` entries: it may have been dealt meanwhile. */
  async deleteLobby({ id, code }: StoredTable, length: number): Promise<void> {
    const later = this.#db.selectFrom("game_entries").select("number").where("table_id", "=", id);
    const query = this.#db
      .deleteFrom("game_tables")
      .where("id", "=", id)
      .where("long_code", "=", code)
      .where(({ not, exists }) => not(exists(later.where("number", "=", length))));
    await this.#health.guard(query.execute());
  }

  async finish({ playerId, clubId, at }: PendingDeparture): Promise<void> {
    const theirs = this.#db.deleteFrom("departures").where("player_id", "=", playerId);
    const query = theirs.where("scope", "=", clubId ?? EVERY_TABLE).where("at", "=", at);
    await this.#health.guard(query.execute());
  }
}
