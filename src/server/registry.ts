// The tables or the clubs that one node has in memory. Each is only a cache of a stored log, so it is loaded when it is
// wanted, compared with the database now and then, and dropped when nobody needs it.
import type { Logger } from "pino";
import { refusal } from "../protocol/errors.ts";
import { logFailure } from "./failures.ts";

/** What the registry needs of a table's room or a club's. */
export interface LiveRoom<Notice> {
  /** Nobody is connected to it on this node. */
  readonly isEmpty: boolean;
  /** It has a timer running, so it must stay in memory. */
  readonly isBusy: boolean;
  /** It was closed, or its log has been deleted. */
  readonly isGone: boolean;
  /** Catches up with the database. */
  refresh(): Promise<unknown>;
  /** Takes a notice from the same room on another node. */
  hear(node: string, notice: Notice): void;
  /** Tells the other nodes who is connected here. */
  report(): void;
  /** Called every second. */
  tick(): void;
  close(): void;
}

const IDLE_LIFE = 30_000;

export abstract class Registry<Room extends LiveRoom<Notice>, Notice> {
  protected closed = false;
  /** `usedAt` is on the steady clock. */
  readonly #rooms = new Map<string, { room: Room; usedAt: number }>();
  readonly #logger: Logger;

  constructor(logger: Logger) {
    this.#logger = logger;
  }

  get all(): Room[] {
    return [...this.#rooms.values()].map(({ room }) => room);
  }

  /** Makes up for lost notices and lost commits, by comparing the rooms that people are in with the database. */
  abstract compare(): Promise<void>;

  /** Takes on the work that has fallen due and that no node is doing. */
  abstract takeOver(): Promise<void>;

  /** Renews this node's reports of who is connected. */
  report(): void {
    for (const { room } of this.#rooms.values()) room.report();
  }

  /** To be called every second. */
  tick(): void {
    const now = performance.now();
    for (const [key, held] of this.#rooms) {
      const { room } = held;
      room.tick();
      if (!room.isEmpty || room.isBusy) held.usedAt = now;
      if (!room.isGone && now - held.usedAt <= IDLE_LIFE) continue;
      room.close();
      this.#rooms.delete(key);
    }
  }

  /** Stops every bot and timer. To be called once no player is connected. */
  close(): void {
    this.closed = true;
    for (const { room } of this.#rooms.values()) room.close();
    this.#rooms.clear();
  }

  /** The room if it is in memory, where it may be out of date. */
  protected cached(key: string): Room | undefined {
    const room = this.#rooms.get(key)?.room;
    return room?.isGone ? undefined : room;
  }

  /** The room, up to date. `load` reads the log, and returns how to make its room, or null if there is no such log. */
  protected async get(key: string, load: () => Promise<(() => Room) | null>): Promise<Room | null> {
    const room = this.cached(key);
    if (room) {
      this.add(key, room);
      await room.refresh().catch((error) => room.isGone || Promise.reject(error));
      if (!room.isGone) return room;
    }
    const create = await load();
    if (!create) return null;
    if (this.closed) throw refusal("unavailable");
    // Another request may have loaded it meanwhile.
    return this.cached(key) ? this.get(key, load) : this.add(key, create());
  }

  protected add(key: string, room: Room): Room {
    this.#rooms.set(key, { room, usedAt: performance.now() });
    return room;
  }

  protected logFailure(subject: object, err: unknown, message: string): void {
    logFailure(this.#logger, err, message, subject);
  }
}
