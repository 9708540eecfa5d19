// One table on one node: its log, the people connected to it, and whatever is due to happen by itself.

import { refusal } from "../../protocol/errors.ts";
import type { Command } from "../../protocol/requests.ts";
import { MAX_ARRANGED_SPECTATORS, MAX_SPECTATORS, type Reaction } from "../../protocol/settings.ts";
import type { TableInfo, Timers, Update } from "../../protocol/updates.ts";
import { Journal, type JournalServices, type LogKind, type Step } from "../journal.ts";
import { dueAt, isFarOff } from "../log/due.ts";
import type { EntryId, LogEntry, RoomEvent } from "../log/entries.ts";
import {
  applyEntry,
  entryFor,
  lastEntryId,
  matchInPlay,
  playingSeatOf,
  type RoomState,
  roundOf,
  seatOf,
} from "../log/state.ts";
import { notingAbsence, returning } from "./absence.ts";
import { Audience, type News, type Viewer } from "./audience.ts";
import { Autopilot, type AutopilotServices } from "./autopilot.ts";
import { BackOff } from "./back-off.ts";
import { decide } from "./commands.ts";
import { tableInfo } from "./describe.ts";
import { type Belonging, sitting } from "./lobby.ts";
import { calmUntil, type Moment, sameWaiting, standInAt, type Waiting, waitingAt } from "./patience.ts";
import { Presence, type PresenceReport } from "./presence.ts";
import { arrangedEntryFor, limitsOf, Timekeeper, type TimekeeperServices } from "./timekeeper.ts";

/** What a room tells the same table's rooms on other nodes. Any notice may be lost. */
export interface Notice {
  stored?: EntryId;
  presence?: PresenceReport;
  /** With `presence`: the sender is new to the table, and would like to know who else is there. */
  asking?: boolean;
  reaction?: Update["reaction"];
}

export interface RoomServices extends AutopilotServices, TimekeeperServices, JournalServices<RoomState, LogEntry> {
  tell(notice: Notice): void;
  /** Something failed that no player had asked for. */
  onError(error: unknown): void;
}

/** What is due later than this does not keep a room in memory. */
const NEAR = 60_000;

export class Room {
  #gone = false;
  /** Whether this node runs the bots and the clock. A room that was only asked for a status does not. */
  #awake = false;
  /** On the steady clock. */
  #turnBegan: number;
  #wentBackAt = Number.NEGATIVE_INFINITY;
  /** What was last shown of the things that change with time alone. */
  #shown: Waiting = { host: null, standInAt: null, releasable: [] };
  /** Until then none of them needs a look, which spares a tick thousands of looks. */
  #calmUntil = 0;
  /** How many spectators everyone was last told of. */
  #spectators = 0;
  readonly #services: RoomServices;
  readonly #journal: Journal<RoomState, RoomEvent, LogEntry>;
  readonly #presence: Presence;
  readonly #audience: Audience;
  readonly #autopilot: Autopilot;
  readonly #timekeeper: Timekeeper | null;
  readonly #backOff: BackOff;

  constructor(state: RoomState, services: RoomServices) {
    this.#services = services;
    this.#turnBegan = this.#onSteadyClock(state.turnBeganAt);
    const log: LogKind<RoomState, RoomEvent, LogEntry> = {
      entryFor: state.limits ? (latest, event, at) => arrangedEntryFor(latest, event, at, this.#moment()) : entryFor,
      apply: applyEntry,
      missing: () => refusal("no-such-table"),
      attempts: 10,
    };
    this.#journal = new Journal(log, state, services, {
      changed: (before, step) => this.#follow(before, step),
      gone: () => this.close(),
    });
    this.#presence = new Presence(services.steady());
    this.#audience = new Audience(state, { info: () => this.#info(), timers: () => this.#timers() });
    this.#autopilot = new Autopilot({ ...services, lastOutage: () => this.#lastOutage() }, (event, stillWanted) =>
      this.#commitUnasked((latest) => (stillWanted(latest) ? notingAbsence(latest, event, this.#presence) : null)),
    );
    this.#timekeeper =
      state.limits &&
      new Timekeeper(services, { moment: () => this.#moment(), commit: (choose) => this.#commitUnasked(choose) });
    this.#backOff = new BackOff(services.after, () => this.#changed({}));
  }

  get state(): RoomState {
    return this.#journal.state;
  }

  get isEmpty(): boolean {
    return this.#audience.viewers.size === 0;
  }

  get isInPlay(): boolean {
    return matchInPlay(this.state) !== null;
  }

  /** Who is connected to this node. */
  get attendance(): PresenceReport {
    return this.#audience.presence;
  }

  /** This node is seeing to a bot's move or a clock. */
  get isBusy(): boolean {
    const due = this.#awake ? dueAt(this.state) : null;
    return due !== null && (!isFarOff(this.state) || due < this.#services.date() + NEAR);
  }

  isPresent(holder: string): boolean {
    return this.#presence.isPresent(holder);
  }

  /** Gives a person a seat, if there is one. */
  sit(holder: string, name: string, belonging?: Belonging): Promise<void> {
    return this.#journal.commit((state) => sitting(state, holder, name, belonging));
  }

  enter(viewer: Viewer): void {
    if (this.#gone) throw refusal("no-such-table");
    if (viewer.holder !== null && seatOf(this.state, viewer.holder) === null) throw refusal("bad-token");
    const room = this.state.limits ? MAX_ARRANGED_SPECTATORS : MAX_SPECTATORS;
    if (viewer.holder === null && this.#presence.spectators >= room) throw refusal("too-many-spectators");
    const asking = this.isEmpty;
    if (asking || !this.state.limits) this.tick();
    this.#awake = true;
    this.#audience.viewers.add(viewer);
    this.#changed({ presence: this.#recount(asking) }, viewer);
    this.#audience.showWhole(viewer);
  }

  exit(viewer: Viewer): void {
    if (this.#audience.viewers.delete(viewer)) this.#changed({ presence: this.#recount() });
  }

  /** Takes on whatever is due, with nobody connected. */
  wake(): void {
    this.#awake = true;
    this.#changed({ presence: this.#recount(true) });
  }

  /** Ends the room on this node. Whoever is still in it is told that the table is gone. */
  close(): void {
    this.#gone = true;
    this.#awake = false;
    for (const viewer of this.#audience.viewers) this.#audience.dismiss(viewer, "table-gone");
    this.#rest();
    this.#backOff.reset();
  }

  /** Resolves once the change is stored and shown. */
  command({ holder }: Viewer, command: Command): Promise<void> {
    return this.#journal.commit((state) => decide(state, command, { holder, ...this.#moment() }));
  }

  react({ holder }: Viewer, chosen: Reaction): void {
    const seat = playingSeatOf(this.state, holder);
    if (seat === null) throw refusal("not-seated");
    const reaction = { seat, reaction: chosen };
    this.#services.tell({ reaction });
    this.#audience.show(this.state, { reaction });
  }

  sync(viewer: Viewer, version: number): void {
    if (!this.#audience.viewers.has(viewer)) this.#audience.dismiss(viewer, this.#gone ? "table-gone" : "unseated");
    else if (version !== this.#audience.version) this.#audience.showWhole(viewer);
  }

  /** Reads the whole log again, as after a name in it has been erased. */
  reload(): Promise<void> {
    return this.#journal.reload();
  }

  /** Follows the store, unless the room has just that last entry by the time its turn comes. */
  refresh(stored?: EntryId): Promise<unknown> {
    return this.#journal.refresh((state) => lastEntryId(state) === stored);
  }

  hear(node: string, { stored, presence, asking, reaction }: Notice): void {
    if (stored) this.refresh(stored).catch(this.#services.onError);
    if (reaction) this.#audience.show(this.state, { reaction });
    if (!presence) return;
    if (asking) this.report();
    const cameOrWent = this.#presence.setElsewhere(node, presence, this.#services.steady());
    if (cameOrWent || this.#spectatorsAreNews()) this.#changed({ presence: true });
  }

  /** To be called every REPORT_EVERY milliseconds where there are several nodes. */
  report(): void {
    if (!this.isEmpty) this.#services.tell({ presence: this.#presence.here });
  }

  /** To be called about once a second, to show what changes with time alone. */
  tick(): void {
    const now = this.#services.steady();
    const dropped = this.#presence.dropSilentNodes(now);
    const watched = !this.isEmpty;
    if (dropped || (watched && this.#spectators !== this.#presence.spectators)) this.#changed({ presence: true });
    else if (watched && now >= this.#calmUntil) {
      const moment = this.#moment();
      if (!sameWaiting(this.#shown, waitingAt(this.state, moment))) this.#changed({ presence: true });
      this.#calmUntil = calmUntil(this.state, moment);
    }
  }

  #moment(): Moment {
    const { steady, date } = this.#services;
    return {
      presence: this.#presence,
      now: steady(),
      date: date(),
      turnBegan: this.#turnBegan,
      lastOutage: this.#lastOutage(),
    };
  }

  #lastOutage(): number {
    return Math.max(this.#services.lastOutage(), this.#wentBackAt);
  }

  /** A stored time on the steady clock. One in the future is the work of a clock that was set back, and counts as now. */
  #onSteadyClock(date: number): number {
    return this.#services.steady() - Math.max(this.#services.date() - date, 0);
  }

  #follow(before: RoomState, step: Step): void {
    const { state } = this;
    // The time since a lost entry was spent on another turn, so the stored start of this one no longer holds.
    if (step === "back") this.#wentBackAt = this.#services.steady();
    if (state.turnBeganAt !== before.turnBeganAt) this.#turnBegan = this.#onSteadyClock(state.turnBeganAt);
    if (step === "own") {
      this.#backOff.reset();
      this.#services.tell({ stored: lastEntryId(state) });
    } else if (this.isEmpty) this.#awake = false; // Another node is at work. Should it stop, the stored time falls due.

    const unseated = (viewer: Viewer): boolean => viewer.holder !== null && seatOf(state, viewer.holder) === null;
    if (state.seats !== before.seats) this.#calmUntil = 0;
    const going = state.seats === before.seats ? [] : [...this.#audience.viewers].filter(unseated);
    for (const viewer of going) this.#audience.dismiss(viewer, "unseated");
    const whole = step === "leap" || step === "back" || roundOf(state) < roundOf(before);
    this.#changed({ whole, presence: going.length > 0 && this.#recount() });
  }

  #changed(news: News, newcomer?: Viewer): void {
    const { state } = this;
    const acting = this.#awake && !this.#backOff.isWaiting;
    if (acting) {
      this.#autopilot.follow(state, this.#turnBegan);
      this.#timekeeper?.follow(state);
    } else this.#rest();
    if (news.presence || news.whole) this.#calmUntil = 0;
    if (news.presence) this.#spectators = this.#presence.spectators;
    this.#audience.show(state, news, newcomer);
    if (acting && returning(state, this.#presence)) this.#commitUnasked((latest) => returning(latest, this.#presence));
  }

  #rest(): void {
    this.#autopilot.stop();
    this.#timekeeper?.stop();
  }

  #commitUnasked(choose: (state: RoomState) => RoomEvent | null | Promise<RoomEvent | null>): void {
    const unlessWaiting: typeof choose = (state) => (this.#backOff.isWaiting ? null : choose(state));
    this.#journal.commit(unlessWaiting).catch((error) => {
      this.#services.onError(error);
      this.#rest();
      if (!this.#gone) this.#backOff.failed();
    });
  }

  #recount(asking = false): boolean {
    const { presence } = this.#audience;
    this.#services.tell({ presence, asking });
    return this.#presence.setHere(presence, this.#services.steady()) || this.#spectatorsAreNews();
  }

  /** Hundreds may come to an arranged table at once, so there their number waits for the next tick. */
  #spectatorsAreNews(): boolean {
    return !this.state.limits && this.#spectators !== this.#presence.spectators;
  }

  #info(): (holder: string | null) => TableInfo {
    this.#shown = waitingAt(this.state, this.#moment());
    return tableInfo(this.state, this.#presence, this.#shown);
  }

  #timers(): Timers | undefined {
    const { state } = this;
    const moment = this.#moment();
    const fromNow = (time: number | null): number | null => (time === null ? null : Math.round(time - moment.now));
    const match = state.limits && matchInPlay(state);
    if (match) {
      const { turn, game } = limitsOf(state, match, moment);
      return { deadline: fromNow(turn), standIn: null, end: fromNow(game) as number };
    }
    this.#shown.standInAt = standInAt(state, moment);
    const [deadline, standIn] = [fromNow(this.#autopilot.deadline), fromNow(this.#shown.standInAt)];
    return deadline === null && standIn === null ? undefined : { deadline, standIn };
  }
}
