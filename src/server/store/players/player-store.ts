// Players and their devices in the database.
import { type Kysely, sql } from "kysely";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Account, Device, Subscribed } from "../../../protocol/player-replies.ts";
import type { Portrait, Profile } from "../../../table/profile.ts";
import type { Health } from "../health.ts";
import type { PlayerKind, Schema } from "../schema.ts";

/** Who a key belongs to. */
export interface Identity {
  player: Profile;
  deviceId: string;
  banned: boolean;
  /** The player has no profile yet, and `player.name` is empty. */
  isGuest: boolean;
}

export type NewDevice = Omit<Schema["devices"], "player_id">;

const GUESTS_A_QUERY = 2000;

/** Whether the device was added or, if not, why. */
type SignIn = "added" | "no-such-code" | "too-many-devices";

/** Every method rejects with "unavailable" when the database fails. */
export class PlayerStore {
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
  }

  async find(keyHash: string): Promise<Identity | null> {
    const query = this.#db
      .selectFrom("devices")
      .innerJoin("players", "players.id", "player_id")
      .select(["devices.id as deviceId", "players.id", "kind", "name", "portrait", "banned_at"])
      .where("key_hash", "=", keyHash);
    const row = await this.#health.guard(query.executeTakeFirst());
    if (!row) return null;
    const player = { id: row.id, name: row.name, portrait: row.portrait as Portrait };
    return { deviceId: row.deviceId, player, banned: row.banned_at !== null, isGuest: row.kind !== "profile" };
  }

  async isRevoked(keyHash: string): Promise<boolean> {
    const query = this.#db.selectFrom("revoked_keys").select("hash").where("hash", "=", keyHash);
    return (await this.#health.guard(query.executeTakeFirst())) !== undefined;
  }

  async count(kind: PlayerKind): Promise<number> {
    const query = this.#db
      .selectFrom("players")
      .select(({ fn }) => fn.countAll().as("count"))
      .where("kind", "=", kind);
    return Number((await this.#health.guard(query.executeTakeFirstOrThrow())).count);
  }

  /** Does nothing if the key has been stored meanwhile. */
  create(kind: PlayerKind, profile: Profile, device: NewDevice): Promise<void> {
    return this.#transaction(async (db) => {
      await db
        .insertInto("players")
        .values({ ...profile, kind, created_at: device.created_at })
        .execute();
      if (!(await addDevice(db, profile.id, device)))
        await db.deleteFrom("players").where("id", "=", profile.id).execute();
    });
  }

  async update(
    id: string,
    change: Partial<Pick<Schema["players"], "kind" | "name" | "portrait" | "recovery_hash" | "recovery_device">>,
  ): Promise<void> {
    await this.#health.guard(this.#db.updateTable("players").set(change).where("id", "=", id).execute());
  }

  /** Undefined once the player has been erased. Devices are oldest first. */
  account(
    id: string,
  ): Promise<
    (Pick<Account, "createdAt" | "bannedAt" | "hasRecoveryCode"> & { devices: Omit<Device, "current">[] }) | undefined
  > {
    const reading = async () => {
      const player = await this.#db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
      const devices = await devicesOf(this.#db, id);
      return (
        player && {
          createdAt: Number(player.created_at),
          bannedAt: player.banned_at === null ? null : Number(player.banned_at),
          hasRecoveryCode: player.recovery_hash !== null,
          devices: devices.map(({ id, label, created_at }) => ({
            id,
            label,
            createdAt: Number(created_at),
            madeRecoveryCode: id === player.recovery_device,
          })),
        }
      );
    };
    return this.#health.guard(reading());
  }

  /** Where each of the player's devices is sent notifications, by the device's id. */
  async subscriptions(playerId: string): Promise<Map<string, Subscribed>> {
    const query = this.#db
      .selectFrom("push_subscriptions")
      .innerJoin("devices", "devices.id", "device_id")
      .select(["device_id", "endpoint", "language"])
      .where("player_id", "=", playerId);
    return new Map((await this.#health.guard(query.execute())).map(({ device_id, ...where }) => [device_id, where]));
  }

  /** The new code replaces the one that the device showed before. */
  async setPairingCode(deviceId: string, hash: string, expiresAt: number): Promise<void> {
    const code = { hash, expires_at: expiresAt };
    const query = this.#db
      .insertInto("pairing_codes")
      .values({ device_id: deviceId, ...code })
      .onConflict((conflict) => conflict.column("device_id").doUpdateSet(code));
    await this.#health.guard(query.execute());
  }

  /** Uses the code up, unless the device is refused. */
  pair(codeHash: string, device: NewDevice): Promise<SignIn> {
    return this.#transaction(async (db) => {
      const shown = await db
        .selectFrom("pairing_codes")
        .innerJoin("devices", "devices.id", "device_id")
        .select("player_id")
        .where("hash", "=", codeHash)
        .where("expires_at", ">", device.created_at)
        .executeTakeFirst();
      if (!shown || !(await lockPlayer(db, "id", shown.player_id))) return "no-such-code";
      if ((await devicesOf(db, shown.player_id)).length >= LIMITS.devicesOfPlayer) return "too-many-devices";
      const used = await db.deleteFrom("pairing_codes").where("hash", "=", codeHash).executeTakeFirstOrThrow();
      return used.numDeletedRows && (await addDevice(db, shown.player_id, device)) ? "added" : "no-such-code";
    });
  }

  /** Someone who recovers may have no device left to revoke another from, so at the limit the oldest is removed. */
  recover(codeHash: string, device: NewDevice): Promise<SignIn> {
    return this.#transaction(async (db) => {
      const id = await lockPlayer(db, "recovery_hash", codeHash);
      if (!id) return "no-such-code";
      const devices = await devicesOf(db, id);
      if ((await addDevice(db, id, device)) && devices.length >= LIMITS.devicesOfPlayer) {
        // It was not signed out by anyone, so its key is only forgotten, and the device keeps its games.
        await db.deleteFrom("devices").where("id", "=", devices[0].id).execute();
      }
      return "added";
    });
  }

  /** A recovery code that the device made stops working too, unless the device is signing itself out. */
  revoke({ player, deviceId: asker }: Identity, deviceId: string): Promise<void> {
    return this.#transaction(async (db) => {
      if (!(await revokeDevices(db, player.id, deviceId))) return;
      // Seats that were adopted before version 6 have tokens on no known device, so this one may hold them.
      const seats = db.selectFrom("player_seats").select(["table_id", "holder"]).where("player_id", "=", player.id);
      // With a plain `is null`, SQLite would use the index of devices and read every keyless token on the server.
      const unbound = sql<boolean>`(table_id, holder) in ${seats} and coalesce(device_id, '') = ''`;
      await db.deleteFrom("seat_tokens").where(unbound).execute();
      if (deviceId === asker) return;
      await db
        .updateTable("players")
        .set({ recovery_hash: null, recovery_device: null })
        .where("id", "=", player.id)
        .where("recovery_device", "=", deviceId)
        .execute();
    });
  }

  /** Those of the devices that still exist, and whose player is not banned. */
  async activeDevices(deviceIds: string[]): Promise<Set<string>> {
    const query = this.#db
      .selectFrom("devices")
      .innerJoin("players", "players.id", "player_id")
      .select("devices.id")
      .where("devices.id", "in", deviceIds)
      .where("banned_at", "is", null);
    return new Set((await this.#health.guard(query.execute())).map(({ id }) => id));
  }

  /** Which of these players are in which of these clubs. */
  memberships(playerIds: string[], clubIds: string[]): Promise<{ playerId: string; clubId: string }[]> {
    const query = this.#db
      .selectFrom("club_members")
      .select(["player_id as playerId", "club_id as clubId"])
      .where("player_id", "in", playerIds)
      .where("club_id", "in", clubIds)
      .where("current", "=", 1);
    return this.#health.guard(query.execute());
  }

  /** Deletes expired pairing codes, and forgets the keys that were revoked before a time. */
  async expire(now: number, revokedBefore: number): Promise<void> {
    await this.#health.guard(this.#db.deleteFrom("pairing_codes").where("expires_at", "<=", now).execute());
    await this.#health.guard(this.#db.deleteFrom("revoked_keys").where("revoked_at", "<", revokedBefore).execute());
  }

  /** Deletes the guests who were made before a time, and have neither a table nor a copy of their progress. */
  async expireGuests(createdBefore: number): Promise<void> {
    for (const kind of ["guest", "keyless-guest"] as const) {
      for (let after = ""; ; ) {
        const page = this.#db.selectFrom("players").select("id").where("kind", "=", kind).where("id", ">", after);
        const guests = await this.#health.guard(page.orderBy("id").limit(GUESTS_A_QUERY).execute());
        if (guests.length === 0) break;
        const last = guests[guests.length - 1].id;
        const deleting = this.#db
          .deleteFrom("players")
          .where("kind", "=", kind)
          .where("id", ">", after)
          .where("id", "<=", last)
          .where("created_at", "<", createdBefore)
          .where(sql<boolean>`not exists (select 1 from player_seats where player_id = players.id)`)
          .where(sql<boolean>`not exists (select 1 from sync_copies where player_id = players.id)`);
        await this.#health.guard(deleting.execute());
        after = last;
        // SQLite's queries block the event loop, so moves get their turn between pages.
        await new Promise(setImmediate);
      }
    }
  }

  #transaction<Result>(job: (db: Kysely<Schema>) => Promise<Result>): Promise<Result> {
    return this.#health.guard(this.#db.transaction().execute(job));
  }
}

const devicesOf = (db: Kysely<Schema>, playerId: string) =>
  db
    .selectFrom("devices")
    .select(["id", "label", "created_at"])
    .where("player_id", "=", playerId)
    .orderBy("created_at")
    .orderBy("id")
    .execute();

/**
 * Deletes one of a player's devices, or else all of them, with their tokens and codes, and records their keys as revoked.
 * Returns whether there was any. It is called inside a transaction.
 */
export async function revokeDevices(db: Kysely<Schema>, playerId: string, deviceId?: string): Promise<boolean> {
  const devices = await db
    .deleteFrom("devices")
    .where("player_id", "=", playerId)
    .$if(deviceId !== undefined, (query) => query.where("id", "=", deviceId as string))
    .returning("key_hash")
    .execute();
  if (devices.length === 0) return false;
  await db
    .insertInto("revoked_keys")
    .values(devices.map(({ key_hash }) => ({ hash: key_hash, revoked_at: Date.now() })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

/** False if the key is taken. */
async function addDevice(db: Kysely<Schema>, playerId: string, device: NewDevice): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("devices")
    .values({ ...device, player_id: playerId })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Locks a player's row and returns their id. SQLite has no `for update`, so it uses a write that changes nothing. */
async function lockPlayer(
  db: Kysely<Schema>,
  column: "id" | "recovery_hash",
  value: string,
): Promise<string | undefined> {
  const locking = db.updateTable("players").set(({ ref }) => ({ created_at: ref("created_at") }));
  return (await locking.where(column, "=", value).returning("id").executeTakeFirst())?.id;
}
