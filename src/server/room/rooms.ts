// The tables that this node has in memory.
import type { Logger } from "pino";
import { MAX_CLOCK_SECONDS } from "../../protocol/clock.ts";
import { newCode, shortOf } from "../../protocol/codes.ts";
import { OnlineError } from "../../protocol/errors.ts";
import type { BotServices, Tempo } from "../../table/bot-turn.ts";
import { errors } from "../../text/en/shared/errors.ts";
import { errorText } from "../../text/error-text.ts";
import { after } from "../after.ts";
import { dueTimes } from "../log/due.ts";
import type { RoomEvent } from "../log/entries.ts";
import { applyEntry, EMPTY_ROOM, lastEntryId, type RoomState } from "../log/state.ts";
import { type Append, concernsClub, type Store, type StoredTable } from "../store/index.ts";
import { Downtime } from "./downtime.ts";
import { REPORT_LIFE } from "./presence.ts";
import { type Notice, Room } from "./room.ts";

export interface RoomsServices {
  store: Store;
  logger: Logger;
  think: BotServices["think"];
  tempo: Tempo;
  tell(code: string, notice: Notice): void;
  /** This node has stored something at one of a club's tables that the club must know of. */
  onClubNews(clubId: string): void;
}

export interface LoadedTable extends StoredTable {
  room: Room;
  /** On the steady clock. */
  usedAt: number;
}

const IDLE_LIFE = 30_000;
const IDS_A_QUERY = 250;
/** How long a short code opens a table after its last entry. */
const SHORT_CODE_LIFE = 86_400_000;
/** What is this late is taken on by any node. It is longer than a bot's longest pause. */
const TAKE_OVER_AFTER = 4000;
/** A node that has not ticked for this long was asleep or frozen. */
const STALL = 5000;

export class Rooms {
  readonly downtime: Downtime;
  /** By short code. */
  readonly #held = new Map<string, LoadedTable>();
  /** When another node last said that someone is connected to a table. */
  readonly #attendedElsewhere = new Map<string, number>();
  #tickedAt = performance.now();
  #stalledAt = 0;
  #tookOver = false;
  #closed = false;
  readonly #services: RoomsServices;

  constructor(services: RoomsServices) {
    this.#services = services;
    this.downtime = new Downtime(services.store, () => this.lastOutage());
  }

  get all(): Room[] {
    return [...this.#held.values()].map(({ room }) => room);
  }

  async open(event: RoomEvent): Promise<LoadedTable> {
    const entry = { event, at: Date.now() };
    for (;;) {
      const table = await this.#services.store.create(newCode(), entry);
      if (!table) continue;
      this.#services.logger.info({ table: table.id }, "table opened");
      const state = applyEntry(EMPTY_ROOM, entry);
      if (state.club) this.#services.onClubNews(state.club);
      return this.#hold(table, state);
    }
  }

  /** The table with a code in either form, up to date, or null if there is none. */
  async find(code: string): Promise<LoadedTable | null> {
    const held = this.#held.get(shortOf(code));
    if (held) {
      held.usedAt = performance.now();
      if (await this.#refresh(held)) return held.code.startsWith(code) ? held : null;
    }
    const { store } = this.#services;
    const table = await store.find(code);
    const state = table && (await store.load(table));
    if (!table || !state) return null;
    if (this.#held.has(shortOf(code))) return this.find(code);
    return this.#hold(table, state);
  }

  /** Whether a code is enough to be let in. Short ones can be guessed, so they open only the few tables in use. */
  admits({ code, room }: LoadedTable, given: string): boolean {
    const inUse =
      !room.isEmpty || this.#attendedElsewhere.has(code) || Date.now() - room.state.changedAt < SHORT_CODE_LIFE;
    return given === code || inUse;
  }

  /** Whether a seat's holder is connected, as far as this node knows without loading the table. */
  isPresent(code: string, holder: string): boolean {
    return this.#held.get(shortOf(code))?.room.isPresent(holder) ?? false;
  }

  /** Reads a table's log again if it is in memory, as after a name in it has been erased. */
  async reload(code: string): Promise<void> {
    await this.#held.get(shortOf(code))?.room.reload();
  }

  hear(node: string, code: string, notice: Notice): void {
    const { holders = [], spectators = 0 } = notice.presence ?? {};
    if (holders.length + spectators > 0) this.#attendedElsewhere.set(code, performance.now());
    const held = this.#held.get(shortOf(code));
    if (held?.code === code) held.room.hear(node, notice);
  }

  report(): void {
    for (const { room } of this.#held.values()) room.report();
  }

  /** To be called every second. Lets idle tables go. */
  tick(): void {
    const now = performance.now();
    this.#stalledAt = this.#lastStall();
    this.#tickedAt = now;
    for (const [code, at] of this.#attendedElsewhere) if (now - at > REPORT_LIFE) this.#attendedElsewhere.delete(code);
    for (const held of this.#held.values()) {
      held.room.tick();
      if (!held.room.isEmpty || held.room.isBusy) held.usedAt = now;
      else if (now - held.usedAt > IDLE_LIFE) this.#release(held);
    }
  }

  /** Compares the tables that people are at with the store, which makes up for lost notices and lost commits. */
  async compare(): Promise<void> {
    const attended = [...this.#held.values()].filter(({ room }) => !room.isEmpty);
    for (let first = 0; first < attended.length; first += IDS_A_QUERY) {
      const some = attended.slice(first, first + IDS_A_QUERY);
      const marks = await this.#services.store.lastEntryIds(some.map(({ id }) => id));
      const differing = some.filter(({ id, room }) => marks.get(id) !== lastEntryId(room.state));
      await Promise.all(differing.map((held) => this.#refresh(held).catch((error) => this.#failed(held, error))));
      // SQLite answers without letting any move in.
      await new Promise(setImmediate);
    }
  }

  /** Takes on what is due and that no node is seeing to. A node that has just started takes on all that will be. */
  async takeOver(): Promise<void> {
    const { store } = this.#services;
    const date = Date.now();
    // Nothing can be due later than the longest clock, unless the system's time was set back.
    const latest = this.#tookOver ? date + MAX_CLOCK_SECONDS * 1000 + TAKE_OVER_AFTER : date - TAKE_OVER_AFTER;
    for (const table of await store.dueOutside(date - TAKE_OVER_AFTER, latest)) {
      if (this.#held.get(shortOf(table.code))?.room.isBusy) continue;
      const held = await this.find(table.code).catch((error) => {
        if (error instanceof OnlineError) throw error;
        this.#failed(table, error);
      });
      if (this.#closed) return;
      held?.room.wake();
      if (!held) await store.clearDue(table, 2 ** 31 - 1, null);
      else if (!held.room.isBusy) await store.clearDue(table, held.room.state.length, dueTimes(held.room.state)[1]);
      await new Promise(setImmediate);
    }
    this.#tookOver = true;
  }

  /** The last moment, on the steady clock, at which this node could not have taken a move. */
  lastOutage(): number {
    return Math.max(this.#services.store.health.lastFailure, this.#lastStall());
  }

  /** Stops every bot and clock. To be called once no player is connected. */
  close(): void {
    this.#closed = true;
    for (const held of this.#held.values()) this.#release(held);
  }

  async #append(append: Append): Promise<boolean> {
    const stored = await this.#services.store.append(append);
    if (stored && concernsClub(append)) this.#services.onClubNews(append.after.club as string);
    return stored;
  }

  #lastStall(): number {
    const now = performance.now();
    return now - this.#tickedAt > STALL ? now : this.#stalledAt;
  }

  #release(held: LoadedTable): void {
    held.room.close();
    if (this.#held.get(shortOf(held.code)) === held) this.#held.delete(shortOf(held.code));
  }

  /** False if the table has been deleted. */
  async #refresh(held: LoadedTable): Promise<boolean> {
    try {
      await held.room.refresh();
      return true;
    } catch (error) {
      if ((error as OnlineError).code !== "no-such-table") throw error;
      this.#release(held);
      return false;
    }
  }

  #failed({ id }: StoredTable, err: unknown): void {
    // The store has logged its own failures.
    if (!(err instanceof OnlineError)) this.#services.logger.error({ table: id, err }, "table failed");
  }

  #hold(table: StoredTable, state: RoomState): LoadedTable {
    const { store, logger, think, tempo, tell } = this.#services;
    const room = new Room(state, {
      steady: () => performance.now(),
      date: () => Date.now(),
      lastOutage: () => this.lastOutage(),
      downtimeSince: (date) => this.downtime.since(date),
      after,
      think,
      tempo,
      append: (before, entry, after) => this.#append({ tableId: table.id, code: table.code, before, entry, after }),
      read: (first) => store.read(table, first),
      load: () => store.load(table),
      tell: (notice) => tell(table.code, notice),
      onBotFault: (fault, { seat }) =>
        logger.warn({ table: table.id, seat, cause: errorText(fault as Error, errors) }, "bot failed"),
      onError: (error) => this.#failed(table, error),
    });
    const held = { ...table, room, usedAt: performance.now() };
    this.#held.set(shortOf(table.code), held);
    return held;
  }
}
