// Erasing a player. Their keys go at once. All else can be done again, and any node takes it on after a crash.
import type { Logger } from "pino";
import { OnlineError } from "../../protocol/errors.ts";
import { after } from "../clock.ts";
import type { Clubs, Departures } from "../clubs/index.ts";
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
  /** Logs have been rewritten, so other nodes have rooms to read again. */
  onRewritten(playerId: string): void;
}

/** Work that one node has begun is left to it for this long. */
const LEASE = 5000;
/**
 * A room that has yet to read its log again can store the name anew. So the work is done once more after this long, and
 * is over when that finds nothing.
 */
const SETTLE = 30_000;
/** How long the player is kept waiting for the rest to be done. */
const LONGEST_WAIT = 5000;
const SEATS_A_QUERY = 200;

export class Erasures {
  /** For each erasure, the rewriting after which this node last read its rooms again. */
  #followed = new Map<string, number | null>();
  readonly #atWork = new Set<string>();
  readonly #services: ErasuresServices;

  constructor(services: ErasuresServices) {
    this.#services = services;
  }

  async erase(playerId: string): Promise<void> {
    await this.#services.store.begin(playerId, Date.now() + LEASE);
    // From here on nothing can fail for good, and the player has no key to ask again with.
    await this.#services.onRevoked(playerId);
    await new Promise<void>((resolve) => {
      const cancel = after(LONGEST_WAIT, resolve);
      void this.#work(playerId, false).then(cancel).then(resolve);
    });
  }

  /** Reads again the rooms whose logs another node has rewritten, and takes on the work that is due. */
  async attend(): Promise<void> {
    const { store, rooms } = this.#services;
    const pending = await store.pending();
    for (const { playerId, rewrittenAt } of pending) {
      if (rewrittenAt === null || rewrittenAt === this.#followed.get(playerId)) continue;
      for (const code of (await this.#tablesOf(playerId)).keys())
        await rooms.reload(code).catch((error) => this.#passOver(error));
    }
    this.#followed = new Map(pending.map(({ playerId, rewrittenAt }) => [playerId, rewrittenAt]));
    for (const erasure of pending) {
      if (!this.#isDue(erasure) || !(await store.claim(erasure, Date.now() + LEASE))) continue;
      void this.#work(erasure.playerId, erasure.rewrittenAt !== null);
    }
  }

  /** Nothing is put off for longer than SETTLE, unless the system's time was set back. */
  #isDue({ playerId, dueAt }: Erasure): boolean {
    const wait = dueAt - Date.now();
    return !this.#atWork.has(playerId) && (wait <= 0 || wait > 2 * SETTLE);
  }

  async #work(playerId: string, settled: boolean): Promise<void> {
    const { store, clubs, departures, onRewritten } = this.#services;
    this.#atWork.add(playerId);
    try {
      await clubs.erase(playerId);
      let found = false;
      for (const seats of (await this.#tablesOf(playerId)).values()) {
        found = (await this.#eraseAt(seats)) || found;
        // SQLite answers without letting any move in.
        await new Promise(setImmediate);
      }
      // Leaving can end a game, whose record is made from the room, so it comes after the rooms have the new name.
      await departures.leaveTables({ playerId, clubId: null });
      if (settled && !found) return await store.finish(playerId);
      await store.rewritten(playerId, Date.now(), Date.now() + SETTLE);
      onRewritten(playerId);
    } catch (error) {
      this.#failed(error);
    } finally {
      this.#atWork.delete(playerId);
    }
  }

  /** `seats` are all at one table. Returns whether the name was there. */
  async #eraseAt(seats: PlayerSeat[]): Promise<boolean> {
    const { store, rooms } = this.#services;
    const [{ id, code }] = seats;
    const found = await store.eraseName(id, new Set(seats.map(({ holder }) => holder)));
    if (found) await rooms.reload(code).catch((error) => this.#passOver(error));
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

  /** A table that has expired or is damaged does not hold up the others. */
  #passOver(error: unknown): void {
    if ((error as OnlineError).code === "unavailable") throw error;
    this.#failed(error);
  }

  #failed(err: unknown): void {
    // The store has logged its own failures.
    if (!(err instanceof OnlineError)) this.#services.logger.error({ err }, "erasing failed");
  }
}
