// Web Push on one node: what devices ask of it, and sending to them.
import { ECDH } from "node:crypto";
import type { Logger } from "pino";
import { refusal } from "../../protocol/errors.ts";
import type { PushStatus, PushSubscriptionData } from "../../protocol/push-requests.ts";
import type { PushStore } from "../store/index.ts";
import type { Places } from "./content.ts";
import { allowedEndpoint } from "./post.ts";
import { PushSender } from "./sender.ts";
import { Vapid } from "./vapid.ts";

/** For tests alone: no flag or variable sets it. */
export interface PushTestOptions {
  /** The origin of a mock that takes the place of every push service. */
  origin: string;
  now(): number;
  /** Both in milliseconds. */
  every: number;
  timeout: number;
}

interface PushServices extends Places {
  store: PushStore;
  logger: Logger;
  publicUrl?: string;
  testOptions?: PushTestOptions;
}

export class Push {
  readonly sender: PushSender;
  /** How often the outbox is to be looked at, in milliseconds. */
  readonly every: number;
  readonly #store: PushStore;
  readonly #vapid: Vapid;
  readonly #allowed: (endpoint: string) => URL | null;

  constructor({ publicUrl, testOptions, ...services }: PushServices) {
    const { origin, now = () => Date.now(), every = 1000, timeout = 10_000 } = testOptions ?? {};
    this.every = every;
    this.#store = services.store;
    this.#vapid = new Vapid(services.store, publicUrl);
    this.#allowed = (endpoint) => allowedEndpoint(endpoint, origin);
    this.sender = new PushSender({ ...services, vapid: this.#vapid, allowed: this.#allowed, now, timeout });
  }

  async status(deviceId: string): Promise<PushStatus> {
    const { publicKey } = await this.#vapid.keys();
    return { serverKey: publicKey, subscribed: await this.#store.isSubscribed(deviceId) };
  }

  async subscribe(deviceId: string, subscription: PushSubscriptionData, language: string): Promise<void> {
    await this.#store.subscribe(deviceId, this.#checked(subscription), language);
  }

  async unsubscribe(deviceId: string): Promise<void> {
    await this.#store.unsubscribe("device_id", deviceId);
  }

  #checked({ endpoint, keys }: PushSubscriptionData): PushSubscriptionData {
    const url = this.#allowed(endpoint);
    if (!url) throw refusal("unknown-push-service");
    try {
      // It throws unless the key is a point on the curve.
      const p256dh = ECDH.convertKey(keys.p256dh, "prime256v1", "base64url", "base64url") as string;
      return { endpoint: url.href, keys: { p256dh, auth: keys.auth.replaceAll("=", "") } };
    } catch {
      throw refusal("bad-message");
    }
  }
}
