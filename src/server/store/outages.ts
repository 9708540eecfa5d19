// The stored account of when the service was down. A slow game is in no node's memory, so every node needs it.
import type { Kysely } from "kysely";
import { type Outage, ServiceClock } from "../clock.ts";
import type { Health } from "./health.ts";
import type { Schema } from "./schema.ts";

/** After a crash, the outage counts from the last heartbeat, so it is overestimated by at most this. */
export const HEARTBEAT_EVERY = 30_000;
/** Longer than any game may take. */
const KEPT_FOR = 365 * 86_400_000;

/** Keeps one node's clock and the database in step. */
export class Outages {
  readonly clock: ServiceClock;
  /** The end of each stored outage that the clock has been given, by its start. Null until they are first read. */
  #known: Map<number, number> | null = null;
  /** On the steady clock. */
  #lastHeartbeat = Number.NEGATIVE_INFINITY;
  #isReachable = true;
  readonly #db: Kysely<Schema>;
  readonly #health: Health;

  constructor(db: Kysely<Schema>, health: Health) {
    this.#db = db;
    this.#health = health;
    this.clock = new ServiceClock({ isDown: () => health.isFailing || this.#known === null || !this.#isReachable });
  }

  /** The service is also down for as long as players have no way to reach it. */
  setReachable(isReachable: boolean): void {
    this.#isReachable = isReachable;
    this.clock.now();
  }

  /** To be called at the start, and then every second. */
  async sync(): Promise<void> {
    if (this.#health.isFailing && (await this.#health.problem())) return;
    // The outage is stored whole once it ends. With no heartbeat meanwhile, a restart counts it too.
    if (this.#known && !this.#isReachable) return;
    await this.#health.guard(this.#known ? this.#exchange(this.#known) : this.#start());
  }

  /** Notes that the service is running. */
  async heartbeat(): Promise<void> {
    await this.#db.updateTable("detonator").set({ alive_at: Date.now() }).execute();
    this.#lastHeartbeat = performance.now();
  }

  async #start(): Promise<void> {
    const { alive_at } = await this.#db.selectFrom("detonator").select("alive_at").executeTakeFirstOrThrow();
    const now = Date.now();
    // What lies in the future was stored while the system's time was wrong, and would be counted afresh at every start.
    await this.#db
      .deleteFrom("outages")
      .where((outage) => outage.or([outage("ended", "<", now - KEPT_FOR), outage("began", ">", now)]))
      .execute();
    await this.#db.updateTable("outages").set({ ended: now }).where("ended", ">", now).execute();
    const known = new Map<number, number>();
    if (alive_at !== null) await this.#save([{ began: Math.min(Number(alive_at), now), ended: now }]);
    await this.#exchange(known, 0);
    this.#known = known;
  }

  async #exchange(known: Map<number, number>, endedAfter = Date.now() - 2 * HEARTBEAT_EVERY): Promise<void> {
    // Reading the clock makes it notice an outage that has just ended, so that the outage is stored now.
    this.clock.now();
    await this.clock.saveOutages(async (outages) => {
      await this.#save(outages);
      for (const { began, ended } of outages) known.set(began, ended);
    });
    if (performance.now() - this.#lastHeartbeat >= HEARTBEAT_EVERY) await this.heartbeat();
    for (const row of await this.#db.selectFrom("outages").selectAll().where("ended", ">", endedAfter).execute()) {
      const [began, ended] = [Number(row.began), Number(row.ended)];
      if (known.get(began) !== ended) this.clock.addOutage({ began, ended });
      known.set(began, ended);
    }
  }

  async #save(outages: Outage[]): Promise<void> {
    for (const { began, ended } of outages) {
      await this.#db
        .insertInto("outages")
        .values({ began, ended })
        .onConflict((conflict) => conflict.column("began").doUpdateSet({ ended }).where("outages.ended", "<", ended))
        .execute();
    }
  }
}
