// One table on one node: its log, the people connected to it, its bots and its timer.

import { refusal } from "../../protocol/errors.ts";
import type { Command } from "../../protocol/requests.ts";
import type { Reaction } from "../../protocol/settings.ts";
import type { Update } from "../../protocol/updates.ts";
import type { ServiceClock } from "../clock.ts";
import { Journal, type JournalServices, type LogKind, type Step } from "../journal.ts";
import { dueAt, isFarOff } from "../log/due.ts";
import type { EntryId, LogEntry, RoomEvent } from "../log/entries.ts";
import {
  applyEntry,
  endsGame,
  entryFor,
  lastEntryId,
  matchInPlay,
  playingSeatOf,
  type RoomState,
  roundOf,
  seatOf,
} from "../log/state.ts";
import { Presence, type PresenceReport } from "../presence.ts";
import type { LiveRoom } from "../registry.ts";
import type { StoredTable } from "../store/index.ts";
import { Audience, type News, type Viewer } from "./audience.ts";
import { BotPlayer, type BotPlayerServices } from "./bot-player.ts";
import { decide } from "./commands.ts";
import { type SitterDetails, sitEvent } from "./lobby.ts";
import {
  absentSeats,
  dueEvent,
  type LiveContext,
  nextPermissionAt,
  nextTaskAt,
  START_TIMES,
  turnEndsAt,
} from "./schedule.ts";
import { tableInfo, timersOf } from "./view.ts";

/** What a room tells the same table's rooms on other nodes. Any notice may be lost. */
export interface Notice {
  stored?: EntryId;
  presence?: PresenceReport;
  /** With `presence`: the sender is new to the table, and would like to know who else is there. */
  asking?: boolean;
  reaction?: Update["reaction"];
}

export interface RoomServices extends BotPlayerServices, JournalServices<RoomState, LogEntry> {
  clock: ServiceClock;
  tell(notice: Notice): void;
  /** Something failed that no player had asked for. */
  onError(error: unknown): void;
}

const NEVER = Number.POSITIVE_INFINITY;
/** What is due later than this does not keep a room in memory. */
const NEAR = 60_000;
/** If a turn ran out longer ago than this, no node was timing it. */
const UNTIMED = 10_000;
/** Well within what `setTimeout` can hold. */
const LONGEST_TIMER = 86_400_000;
const RETRY_DELAY = { first: 500, longest: 5000 };

export class Room implements LiveRoom<Notice> {
  readonly table: StoredTable;
  isGone = false;
  /** Whether this node runs the bots and the timer. A room that was only asked for a status does not. */
  #awake = false;
  #timer: { at: number; cancel(): void } | null = null;
  /** After a failed commit, the server stores nothing of its own until this time. */
  #retry = { at: 0, delay: RETRY_DELAY.first };
  #nextPermissionAt = NEVER;
  /** What the viewers were last told. */
  #shown = { spectators: 0, clockVersion: 0 };
  readonly #starts: LiveContext["starts"] = { turnBeganAt: 0, dealtAt: 0, changedAt: 0, ownerActedAt: 0 };
  readonly #services: RoomServices;
  readonly #journal: Journal<RoomState, RoomEvent, LogEntry>;
  readonly #presence: Presence;
  readonly #audience: Audience;
  readonly #bots: BotPlayer;

  constructor(table: StoredTable, state: RoomState, services: RoomServices) {
    this.table = table;
    this.#services = services;
    const log: LogKind<RoomState, RoomEvent, LogEntry> = {
      entryFor: (latest, event, at) => this.#entryFor(latest, event, at),
      apply: applyEntry,
      missing: () => refusal("no-such-table"),
      attempts: 10,
    };
    this.#journal = new Journal(log, state, services, {
      changed: (before, step) => this.#follow(before, step),
      gone: () => this.close(),
    });
    this.#presence = new Presence(services.clock.now());
    this.#audience = new Audience(state, {
      info: () => tableInfo(this.state, this.#context()),
      timers: () => timersOf(this.state, this.#context()),
    });
    this.#bots = new BotPlayer(services, (choose) => this.#commitServerEvent(choose));
    this.#noteStarts(null);
    this.#shown.clockVersion = services.clock.version;
  }

  get state(): RoomState {
    return this.#journal.state;
  }

  get isEmpty(): boolean {
    return this.#audience.isEmpty;
  }

  get isInPlay(): boolean {
    return matchInPlay(this.state) !== null;
  }

  /** Who is connected to this node. */
  get attendance(): PresenceReport {
    return this.#audience.presence;
  }

  get isBusy(): boolean {
    if (!this.#awake || dueAt(this.state) === null) return false;
    return (this.farDueAt ?? 0) < this.#services.date() + NEAR;
  }

  /** The date at which a slow game next needs a node, downtime included. Null if it is not known to be waiting so. */
  get farDueAt(): number | null {
    const at = isFarOff(this.state) ? nextTaskAt(this.state, this.#context()) : NEVER;
    return at === NEVER ? null : this.#services.clock.toDate(at);
  }

  isPresent(holder: string): boolean {
    return this.#presence.isPresent(holder);
  }

  /** Gives a person a seat, if there is one. */
  sit(holder: string, name: string, details?: SitterDetails): Promise<void> {
    return this.#journal.commit((state) => sitEvent(state, holder, name, details));
  }

  enter(viewer: Viewer): void {
    if (this.isGone) throw refusal("no-such-table");
    if (viewer.holder !== null && seatOf(this.state, viewer.holder) === null) throw refusal("bad-token");
    if (viewer.holder === null && this.#presence.spectators >= this.state.kind.maxSpectators) {
      throw refusal("too-many-spectators");
    }
    const asking = this.isEmpty;
    if (asking) this.tick();
    this.#wakeUp();
    this.#audience.add(viewer);
    this.#changed({ live: this.#recount(asking) }, viewer);
    this.#audience.showWhole(viewer);
  }

  exit(viewer: Viewer): void {
    if (this.#audience.remove(viewer)) this.#changed({ live: this.#recount() });
  }

  /** Takes on whatever is due, with nobody connected. */
  wake(): void {
    this.#wakeUp();
    this.#changed({ live: this.#recount(true) });
  }

  /** Ends the room on this node. Whoever is still in it is told that the table is gone. */
  close(): void {
    this.isGone = true;
    this.#awake = false;
    for (const viewer of this.#audience.viewers) this.#audience.dismiss(viewer, "table-gone");
    this.#plan();
  }

  /** Resolves once the change is stored and shown. */
  command({ holder }: Pick<Viewer, "holder">, command: Command): Promise<void> {
    return this.#journal.commit((state) => decide(state, command, holder, this.#context()));
  }

  react({ holder }: Viewer, chosen: Reaction): void {
    const seat = playingSeatOf(this.state, holder);
    if (seat === null) throw refusal("not-seated");
    const reaction = { seat, reaction: chosen };
    this.#services.tell({ reaction });
    this.#audience.show(this.state, { reaction });
  }

  sync(viewer: Viewer, version: number): void {
    const sent = this.#audience.versionOf(viewer);
    if (sent === undefined) this.#audience.dismiss(viewer, this.isGone ? "table-gone" : "unseated");
    else if (version !== sent) this.#audience.showWhole(viewer);
  }

  /** Reads the whole log again, as after a name in it has been erased. */
  reload(): Promise<void> {
    return this.#journal.reload();
  }

  /** Catches up with the database, unless `stored` is the room's last entry by the time that it gets to do so. */
  refresh(stored?: EntryId): Promise<unknown> {
    return this.#journal.refresh((state) => lastEntryId(state) === stored);
  }

  hear(node: string, { stored, presence, asking, reaction }: Notice): void {
    if (stored) this.refresh(stored).catch(this.#services.onError);
    if (reaction) this.#audience.show(this.state, { reaction });
    if (!presence) return;
    if (asking) this.report();
    const cameOrWent = this.#presence.setRemote(node, presence, this.#services.clock.now());
    if (cameOrWent || this.#spectatorsAreNews()) this.#changed({ live: true });
  }

  report(): void {
    if (!this.isEmpty) this.#services.tell({ presence: this.#presence.local });
  }

  /** Notices what no event announces: a node that has gone silent, and downtime that has moved the deadlines. */
  tick(): void {
    const { clock } = this.#services;
    const { spectators, clockVersion } = this.#shown;
    const someoneWent = this.#presence.dropExpiredReports(clock.now());
    if (someoneWent || spectators !== this.#presence.spectators || clockVersion !== clock.version) {
      this.#changed({ live: true });
    }
  }

  #context(): LiveContext {
    const { clock } = this.#services;
    return { now: clock.now(), clock, starts: this.#starts, presence: this.#presence };
  }

  /** Each date is put on the service's clock once, so that setting the system's time afterwards does not move it. */
  #noteStarts(before: RoomState | null): void {
    for (const name of START_TIMES) {
      if (this.state[name] !== before?.[name]) this.#starts[name] = this.#services.clock.fromDate(this.state[name]);
    }
  }

  /** A table from the first release has no stored due time, so its turn begins when somebody returns. */
  #wakeUp(): void {
    if (this.#awake) return;
    this.#awake = true;
    const context = this.#context();
    const wasUntimed = !isFarOff(this.state) && turnEndsAt(this.state, context) < context.now - UNTIMED;
    if (wasUntimed) this.#starts.turnBeganAt = context.now;
  }

  /** Only the room knows who is connected, so it adds the absent seats to the event that ends an arranged game. */
  #entryFor(state: RoomState, event: RoomEvent, at: number): [LogEntry, RoomState] {
    const [entry, next] = entryFor(state, event, at);
    if (state.kind.hosted || !endsGame(state, next)) return [entry, next];
    return entryFor(state, { ...event, away: absentSeats(next, this.#context()) }, at);
  }

  #follow(before: RoomState, step: Step): void {
    const { state } = this;
    this.#noteStarts(before);
    // The time since a lost entry was spent on another turn, so the player gets this one afresh.
    if (step === "reloaded" && state.turnBeganAt !== before.turnBeganAt) {
      this.#starts.turnBeganAt = this.#services.clock.now();
    }
    if (step === "local") {
      this.#retry = { at: 0, delay: RETRY_DELAY.first };
      this.#services.tell({ stored: lastEntryId(state) });
    } else if (this.isEmpty) this.#awake = false; // Another node is at work. Should it stop, the stored time falls due.

    const unseated = (viewer: Viewer): boolean => viewer.holder !== null && seatOf(state, viewer.holder) === null;
    const going = state.seats === before.seats ? [] : this.#audience.viewers.filter(unseated);
    for (const viewer of going) this.#audience.dismiss(viewer, "unseated");
    const whole = step === "many-remote" || step === "reloaded" || roundOf(state) < roundOf(before);
    this.#changed({ whole, live: going.length > 0 && this.#recount() });
  }

  #changed(news: News, newcomer?: Viewer): void {
    if (news.live) this.#shown = { spectators: this.#presence.spectators, clockVersion: this.#services.clock.version };
    this.#audience.show(this.state, news, newcomer);
    this.#plan();
  }

  /** Starts or stops the bots, and sets the timer to the next thing that is due. */
  #plan(): void {
    const { state } = this;
    const context = this.#context();
    const retryAt = this.#retry.at > context.now ? this.#retry.at : null;
    if (this.#awake && retryAt === null) this.#bots.plan(state);
    else this.#bots.stop();

    // A permission that has just come due is kept until the timer has announced it.
    if (this.isEmpty) this.#nextPermissionAt = NEVER;
    else if (this.#nextPermissionAt > context.now) this.#nextPermissionAt = nextPermissionAt(state, context);
    const at = this.#awake ? Math.min(retryAt ?? nextTaskAt(state, context), this.#nextPermissionAt) : NEVER;
    // A timer that fires early only plans again, which is cheaper than setting a new one at every move.
    if (this.#timer && this.#timer.at <= at && at !== NEVER) return;
    this.#timer?.cancel();
    const delay = Math.min(Math.ceil(at - context.now), LONGEST_TIMER);
    this.#timer = at === NEVER ? null : { at, cancel: this.#services.after(delay, () => this.#onTimer()) };
  }

  #onTimer(): void {
    this.#timer = null;
    const context = this.#context();
    if (context.now >= this.#nextPermissionAt) {
      this.#nextPermissionAt = nextPermissionAt(this.state, context);
      this.#audience.show(this.state, { live: true });
    }
    if (context.now < Math.max(nextTaskAt(this.state, context), this.#retry.at)) this.#plan();
    else this.#commitServerEvent((latest) => dueEvent(latest, this.#context()));
  }

  /** Stores an event of the server's own. After a failure it waits, twice as long each time. */
  #commitServerEvent(choose: (state: RoomState) => RoomEvent | null): void {
    const { clock, onError } = this.#services;
    void this.#journal
      .commit((state) => (this.#awake && clock.now() >= this.#retry.at ? choose(state) : null))
      .catch((error) => {
        onError(error);
        const { delay } = this.#retry;
        this.#retry = { at: clock.now() + delay, delay: Math.min(delay * 2, RETRY_DELAY.longest) };
      })
      .then(() => this.#plan());
  }

  #recount(asking = false): boolean {
    const { presence } = this.#audience;
    this.#services.tell({ presence, asking });
    return this.#presence.setLocal(presence, this.#services.clock.now()) || this.#spectatorsAreNews();
  }

  /** Hundreds may come to an arranged table at once, so there their number waits for the next tick. */
  #spectatorsAreNews(): boolean {
    return this.state.kind.hosted && this.#shown.spectators !== this.#presence.spectators;
  }
}
