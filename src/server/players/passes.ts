// The connections that a key let in. Each is ended once its key is revoked, its player is banned or, at a club's table, its player is no member.
import type { PlayerStore } from "../store/index.ts";

/** What a connection was let in by. */
export interface Pass {
  playerId: string;
  deviceId: string;
  /** The club whose table it is at. A club sees to its own connections. */
  clubId: string | null;
}

export type Lapse = "signed-out" | "not-member";

const PASSES_A_QUERY = 250;

export class Passes {
  readonly #held = new Map<Pass, (why: Lapse) => void>();
  readonly #store: PlayerStore;

  constructor(store: PlayerStore) {
    this.#store = store;
  }

  /** Returns what to call when the connection ends by itself. */
  hold(pass: Pass, end: (why: Lapse) => void): () => void {
    this.#held.set(pass, end);
    return () => this.#held.delete(pass);
  }

  /** Compares passes with the database, which also finds what another node or another program has deleted. */
  async recheck(which: (pass: Pass) => boolean = () => true): Promise<void> {
    const passes = [...this.#held.keys()].filter(which);
    for (let first = 0; first < passes.length; first += PASSES_A_QUERY) {
      // SQLite answers without letting any move in.
      if (first > 0) await new Promise(setImmediate);
      await this.#check(passes.slice(first, first + PASSES_A_QUERY));
    }
  }

  async #check(passes: Pass[]): Promise<void> {
    const inClubs = passes.filter(({ clubId }) => clubId !== null);
    const distinct = (part: keyof Pass, some: Pass[]): string[] => [
      ...new Set(some.map((pass) => pass[part] as string)),
    ];
    // Memberships are read first, as an erased player loses their devices before their clubs.
    const memberships =
      inClubs.length === 0
        ? []
        : await this.#store.memberships(distinct("playerId", inClubs), distinct("clubId", inClubs));
    const members = new Set(memberships.map(({ playerId, clubId }) => `${playerId} ${clubId}`));
    const devices = await this.#store.welcome(distinct("deviceId", passes));
    for (const pass of passes) {
      if (!devices.has(pass.deviceId)) this.#end(pass, "signed-out");
      else if (pass.clubId !== null && !members.has(`${pass.playerId} ${pass.clubId}`)) this.#end(pass, "not-member");
    }
  }

  #end(pass: Pass, why: Lapse): void {
    const end = this.#held.get(pass);
    this.#held.delete(pass);
    end?.(why);
  }
}
