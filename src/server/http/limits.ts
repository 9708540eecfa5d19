// Limits on each address and connection. A game night of 200 behind one address stays below them all.
import { refusal } from "../../protocol/errors.ts";

interface Rate {
  /** How many are allowed at once, after a rest. */
  burst: number;
  perSecond: number;
}

export const RATES = {
  messages: { burst: 12_000, perSecond: 300 },
  tables: { burst: 150, perSecond: 1 / 6 },
  players: { burst: 600, perSecond: 1 / 10 },
  guests: { burst: 600, perSecond: 1 / 10 },
  clubs: { burst: 50, perSecond: 1 / 60 },
  wrongCodes: { burst: 300, perSecond: 1 / 2 },
  syncedKilobytes: { burst: 100_000, perSecond: 5 },
  syncMilliseconds: { burst: 30_000, perSecond: 150 },
  connectionMessages: { burst: 600, perSecond: 30 },
  connectionReactions: { burst: 10, perSecond: 1 },
} as const satisfies Record<string, Rate>;

export const MAX_CONNECTIONS = 2000;

/** A token bucket. */
class TokenBucket {
  #left: number;
  #at = performance.now();
  readonly #rate: Rate;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get isFull(): boolean {
    return this.#refill() === this.#rate.burst;
  }

  /** Throws "rate-limited" if there is not that much left. */
  spend(amount = 1): void {
    if (!this.trySpend(amount)) throw refusal("rate-limited");
  }

  trySpend(amount = 1): boolean {
    if (this.#refill() < amount) return false;
    this.#left -= amount;
    return true;
  }

  /** For work whose cost is known only afterwards. It may leave the bucket in debt. */
  charge(amount: number): void {
    this.#left = this.#refill() - amount;
  }

  refund(): void {
    this.#left++;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#at) / 1000) * this.#rate.perSecond);
    this.#at = now;
    return this.#left;
  }
}

class AddressLimits {
  connections = 0;
  readonly messages = new TokenBucket(RATES.messages);
  readonly tables = new TokenBucket(RATES.tables);
  readonly players = new TokenBucket(RATES.players);
  readonly guests = new TokenBucket(RATES.guests);
  readonly clubs = new TokenBucket(RATES.clubs);
  readonly wrongCodes = new TokenBucket(RATES.wrongCodes);
  readonly syncedKilobytes = new TokenBucket(RATES.syncedKilobytes);
  readonly syncMilliseconds = new TokenBucket(RATES.syncMilliseconds);
}

export interface ConnectionLimits {
  address: AddressLimits;
  messages: TokenBucket;
  reactions: TokenBucket;
}

export class Limits {
  readonly #addresses = new Map<string, AddressLimits>();
  readonly #maxConnections: number;

  constructor(maxConnections: number = MAX_CONNECTIONS) {
    this.#maxConnections = maxConnections;
  }

  of(from: string): AddressLimits {
    const address = this.#addresses.get(from) ?? new AddressLimits();
    this.#addresses.set(from, address);
    return address;
  }

  /** Counts a new connection, or throws "rate-limited". The caller lowers `address.connections` when it ends. */
  admit(from: string): ConnectionLimits {
    const address = this.of(from);
    address.messages.spend();
    if (address.connections >= this.#maxConnections) throw refusal("rate-limited");
    address.connections++;
    return {
      address,
      messages: new TokenBucket(RATES.connectionMessages),
      reactions: new TokenBucket(RATES.connectionReactions),
    };
  }

  dropIdle(): void {
    for (const [from, { connections, ...buckets }] of this.#addresses) {
      if (connections === 0 && Object.values(buckets).every(({ isFull }) => isFull)) this.#addresses.delete(from);
    }
  }
}
