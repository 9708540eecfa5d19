// The tables that this node has in memory.
import type { Logger } from "pino";
import { MAX_CLOCK_SECONDS } from "../../protocol/clock.ts";
import { newCode, shortOf } from "../../protocol/codes.ts";
import { OnlineError } from "../../protocol/errors.ts";
import type { BotServices, Tempo } from "../../table/bot-turn.ts";
import { errors } from "../../text/en/shared/errors.ts";
import { errorText } from "../../text/error-text.ts";
import { after } from "../clock.ts";
import type { RoomEvent } from "../log/entries.ts";
import { applyEntry, EMPTY_ROOM, lastEntryId, type RoomState } from "../log/state.ts";
import { REPORT_LIFE } from "../presence.ts";
import { Registry } from "../registry.ts";
import { type Append, concernsClub, type Store, type StoredTable } from "../store/index.ts";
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
}

const IDS_A_QUERY = 250;
/** How long a short code opens a table after its last entry. */
const SHORT_CODE_LIFE = 86_400_000;
/** What is this late is taken on by any node. It is longer than a bot's longest pause. */
const TAKE_OVER_AFTER = 4000;

const loaded = (room: Room): LoadedTable => ({ ...room.table, room });

/** Its rooms are kept by short code. */
export class Rooms extends Registry<Room, Notice> {
  /** When another node last said that someone is connected to a table. */
  readonly #attendedElsewhere = new Map<string, number>();
  #tookOver = false;
  readonly #services: RoomsServices;

  constructor(services: RoomsServices) {
    super(services.logger);
    this.#services = services;
  }

  async open(event: RoomEvent): Promise<LoadedTable> {
    const entry = { event, at: Date.now() };
    for (;;) {
      const table = await this.#services.store.create(newCode(), entry);
      if (!table) continue;
      this.#services.logger.info({ table: table.id }, "table opened");
      const state = applyEntry(EMPTY_ROOM, entry);
      if (state.club) this.#services.onClubNews(state.club);
      return loaded(this.add(shortOf(table.code), this.#createRoom(table, state)));
    }
  }

  /** The table with a code in either form, up to date, or null if there is none. */
  async find(code: string): Promise<LoadedTable | null> {
    const { store } = this.#services;
    const room = await this.get(shortOf(code), async () => {
      const table = await store.find(code);
      const state = table && (await store.load(table));
      return table && state && (() => this.#createRoom(table, state));
    });
    return room?.table.code.startsWith(code) ? loaded(room) : null;
  }

  /** Whether a code is enough to be let in. Short ones can be guessed, so they open only the few tables in use. */
  admits({ code, room }: LoadedTable, given: string): boolean {
    const inUse =
      !room.isEmpty || this.#attendedElsewhere.has(code) || Date.now() - room.state.changedAt < SHORT_CODE_LIFE;
    return given === code || inUse;
  }

  /** Whether a seat's holder is connected, as far as this node knows without loading the table. */
  isPresent(code: string, holder: string): boolean {
    return this.cached(shortOf(code))?.isPresent(holder) ?? false;
  }

  /** Reads a table's log again if it is in memory, as after a name in it has been erased. */
  async reload(code: string): Promise<void> {
    await this.cached(shortOf(code))?.reload();
  }

  hear(node: string, code: string, notice: Notice): void {
    const { people = [], spectators = 0 } = notice.presence ?? {};
    if (people.length + spectators > 0) this.#attendedElsewhere.set(code, performance.now());
    const room = this.cached(shortOf(code));
    if (room?.table.code === code) room.hear(node, notice);
  }

  override tick(): void {
    const now = performance.now();
    for (const [code, at] of this.#attendedElsewhere) if (now - at > REPORT_LIFE) this.#attendedElsewhere.delete(code);
    super.tick();
  }

  async compare(): Promise<void> {
    const attended = this.all.filter((room) => !room.isEmpty);
    for (let first = 0; first < attended.length; first += IDS_A_QUERY) {
      const some = attended.slice(first, first + IDS_A_QUERY);
      const stored = await this.#services.store.lastEntryIds(some.map(({ table }) => table.id));
      const differing = some.filter(({ table, state }) => stored.get(table.id) !== lastEntryId(state));
      await Promise.all(differing.map((room) => room.refresh().catch((error) => this.#failed(room.table, error))));
      // SQLite's queries never yield, so moves are let in between them.
      await new Promise(setImmediate);
    }
  }

  /** A node that has just started also takes on all that is not due yet. */
  async takeOver(): Promise<void> {
    const { store } = this.#services;
    const date = Date.now();
    // Nothing can be due later than the longest clock, unless the system's time was set back.
    const latest = this.#tookOver ? date + MAX_CLOCK_SECONDS * 1000 + TAKE_OVER_AFTER : date - TAKE_OVER_AFTER;
    for (const table of await store.dueOutside(date - TAKE_OVER_AFTER, latest)) {
      if (this.cached(shortOf(table.code))?.isBusy) continue;
      const found = await this.find(table.code).catch((error) => {
        if (error instanceof OnlineError) throw error;
        this.#failed(table, error);
      });
      if (this.closed) return;
      found?.room.wake();
      if (!found) await store.clearDue(table, 2 ** 31 - 1, null);
      else if (!found.room.isBusy) await store.clearDue(table, found.room.state.length, found.room.farDueAt);
      await new Promise(setImmediate);
    }
    this.#tookOver = true;
  }

  async #append(append: Append): Promise<boolean> {
    const stored = await this.#services.store.append(append);
    if (stored && concernsClub(append)) this.#services.onClubNews(append.after.club as string);
    return stored;
  }

  #failed({ id }: StoredTable, error: unknown): void {
    this.logFailure({ table: id }, error, "table failed");
  }

  #createRoom(table: StoredTable, state: RoomState): Room {
    const { store, logger, think, tempo, tell } = this.#services;
    return new Room(table, state, {
      clock: store.outages.clock,
      date: () => Date.now(),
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
  }
}
