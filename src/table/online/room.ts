// One table on one node. The store decides what has happened: a room is only a cache of it, with an audience.
import type { Move } from "../../rules/moves.ts";
import { Attendance, type Presence } from "./attendance.ts";
import { Audience, type News, type Viewer } from "./audience.ts";
import { Autopilot, type AutopilotServices } from "./autopilot.ts";
import { decide } from "./commands.ts";
import { refusal } from "./errors.ts";
import { sitting } from "./lobby.ts";
import { applyEntry, type Entry, matchInPlay, seatOf, type TableEvent, type TableLog } from "./log.ts";
import type { Command, Timers, Update } from "./messages.ts";
import { MAX_SPECTATORS, type Reaction } from "./settings.ts";

/** What a room tells the same table's rooms on other nodes. Any notice may be lost. */
export interface Notice {
  length?: number;
  presence?: Presence;
  /** With `presence`: the sender is new to the table, and would like to know who else is there. */
  asking?: boolean;
  reaction?: Update["reaction"];
}

export interface RoomServices extends AutopilotServices {
  /** True once the entry is durably stored under that number. False if another may have taken the number. */
  append(number: number, entry: Entry): Promise<boolean>;
  /** The entries from a number on. */
  read(first: number): Promise<Entry[]>;
  tell(notice: Notice): void;
  /** Something failed that no player had asked for. */
  onError(error: unknown): void;
}

const MAX_ATTEMPTS = 10;
const RETRY_AFTER = 1000;

export class Room {
  #log: TableLog;
  #gone = false;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #services: RoomServices;
  readonly #attendance: Attendance;
  readonly #audience: Audience;
  readonly #autopilot: Autopilot;

  constructor(log: TableLog, services: RoomServices) {
    this.#log = log;
    this.#services = services;
    this.#attendance = new Attendance(services.now());
    this.#audience = new Audience(log, this.#attendance, () => this.#timers());
    this.#autopilot = new Autopilot(services, (move, stillWanted) =>
      this.#commitUnasked((latest) => (stillWanted(latest) ? this.#madeFor(move) : null)),
    );
  }

  get log(): TableLog {
    return this.#log;
  }

  get isEmpty(): boolean {
    return this.#audience.viewers.size === 0;
  }

  /** Gives a person a seat, if there is one. */
  sit(key: string, name: string): Promise<void> {
    return this.#commit((log) => sitting(log, key, name));
  }

  enter(viewer: Viewer): void {
    if (this.#gone) throw refusal("no-such-table");
    if (viewer.key !== null && seatOf(this.#log, viewer.key) === null) throw refusal("bad-token");
    if (viewer.key === null && this.#attendance.spectators >= MAX_SPECTATORS) throw refusal("too-many-spectators");
    const asking = this.isEmpty;
    this.#audience.viewers.add(viewer);
    this.#changed({ attendance: this.#recount(asking) }, viewer);
    this.#audience.showWhole(viewer);
  }

  exit(viewer: Viewer): void {
    if (this.#audience.viewers.delete(viewer)) this.#changed({ attendance: this.#recount() });
  }

  /** Resolves once the change is stored and shown. */
  command({ key }: Viewer, command: Command): Promise<void> {
    return this.#commit((log) =>
      decide(log, command, { key, attendance: this.#attendance, now: this.#services.now() }),
    );
  }

  react({ key }: Viewer, chosen: Reaction): void {
    const seat = seatOf(this.#log, key);
    if (seat === null) throw refusal("not-seated");
    const reaction = { seat, reaction: chosen };
    this.#services.tell({ reaction });
    this.#audience.show(this.#log, { reaction });
  }

  sync(viewer: Viewer, version: number): void {
    if (!this.#audience.viewers.has(viewer)) this.#audience.dismiss(viewer, this.#gone ? "table-gone" : "unseated");
    else if (version !== this.#audience.version) this.#audience.showWhole(viewer);
  }

  /** Catches up with the store, unless the room has `length` entries by the time its turn comes. */
  refresh(length = Number.POSITIVE_INFINITY): Promise<unknown> {
    return this.#inTurn(async () => this.#log.length < length && this.#catchUp());
  }

  hear(node: string, { length, presence, asking, reaction }: Notice): void {
    if (length) this.refresh(length).catch(this.#services.onError);
    if (reaction) this.#audience.show(this.#log, { reaction });
    if (!presence) return;
    if (asking && !this.isEmpty) this.#services.tell({ presence: this.#attendance.here });
    if (this.#attendance.setElsewhere(node, presence, this.#services.now())) this.#changed({ attendance: true });
  }

  /** To be called every REPORT_EVERY milliseconds where there are several nodes. */
  report(): void {
    if (!this.isEmpty) this.#services.tell({ presence: this.#attendance.here });
    if (this.#attendance.dropSilentNodes(this.#services.now())) this.#changed({ attendance: true });
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(job, job);
    this.#queue = done;
    return done;
  }

  #commit(choose: (log: TableLog) => TableEvent | null): Promise<void> {
    return this.#inTurn(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        let entry: Entry;
        let next: TableLog;
        try {
          const event = choose(this.#log);
          if (!event) return;
          entry = { event, at: this.#services.now() };
          next = applyEntry(this.#log, entry);
        } catch (refused) {
          // The refusal may rest on a cache that is behind.
          if (await this.#catchUp()) continue;
          throw refused;
        }
        const stored = await this.#services.append(this.#log.length, entry).catch((error) => {
          this.#pause();
          throw error;
        });
        if (stored) this.#adopt(next);
        else await this.#catchUp();
        this.#services.tell({ length: this.#log.length });
        if (stored) return;
      }
      throw refusal("unavailable");
    });
  }

  #commitUnasked(choose: (log: TableLog) => TableEvent | null): void {
    this.#commit(choose).catch((error) => {
      this.#services.onError(error);
      this.#pause();
    });
  }

  /** While nothing can be stored, the clock stops and the bots try again from time to time. */
  #pause(): void {
    this.#autopilot.stop();
    this.#services.after(RETRY_AFTER, () => this.#changed({ attendance: this.#log.settings.pace === "clock" }));
  }

  async #catchUp(): Promise<boolean> {
    // Reading the last known entry again tells a table with no news from one that has been deleted.
    const [known, ...news] = await this.#services.read(this.#log.length - 1);
    if (!known) {
      this.#gone = true;
      for (const viewer of this.#audience.viewers) this.#audience.dismiss(viewer, "table-gone");
      this.#autopilot.stop();
      throw refusal("no-such-table");
    }
    if (news.length > 0) this.#adopt(news.reduce(applyEntry, this.#log));
    return news.length > 0;
  }

  #adopt(log: TableLog): void {
    const reseated = log.seats !== this.#log.seats;
    this.#log = log;
    const unseated = (viewer: Viewer): boolean => viewer.key !== null && seatOf(log, viewer.key) === null;
    const going = reseated ? [...this.#audience.viewers].filter(unseated) : [];
    for (const viewer of going) this.#audience.dismiss(viewer, "unseated");
    this.#changed({ attendance: going.length > 0 && this.#recount() });
  }

  #changed(news: News, newcomer?: Viewer): void {
    if (this.isEmpty) this.#autopilot.stop();
    else this.#autopilot.follow(this.#log);
    this.#audience.show(this.#log, news, newcomer);
    if (this.#homecoming(this.#log)) this.#commitUnasked((log) => this.#homecoming(log));
  }

  /** Gives their seat back to someone who is here while a bot plays for them. */
  #homecoming(log: TableLog): TableEvent | null {
    const { keys } = this.#attendance.here;
    const seat = log.seats.findIndex(
      (seated) => seated?.absent && (seated.standIn || matchInPlay(log)) && keys.includes(seated.key as string),
    );
    return seat === -1 ? null : { kind: "return", seat };
  }

  #madeFor(move: Move): TableEvent {
    const { key, absent } = this.#log.seats[move.seat] ?? {};
    return { kind: "move", ...move, ...(key && !absent && !this.#attendance.isPresent(key) && { absent: true }) };
  }

  #recount(asking = false): boolean {
    const { presence } = this.#audience;
    this.#services.tell({ presence, asking });
    return this.#attendance.setHere(presence, this.#services.now());
  }

  #timers(): Timers | undefined {
    const { deadline } = this.#autopilot;
    const standIn = this.#attendance.standInAt(this.#log);
    if (deadline === null && standIn === null) return undefined;
    const now = this.#services.now();
    return { deadline: deadline === null ? null : deadline - now, standIn: standIn === null ? null : standIn - now };
  }
}
