// The tables that this node has in memory.
import type { Logger } from "pino";
import type { BotServices, Tempo } from "../table/bot-turn.ts";
import { OnlineError } from "../table/online/errors.ts";
import { newCode } from "../table/online/identity.ts";
import { applyEntry, EMPTY_LOG, type TableEvent, type TableLog } from "../table/online/log.ts";
import { type Notice, Room } from "../table/online/room.ts";
import type { Store } from "./store/store.ts";

export interface RoomsServices {
  store: Store;
  logger: Logger;
  think: BotServices["think"];
  tempo: Tempo;
  tell(code: string, notice: Notice): void;
}

interface Held {
  id: number;
  room: Room;
  usedAt: number;
}

const IDLE_LIFE = 30_000;
const IDS_A_QUERY = 250;

function after(ms: number, callback: () => void): () => void {
  const timer = setTimeout(callback, Math.max(ms, 0)).unref();
  return () => clearTimeout(timer);
}

export class Rooms {
  readonly #held = new Map<string, Held>();
  readonly #services: RoomsServices;

  constructor(services: RoomsServices) {
    this.#services = services;
  }

  async open(event: TableEvent): Promise<{ code: string; room: Room }> {
    const entry = { event, at: Date.now() };
    for (;;) {
      const code = newCode();
      const id = await this.#services.store.create(code, entry);
      if (id === null) continue;
      this.#services.logger.info({ table: id }, "table opened");
      return { code, room: this.#hold(code, id, applyEntry(EMPTY_LOG, entry)) };
    }
  }

  /** The room of a table, up to date, or null if there is no such table. */
  async find(code: string): Promise<Room | null> {
    const held = this.#held.get(code);
    if (held) {
      held.usedAt = Date.now();
      return (await this.#refresh(code, held)) ? held.room : null;
    }
    const { store } = this.#services;
    const id = await store.find(code);
    const entries = id === null ? [] : await store.read(id, 0);
    if (id === null || entries.length === 0) return null;
    if (this.#held.has(code)) return this.find(code);
    return this.#hold(code, id, entries.reduce(applyEntry, EMPTY_LOG));
  }

  hear(node: string, code: string, notice: Notice): void {
    this.#held.get(code)?.room.hear(node, notice);
  }

  report(): void {
    for (const { room } of this.#held.values()) room.report();
  }

  /** Lets idle tables go, and makes up for lost notices at the others. */
  async tend(now: number): Promise<void> {
    const attended: [string, Held][] = [];
    for (const [code, held] of this.#held) {
      if (!held.room.isEmpty) {
        held.usedAt = now;
        attended.push([code, held]);
      } else if (now - held.usedAt > IDLE_LIFE) this.#held.delete(code);
    }
    for (let first = 0; first < attended.length; first += IDS_A_QUERY) {
      const some = attended.slice(first, first + IDS_A_QUERY);
      const lengths = await this.#services.store.lengths(some.map(([, { id }]) => id));
      const behind = some.filter(([, { id, room }]) => (lengths.get(id) ?? Number.POSITIVE_INFINITY) > room.log.length);
      await Promise.all(behind.map(([code, held]) => this.#refresh(code, held)));
      // SQLite answers without letting any move in.
      await new Promise(setImmediate);
    }
  }

  /** False if the table has been deleted. */
  async #refresh(code: string, { room }: Held): Promise<boolean> {
    try {
      await room.refresh();
      return true;
    } catch (error) {
      if ((error as OnlineError).code !== "no-such-table") throw error;
      this.#held.delete(code);
      return false;
    }
  }

  #hold(code: string, id: number, log: TableLog): Room {
    const { store, logger, think, tempo, tell } = this.#services;
    const room = new Room(log, {
      now: Date.now,
      after,
      think,
      tempo,
      append: (number, entry) => store.append(id, number, entry),
      read: (first) => store.read(id, first),
      tell: (notice) => tell(code, notice),
      onBotFault: (fault, { seat }) => logger.warn({ table: id, seat, cause: String(fault) }, "bot failed"),
      onError(err) {
        // The store has logged its own failures.
        if (!(err instanceof OnlineError)) logger.error({ table: id, err }, "table failed");
      },
    });
    this.#held.set(code, { id, room, usedAt: Date.now() });
    return room;
  }
}
