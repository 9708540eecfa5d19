// Erasing a player. Their keys are revoked at once. Every later step can be repeated, so any node can finish after a crash.
import type { Logger } from "pino";
import { after } from "../clock.ts";
import type { Clubs, Departures } from "../clubs/index.ts";
import { logFailure, skipFailure } from "../failures.ts";
import type { Rooms } from "../room/index.ts";
import type { Erasure, ErasureStore, PlayerSeat, SeatStore } from "../store/index.ts";

interface ErasuresServices {
  store: ErasureStore;
  seats: SeatStore;
  rooms: Rooms;
  clubs: Clubs;
  departures: Departures;
  logger: Logger;
  onRevoked(playerId: string): Promise<void>;
  /** Called when logs have been rewritten, so that other nodes reload their rooms. */
  onRewritten(playerId: string): void;
}

/** How long the other nodes leave an erasure to the node that began it. */
const LEASE = 5000;
/**
 * A room that has not reloaded its log yet can store the name again. So the erasure is repeated after this long, and is
 * finished once a repeat finds nothing.
 */
const RECHECK_AFTER = 30_000;
/** The longest that the player's request waits for the erasure. After that it continues in the background. */
const LONGEST_WAIT = 5000;
const SEATS_A_QUERY = 200;

export class Erasures {
  /** For each erasure, the `rewrittenAt` for which this node last reloaded its rooms. */
  #reloadedFor = new Map<string, number | null>();
  readonly #running = new Set<string>();
  readonly #services: ErasuresServices;

  constructor(services: ErasuresServices) {
    this.#services = services;
  }

  async erase(playerId: string): Promise<void> {
    await this.#services.store.begin(playerId, Date.now() + LEASE);
    // No later failure is reported, because it will be retried and the player has no key left to ask again with.
    await this.#services.onRevoked(playerId);
    await new Promise<void>((resolve) => {
      const cancel = after(LONGEST_WAIT, resolve);
      void this.#run(playerId, false).then(cancel).then(resolve);
    });
  }

  /** Reloads the rooms whose logs another node has rewritten, and continues the erasures that are due. */
  async attend(): Promise<void> {
    const { store, rooms } = this.#services;
    const pending = await store.pending();
    for (const { playerId, rewrittenAt } of pending) {
      if (rewrittenAt === null || rewrittenAt === this.#reloadedFor.get(playerId)) continue;
      for (const code of (await this.#tablesOf(playerId)).keys())
        await rooms.reload(code).catch((error) => this.#skipTable(error));
    }
    this.#reloadedFor = new Map(pending.map(({ playerId, rewrittenAt }) => [playerId, rewrittenAt]));
    for (const erasure of pending) {
      if (!this.#isDue(erasure) || !(await store.claim(erasure, Date.now() + LEASE))) continue;
      void this.#run(erasure.playerId, erasure.rewrittenAt !== null);
    }
  }

  /** A wait much longer than RECHECK_AFTER means that the system's clock was set back, so it counts as due. */
  #isDue({ playerId, dueAt }: Erasure): boolean {
    const wait = dueAt - Date.now();
    return !this.#running.has(playerId) && (wait <= 0 || wait > 2 * RECHECK_AFTER);
  }

  async #run(playerId: string, isRecheck: boolean): Promise<void> {
    const { store, clubs, departures, onRewritten } = this.#services;
    this.#running.add(playerId);
    try {
      await clubs.erase(playerId);
      let found = false;
      for (const seats of (await this.#tablesOf(playerId)).values()) {
        found = (await this.#eraseAt(seats)) || found;
        // SQLite's queries block the event loop, so moves get their turn between tables.
        await new Promise(setImmediate);
      }
      // Leaving can end a game, whose record is made from the room, so it comes after the rooms have the new name.
      await departures.leaveTables({ playerId, clubId: null });
      if (isRecheck && !found) return await store.finish(playerId);
      await store.rewritten(playerId, Date.now(), Date.now() + RECHECK_AFTER);
      onRewritten(playerId);
    } catch (error) {
      logFailure(this.#services.logger, error, "erasing failed");
    } finally {
      this.#running.delete(playerId);
    }
  }

  /** `seats` are all at one table. Returns whether the name was there. */
  async #eraseAt(seats: PlayerSeat[]): Promise<boolean> {
    const { store, rooms } = this.#services;
    const [{ id, code }] = seats;
    const found = await store.eraseName(id, new Set(seats.map(({ holder }) => holder)));
    if (found) await rooms.reload(code).catch((error) => this.#skipTable(error));
    return found;
  }

  /** The player's seats, by the code of their table. */
  async #tablesOf(playerId: string): Promise<Map<string, PlayerSeat[]>> {
    const tables = new Map<string, PlayerSeat[]>();
    for (let from = 0; ; from += SEATS_A_QUERY) {
      const page = await this.#services.seats.page(playerId, from, SEATS_A_QUERY);
      for (const seat of page) tables.set(seat.code, [...(tables.get(seat.code) ?? []), seat]);
      if (page.length < SEATS_A_QUERY) return tables;
    }
  }

  #skipTable(error: unknown): void {
    skipFailure(this.#services.logger, error, "erasing failed");
  }
}
