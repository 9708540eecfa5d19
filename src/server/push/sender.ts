// Takes notifications out of the outbox as they fall due. Any node may, and the database admits one.
import type { Logger } from "pino";
import { OnlineError } from "../../protocol/errors.ts";
import { tableAddress } from "../../protocol/push-message.ts";
import { pushed } from "../diagnostics.ts";
import { type Pending, type PushStore, TURN_DELAY } from "../store/index.ts";
import { contentOf, isConnected, type Places } from "./content.ts";
import { type Outcome, post } from "./post.ts";
import type { Vapid } from "./vapid.ts";

export interface PushSenderServices extends Places {
  store: PushStore;
  vapid: Vapid;
  logger: Logger;
  allowed(endpoint: string): URL | null;
  /** Milliseconds since 1970. */
  now(): number;
  /** For a push service's answer, in milliseconds. */
  timeout: number;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** How long each kind is worth delivering, and whether it should wake a phone that is saving power. */
const KINDS = {
  turn: { life: 3 * DAY, urgency: "normal" },
  night: { life: 30 * MINUTE, urgency: "high" },
} as const;

const AT_ONCE = 16;
const BATCH = 100;
/** A push service takes at most 4 kB. */
const MOST_TURNS_LISTED = 100;
/** A notification that a node has claimed, and not finished with by then, is claimed again. */
const LEASE = MINUTE;
/** The pause doubles with each failure. */
const BACK_OFF = { first: 10_000, longest: 60 * MINUTE };
const LOOK_AHEAD = { time: 3000, most: 5000 };

export class PushSender {
  #closed = false;
  #sending: Promise<unknown> = Promise.resolve();
  readonly #services: PushSenderServices;

  constructor(services: PushSenderServices) {
    this.#services = services;
  }

  async sendDue(): Promise<void> {
    const { store, now } = this.#services;
    while (!this.#closed) {
      const due = await store.dueBy(now(), BATCH);
      const queue = due.values();
      const work = async (): Promise<void> => {
        for (const pending of queue) if (!this.#closed) await this.#attend(pending);
      };
      const sending = Promise.allSettled(Array.from({ length: AT_ONCE }, work));
      this.#sending = sending;
      for (const result of await sending) if (result.status === "rejected") throw result.reason;
      if (due.length < BATCH) return;
    }
  }

  /** Each node holds back what is nearly due for its own players, so that no other needs to know where they are. */
  async postponeForConnected(): Promise<void> {
    const { store, now } = this.#services;
    for (const pending of await store.dueBy(now() + LOOK_AHEAD.time, LOOK_AHEAD.most)) {
      if (isConnected(pending, this.#services)) await this.#spare(pending);
    }
  }

  /** Waits for what is on its way, which would otherwise be sent again. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#sending;
  }

  /** A turn is only put off: a phone that has been pocketed seems to be at the table for a while. */
  async #spare(pending: Pending): Promise<void> {
    const { store, now } = this.#services;
    if (pending.about.kind === "turn") await store.postpone(pending, now() + TURN_DELAY);
    else await store.finish(pending);
  }

  async #attend(pending: Pending): Promise<void> {
    const { store, logger, now } = this.#services;
    // SQLite answers without letting any move in.
    await new Promise(setImmediate);
    if (isConnected(pending, this.#services)) return this.#spare(pending);
    const claimed = await store.postpone(pending, now() + LEASE, pending.attempts + 1);
    if (!claimed) return;
    try {
      await this.#settle(claimed, await this.#send(claimed));
    } catch (err) {
      if (err instanceof OnlineError) throw err;
      logger.error({ err }, "notification failed");
      await store.finish(claimed);
    }
  }

  /** Null if there was nothing to send. */
  async #send(pending: Pending): Promise<Outcome | null> {
    const { store, vapid, logger, allowed, now, timeout } = this.#services;
    const { endpoint, keys } = pending.subscription;
    const url = allowed(endpoint);
    if (!url) return { kind: "gone", status: null, retryAfter: 0 };
    const { life, urgency } = KINDS[pending.about.kind];
    const ttl = Math.floor((pending.at + life - now()) / 1000);
    const news = ttl > 0 && (await contentOf(pending, this.#services));
    if (!news) return null;
    const turns = await store.waitingTurns(pending.deviceId);
    const message = {
      ...news,
      badge: turns.length + (pending.about.kind === "night" ? 1 : 0),
      ...(turns.length <= MOST_TURNS_LISTED && { turns: turns.map(tableAddress) }),
    };
    const authorization = await vapid.authorization(url.origin);
    const outcome = await post({ url, keys, authorization, message, ttl, urgency }, timeout);
    const { kind, status } = outcome;
    pushed.publish(kind);
    // The endpoint's path is the secret, and its host only says which service it is.
    if (kind === "refused" || kind === "retry") logger.warn({ service: url.hostname, status }, "push not taken");
    return outcome;
  }

  async #settle(pending: Pending, outcome: Outcome | null): Promise<void> {
    const { store, now } = this.#services;
    const { endpoint } = pending.subscription;
    // By its endpoint, as the device may have subscribed afresh meanwhile.
    if (outcome?.kind === "gone") return store.unsubscribe("endpoint", endpoint);
    if (outcome?.kind !== "retry") return store.finish(pending);
    if (outcome.retryAfter > 0) await store.pause(endpoint, now() + Math.min(outcome.retryAfter, DAY));
    await store.postpone(pending, now() + Math.min(BACK_OFF.first * 2 ** (pending.attempts - 1), BACK_OFF.longest));
  }
}
