// Subscriptions, and the notifications that wait for them, in the database.
import type { Expression, ExpressionBuilder, Kysely, SqlBool } from "kysely";
import type { PushSubscriptionData } from "../../../protocol/push-requests.ts";
import type { Health } from "../health.ts";
import type { Schema } from "../schema.ts";

/** A notification that has yet to be sent, and the device that it is for. */
export interface Pending {
  deviceId: string;
  playerId: string;
  subscription: PushSubscriptionData;
  language: string;
  /** Of the table or the club. */
  code: string;
  about: { kind: "turn"; holder: string } | { kind: "night"; clubId: string };
  at: number;
  dueAt: number;
  attempts: number;
}

/** The row, unless anything has changed it since it was read. That is what admits one of two nodes. */
const unchanged =
  ({ deviceId, code, at, dueAt, attempts }: Pending) =>
  (row: ExpressionBuilder<Schema, "notifications">): Expression<SqlBool> =>
    row.and({ device_id: deviceId, code, at, due_at: dueAt, attempts });

/** Every method rejects with "unavailable" when the database fails. */
export class PushStore {
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
  }

  /** The secret stored under a name. If there is none, the first node to make one decides. */
  async serverKey(name: string, make: () => Promise<string>): Promise<string> {
    const query = this.#db.selectFrom("server_keys").select("value").where("name", "=", name);
    const stored = await this.#health.guard(query.executeTakeFirst());
    if (stored) return stored.value;
    const insert = this.#db.insertInto("server_keys").values({ name, value: await make() });
    await this.#health.guard(insert.onConflict((conflict) => conflict.doNothing()).execute());
    return (await this.#health.guard(query.executeTakeFirstOrThrow())).value;
  }

  async isSubscribed(deviceId: string): Promise<boolean> {
    const query = this.#db.selectFrom("push_subscriptions").select("device_id").where("device_id", "=", deviceId);
    return (await this.#health.guard(query.execute())).length > 0;
  }

  /** A browser that another player has signed in to stops getting the first one's notifications. */
  subscribe(deviceId: string, { endpoint, keys }: PushSubscriptionData, language: string): Promise<void> {
    const fields = { endpoint, ...keys, language };
    const storing = this.#db.transaction().execute(async (db) => {
      await db
        .deleteFrom("push_subscriptions")
        .where("endpoint", "=", endpoint)
        .where("device_id", "!=", deviceId)
        .execute();
      await db
        .insertInto("push_subscriptions")
        .values({ device_id: deviceId, ...fields, paused_until: 0 })
        .onConflict((conflict) => conflict.column("device_id").doUpdateSet(fields))
        .execute();
    });
    return this.#health.guard(storing);
  }

  async unsubscribe(which: "device_id" | "endpoint", value: string): Promise<void> {
    await this.#health.guard(this.#db.deleteFrom("push_subscriptions").where(which, "=", value).execute());
  }

  async pause(endpoint: string, until: number): Promise<void> {
    const query = this.#db.updateTable("push_subscriptions").set({ paused_until: until });
    await this.#health.guard(query.where("endpoint", "=", endpoint).execute());
  }

  /** First tries come first, so that one failing service does not hold up the others. */
  async dueBy(time: number, most: number): Promise<Pending[]> {
    const query = this.#db
      .selectFrom("notifications")
      .innerJoin("push_subscriptions", "push_subscriptions.device_id", "notifications.device_id")
      .innerJoin("devices", "devices.id", "notifications.device_id")
      .selectAll("notifications")
      .select(["player_id", "endpoint", "p256dh", "auth", "push_subscriptions.language"])
      .where("due_at", "<=", time)
      .where("paused_until", "<=", time)
      .orderBy("attempts")
      .orderBy("due_at")
      .limit(most);
    return (await this.#health.guard(query.execute())).map((row) => ({
      deviceId: row.device_id,
      playerId: row.player_id,
      subscription: { endpoint: row.endpoint, keys: { p256dh: row.p256dh, auth: row.auth } },
      language: row.language,
      code: row.code,
      about: row.holder ? { kind: "turn", holder: row.holder } : { kind: "night", clubId: row.club_id as string },
      at: Number(row.at),
      dueAt: Number(row.due_at),
      attempts: row.attempts,
    }));
  }

  /** The notification as it then is, or null if another node has taken it, or its turn has passed. */
  async postpone(pending: Pending, dueAt: number, attempts = pending.attempts): Promise<Pending | null> {
    const query = this.#db.updateTable("notifications").set({ due_at: dueAt, attempts }).where(unchanged(pending));
    const { numUpdatedRows } = await this.#health.guard(query.executeTakeFirst());
    return numUpdatedRows > 0 ? { ...pending, dueAt, attempts } : null;
  }

  async finish(pending: Pending): Promise<void> {
    const finishing: Promise<unknown> =
      pending.about.kind === "turn"
        ? this.#db.updateTable("notifications").set({ due_at: null }).where(unchanged(pending)).execute()
        : this.#db.deleteFrom("notifications").where(unchanged(pending)).execute();
    await this.#health.guard(finishing);
  }

  /** The codes of the slow tables at which it is the turn of the device's player. */
  async waitingTurns(deviceId: string): Promise<string[]> {
    const query = this.#db
      .selectFrom("notifications")
      .select("code")
      .where("device_id", "=", deviceId)
      .where("table_id", "is not", null);
    return (await this.#health.guard(query.execute())).map(({ code }) => code);
  }
}
