// Whose seat is whose. The commit that seats someone records it here, and a guest's seats can later pass to a player.
import { type Kysely, sql } from "kysely";
import { newId } from "../../../protocol/codes.ts";
import type { PlayedTable } from "../../../protocol/player-replies.ts";
import { PORTRAITS } from "../../../table/profile.ts";
import { playerOf } from "../../log/seat.ts";
import { holdersFrom, matchInPlay, type RoomState, seatOf } from "../../log/state.ts";
import type { Append, StoredTable } from "../change.ts";
import type { Health } from "../health.ts";
import type { Schema, Time } from "../schema.ts";
import { overRows } from "../values.ts";
import { type Identity, revokeDevices } from "./player-store.ts";
import type { ValidToken } from "./token-store.ts";

export interface PlayerSeat extends StoredTable {
  holder: string;
  club: string | null;
  openUntil: Time;
}

/** Every method rejects with "unavailable" when the database fails. */
export class SeatStore {
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
  }

  /** Every seat that a player has had at a table. */
  at(playerId: string, longCode: string): Promise<PlayerSeat[]> {
    return this.#health.guard(seatsOf(this.#db, playerId).where("long_code", "=", longCode).execute());
  }

  /** Seats at a lobby or a running game come first, newest first. */
  open(playerId: string, now: number, most: number): Promise<PlayerSeat[]> {
    const query = seatsOf(this.#db, playerId).where("open_until", ">", now);
    return this.#health.guard(query.orderBy("open_until", "desc").orderBy("table_id", "desc").limit(most).execute());
  }

  /** Oldest first. */
  page(playerId: string, from: number, most: number): Promise<PlayerSeat[]> {
    const query = seatsOf(this.#db, playerId).orderBy("table_id").orderBy("holder");
    return this.#health.guard(query.limit(most).offset(from).execute());
  }

  /** The games that were dealt to each of the seats. */
  async played(playerId: string, seats: PlayerSeat[]): Promise<PlayedTable[]> {
    if (seats.length === 0) return [];
    const query = this.#db
      .selectFrom("player_seats as seat")
      .innerJoin("game_players as dealt", (on) =>
        on.onRef("dealt.table_id", "=", "seat.table_id").onRef("dealt.key", "=", "seat.holder"),
      )
      .innerJoin("games", (on) =>
        on.onRef("games.table_id", "=", "dealt.table_id").onRef("games.entry", "=", "dealt.entry"),
      )
      .leftJoin("club_games as counted", (on) =>
        on.onRef("counted.table_id", "=", "games.table_id").onRef("counted.entry", "=", "games.entry"),
      )
      .select(["seat.table_id", "holder", "games.id", "counted.game"])
      .where("player_id", "=", playerId)
      .where(
        "seat.table_id",
        "in",
        seats.map(({ id }) => id),
      )
      .orderBy("games.entry");
    const rows = await this.#health.guard(query.execute());
    return seats.map(({ id, code, holder, club }) => {
      const games = rows.filter((row) => row.table_id === id && row.holder === holder);
      const results = games.flatMap(({ game }) => (game ? JSON.parse(game) : []));
      return { code, club, gameIds: games.map((game) => game.id), results };
    });
  }

  /** Moves a token's seat to a player, if it is a keyless guest's. `state` is the table's. */
  adopt({ playerId: guestId, tableId, holder }: ValidToken, state: RoomState, to: Identity): Promise<void> {
    return this.#transaction(async (db) => {
      if (!(await makeKeyless(db, guestId, "keyless-guest"))) return;
      await setOpenTimes(db, [[tableId, holder, openUntil(state, holder)]]);
      await moveSeats(db, guestId, to, { tableId, holder });
    });
  }

  /**
   * Moves a guest's seats to a player and revokes the guest's key. Returns the codes of the tables at which both sit.
   * Those seats stay the guest's, and their tokens keep working.
   */
  mergeGuest({ player: guest, deviceId }: Identity, to: Identity): Promise<string[]> {
    return this.#transaction(async (db) => {
      if (!(await makeKeyless(db, guest.id, "guest"))) return [];
      await db.updateTable("seat_tokens").set({ device_id: null }).where("device_id", "=", deviceId).execute();
      await revokeDevices(db, guest.id);
      await moveSeats(db, guest.id, to);
      // The page reads the guest's copy just before it asks for this, and sends the items on to the player's.
      await db.deleteFrom("sync_copies").where("player_id", "=", guest.id).execute();
      return (await seatsOf(db, guest.id).execute()).map(({ code }) => code);
    });
  }

  #transaction<Result>(job: (db: Kysely<Schema>) => Promise<Result>): Promise<Result> {
    return this.#health.guard(this.#db.transaction().execute(job));
  }
}

const seatsOf = (db: Kysely<Schema>, playerId: string) =>
  db
    .selectFrom("player_seats")
    .innerJoin("game_tables", "game_tables.id", "table_id")
    .select(["id", "long_code as code", "club_id as club", "holder", "open_until as openUntil"])
    .where("player_id", "=", playerId);

/** Locks the guest's row, and marks the guest as having no key. False if the player is not of that kind. */
async function makeKeyless(db: Kysely<Schema>, id: string, kind: "guest" | "keyless-guest"): Promise<boolean> {
  const query = db.updateTable("players").set({ kind: "keyless-guest" }).where("id", "=", id).where("kind", "=", kind);
  return (await query.executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

/**
 * Moves a keyless guest's seats, or only one of them, to a player, and their tokens to the player's device. A seat stays
 * behind if the player sits at its table too. A guest who is left with no seat expires later.
 */
async function moveSeats(
  db: Kysely<Schema>,
  guestId: string,
  { player, deviceId }: Identity,
  only?: { tableId: number; holder: string },
): Promise<void> {
  const isMoved = sql<boolean>`(table_id, holder) in (
    select table_id, holder from player_seats seat where player_id = ${guestId}
    ${only ? sql`and table_id = ${only.tableId} and holder = ${only.holder}` : sql``}
    and not (open_until > 0 and exists (select 1 from player_seats own
      where own.player_id = ${player.id} and own.table_id = seat.table_id and own.open_until > 0)))`;
  await db.updateTable("seat_tokens").set({ device_id: deviceId }).where(isMoved).execute();
  await db.updateTable("player_seats").set({ player_id: player.id }).where(isMoved).execute();
}

/** How long a seat counts as open while its table waits for a rematch. */
const REMATCH_LIFE = 7 * 86_400_000;

const isBetweenGames = (state: RoomState): boolean => state.match !== null && !matchInPlay(state);

function openUntil(state: RoomState, holder: string): number {
  if (seatOf(state, holder) === null) return 0;
  if (!isBetweenGames(state)) return Number.MAX_SAFE_INTEGER;
  return state.kind.hosted ? state.changedAt + REMATCH_LIFE : 0;
}

const SEAT = { table_id: "integer", holder: "text", open_until: "bigint" } as const;

const setOpenTimes = overRows(
  "seat",
  SEAT,
  `update player_seats set open_until = seat.open_until from seat
  where player_seats.table_id = seat.table_id and player_seats.holder = seat.holder`,
);

const insertNewSeats = overRows<{ table_id: number; holder: string; player_id: string }>(
  "seat",
  { ...SEAT, player_id: "text" },
  `insert into player_seats (table_id, holder, open_until, player_id)
  select table_id, holder, open_until, player_id from seat
  where not exists (select 1 from player_seats known where known.table_id = seat.table_id and known.holder = seat.holder)
  on conflict do nothing returning table_id, holder, player_id`,
);

const insertKeylessGuests = overRows(
  "guest",
  { id: "text", created_at: "bigint" },
  `insert into players (id, kind, name, portrait, created_at)
  select id, 'keyless-guest', '', '${PORTRAITS[0]}', created_at from guest`,
);

const insertKeylessTokens = overRows(
  "seat",
  { table_id: "integer", holder: "text" },
  `insert into seat_tokens (table_id, hash, holder)
  select table_id, holder, holder from seat where true on conflict do nothing`,
);

/** Brings `player_seats` up to date with new entries, inside their transaction. */
export async function noteSeats(db: Kysely<Schema>, made: Append[]): Promise<void> {
  const changes = made
    .filter(({ before, after }) => before.seats !== after.seats || isBetweenGames(before) !== isBetweenGames(after))
    .flatMap(({ tableId, before, after }) =>
      [...new Set([...holdersFrom(before, 0), ...holdersFrom(after, 0)])]
        .map((holder) => ({ tableId, holder, was: openUntil(before, holder), until: openUntil(after, holder) }))
        .filter(({ was, until }) => was !== until),
    );
  await setOpenTimes(
    db,
    changes.map(({ tableId, holder, until }) => [tableId, holder, until]),
  );
  const { rows: added } = await insertNewSeats(
    db,
    changes
      .filter(({ was }) => was === 0)
      .map(({ tableId, holder, until }) => [tableId, holder, until, playerOf(holder) ?? newId()]),
  );
  // The holder of a seat that is taken with only a name is its token's hash. Its guest and token share this commit.
  const keyless = added.filter(({ holder }) => playerOf(holder) === null);
  await insertKeylessGuests(
    db,
    keyless.map(({ player_id }) => [player_id, Date.now()]),
  );
  await insertKeylessTokens(
    db,
    keyless.map(({ table_id, holder }) => [table_id, holder]),
  );
}
