// One club on one node: its log, the members connected to it, and whatever is due to happen by itself.
import type { ClubEntry, ClubEvent } from "../../club/entries.ts";
import { isCurrent, type MergeRequest, openRequests } from "../../club/members.ts";
import { countGames } from "../../club/results.ts";
import { applyClubEntry, type ClubState, memberOf, roundDueAt } from "../../club/state.ts";
import { quickTableOf } from "../../club/tournament.ts";
import { type ListedTable, sharedView } from "../../club/view.ts";
import type { ClubCommand } from "../../protocol/club-requests.ts";
import { refusal } from "../../protocol/errors.ts";
import { MIN_PLAYERS } from "../../rules/deal.ts";
import { after, type ServiceClock } from "../clock.ts";
import { Journal, type LogKind, type Step } from "../journal.ts";
import { Presence, type PresenceReport } from "../presence.ts";
import type { LiveRoom } from "../registry.ts";
import type { ClubStore } from "../store/index.ts";
import { ClubAudience, type ClubViewer } from "./audience.ts";
import { decide } from "./commands.ts";
import { confirmedMergeEvent } from "./merges.ts";
import { tablesOpenedBy } from "./rounds.ts";
import { delayOf, dueEvent, type LiveContext, nextTaskAt, waitingMembers } from "./schedule.ts";

/** What a club's room tells its rooms on other nodes. Any notice may be lost. */
export interface ClubNotice {
  /** The log, or one of the club's tables, has changed. */
  stored?: true;
  tables?: true;
  presence?: PresenceReport;
  /** The sender would like to know who is connected elsewhere. */
  asking?: true;
}

export interface ClubServices {
  store: ClubStore;
  /** Null where there are no other nodes. */
  tell: ((notice: ClubNotice) => void) | null;
  clock: ServiceClock;
  /** Someone is no longer a member. */
  onDeparture(clubId: string): void;
  /** A table has been deleted from the database. */
  onTableDeleted(code: string): Promise<unknown>;
  onError(error: unknown): void;
}

const CLUB_LOG: LogKind<ClubState, ClubEvent, ClubEntry> = {
  entryFor: (state, event, at) => [{ event, at }, applyClubEntry(state, { event, at })],
  apply: applyClubEntry,
  missing: () => refusal("no-such-club"),
  // A commit can lose many races in a row while hundreds of people join through another node.
  attempts: 500,
};

const endsMembership = (event: ClubEvent): boolean =>
  event.kind === "depart" || event.kind === "merge" || "displaces" in event;

/** These commands may come after a game has been left or has ended, and before the club has noted it. */
const DEPENDS_ON_GAMES: ClubCommand["type"][] = [
  "take-part",
  "merge-members",
  "confirm-merges",
  "void-round",
  "start-round",
  "close-season",
];

/** A little more than the time between two ticks. */
const TICK = 1500;
/** How long a roll call waits for other nodes, at least and at most. */
const ROLL_CALL = { step: 100, longest: 1000 };

export class ClubRoom implements LiveRoom<ClubNotice> {
  isGone = false;
  #advancing = false;
  /** Someone has come or gone since the other nodes were last told. */
  #recounted = false;
  #cancelFlush: (() => void) | null = null;
  #cancelTimer = (): void => {};
  #breakBeganAt = 0;
  #queueReadyAt = Number.POSITIVE_INFINITY;
  #clockVersion = 0;
  #listedTables: ListedTable[] = [];
  readonly #services: ClubServices;
  readonly #journal: Journal<ClubState, ClubEvent, ClubEntry>;
  readonly #audience = new ClubAudience();
  readonly #presence: Presence;

  constructor(state: ClubState, services: ClubServices) {
    const { store } = services;
    this.#services = services;
    this.#presence = new Presence(services.clock.now());
    this.#journal = new Journal(
      CLUB_LOG,
      state,
      {
        date: () => Date.now(),
        append: (before, entry, after) => store.append({ before, entry, after, tables: tablesOpenedBy(entry, after) }),
        read: (first) => store.read(state.id, first),
        load: () => store.load(state.id),
      },
      { changed: (before, step, entries) => this.#follow(before, step, entries), gone: () => this.close() },
    );
    this.#noteBreak();
    services.tell?.({ asking: true });
  }

  get state(): ClubState {
    return this.#journal.state;
  }

  get isEmpty(): boolean {
    return this.#audience.size === 0;
  }

  get isBusy(): boolean {
    return roundDueAt(this.state) !== null;
  }

  /** The players who are connected to this node. */
  get attendance(): string[] {
    return this.#presence.local.people;
  }

  get openRequests(): MergeRequest[] {
    return openRequests(this.state.mergeRequests, this.#presence.people);
  }

  isHere(playerId: string): boolean {
    return this.#presence.isPresent(playerId);
  }

  commit(
    choose: (state: ClubState, here: ReadonlySet<string>) => ClubEvent | null | Promise<ClubEvent | null>,
  ): Promise<void> {
    return this.#journal.commit((state) => choose(state, this.#presence.people));
  }

  async command(viewer: ClubViewer, command: ClubCommand): Promise<void> {
    if (command.type === "start-night" || command.type === "start-round") await this.#callRoll();
    if (DEPENDS_ON_GAMES.includes(command.type)) await this.#readOutbox();
    const { store } = this.#services;
    await this.commit((state, here) => decide(state, command, { id: viewer.playerId, here, store }));
    // Voiding a round ends its games, for which merges may have been waiting.
    if (command.type === "confirm-merges" || command.type === "void-round") await this.makeConfirmedMerges();
    this.flush(viewer);
  }

  enter(viewer: ClubViewer): void {
    if (this.isGone || !memberOf(this.state, viewer.playerId)) throw refusal("no-such-club");
    this.#audience.add(viewer);
    this.#recount();
    this.flush(viewer);
  }

  exit(viewer: ClubViewer): void {
    if (this.#audience.remove(viewer)) this.#recount();
  }

  wait(viewer: ClubViewer, since: number | null): void {
    if (!this.state.open) throw refusal("not-open-club");
    viewer.waitingSince = since === null ? null : Math.min(since, this.state.length);
    this.#recount();
    this.flush(viewer);
  }

  /** Brings one viewer up to date at once. The others get their updates in a batch, a moment later. */
  flush(viewer: ClubViewer, version?: number): void {
    this.#updateView();
    this.#audience.flush(viewer, version);
  }

  refresh(): Promise<unknown> {
    return this.#journal.refresh();
  }

  async refreshTables(): Promise<void> {
    const { id, night, league } = this.state;
    const arranged = new Set([night, league].flatMap((each) => each?.tables.map(({ code }) => code) ?? []));
    this.#listedTables = await this.#services.store.tables(id, arranged);
    this.#flushSoon();
  }

  /** Notes what has happened at the club's tables, and does whatever else is due. */
  async attend(): Promise<void> {
    await this.#readOutbox();
    await this.makeConfirmedMerges();
    this.#advance();
  }

  /** Makes the merges that an organiser has confirmed, except those that an uncounted game still holds up. */
  async makeConfirmedMerges(): Promise<void> {
    let more = this.state.mergeRequests.some(({ status }) => status === "confirmed");
    while (more) {
      await this.commit(async (state) => {
        const event = await confirmedMergeEvent(state, this.#services.store);
        more = event !== null;
        return event;
      });
    }
  }

  hear(node: string, { stored, tables, presence, asking }: ClubNotice): void {
    if (stored) this.refresh().catch(this.#services.onError);
    if (tables && !this.isEmpty) this.refreshTables().catch(this.#services.onError);
    if (asking) this.report();
    if (!presence) return;
    this.#presence.setRemote(node, presence, this.#services.clock.now());
    this.#flushSoon();
  }

  report(): void {
    if (!this.isEmpty) this.#services.tell?.({ presence: this.#presence.local });
  }

  tick(): void {
    const { clock } = this.#services;
    if (this.#presence.dropExpiredReports(clock.now()) || this.#clockVersion !== clock.version) this.#flushSoon();
    this.#clockVersion = clock.version;
    this.#advance();
  }

  /** Ends the room on this node. Anyone still connected is told that they are no longer a member. */
  close(): void {
    this.isGone = true;
    this.#cancelFlush?.();
    this.#cancelTimer();
    for (const viewer of this.#audience.viewers) this.#audience.dismiss(viewer);
  }

  /**
   * A result can end the round, and the next must not seat someone who left. So leavers are read after the results, which
   * finds all who left before those games ended, and they are stored first.
   */
  async #readOutbox(): Promise<void> {
    const { store } = this.#services;
    let more = false;
    await this.commit(async (state) => {
      const results = await store.results(state.id);
      const leavers = await store.leavers(state.id);
      more = leavers.length > 0;
      if (more) return { kind: "left-game", leavers };
      if (results.length === 0) return null;
      const { rateGame } = await import("../../club/rate.ts");
      return { kind: "results", games: countGames(state, results, rateGame) };
    });
    if (more) await this.#readOutbox();
  }

  #follow(before: ClubState, step: Step, entries: ClubEntry[]): void {
    const { state } = this;
    if (state.night?.roundEndedAt !== before.night?.roundEndedAt) this.#noteBreak();
    if (step === "reloaded") this.#audience.resendAll();
    if (step === "local") this.#services.tell?.({ stored: true });
    const events = entries.map(({ event }) => event);
    if (step === "reloaded" || events.some(endsMembership)) {
      const members = new Set(state.members.filter(isCurrent).map(({ id }) => id));
      for (const viewer of this.#audience.viewers) if (!members.has(viewer.playerId)) this.#audience.dismiss(viewer);
      this.#recount();
      this.#services.onDeparture(state.id);
    }
    const deleted = events.flatMap((event) => (event.kind === "void-round" ? event.unfinished : []));
    if (events.some((event) => "tables" in event)) this.#seated();
    // Players are told why before their table closes.
    else if (deleted.length > 0) this.#flushAll();
    else this.#flushSoon();
    for (const code of deleted) this.#services.onTableDeleted(code).catch(this.#services.onError);
    this.#advance();
  }

  /** New tables are about to be dealt, so everyone is told without delay. */
  #seated(): void {
    for (const viewer of this.#audience.viewers) {
      const { playerId, waitingSince } = viewer;
      if (waitingSince !== null && quickTableOf(this.state, playerId, waitingSince)) viewer.waitingSince = null;
    }
    this.#recount();
    this.#flushAll();
  }

  /** The date is put on the service's clock once, so that setting the system's time afterwards does not move it. */
  #noteBreak(): void {
    this.#breakBeganAt = this.#services.clock.fromDate(this.state.night?.roundEndedAt ?? 0);
  }

  #context(): LiveContext {
    const { clock } = this.#services;
    const now = clock.now();
    const isReady = waitingMembers(this.state, this.#presence).length >= MIN_PLAYERS;
    this.#queueReadyAt = isReady ? Math.min(this.#queueReadyAt, now) : Number.POSITIVE_INFINITY;
    return { now, clock, presence: this.#presence, breakBeganAt: this.#breakBeganAt, queueReadyAt: this.#queueReadyAt };
  }

  /** Stores what is due or, if that comes before the next tick, sets the timer for it. */
  #advance(): void {
    if (this.isGone || this.#advancing) return;
    this.#cancelTimer();
    const context = this.#context();
    const wait = nextTaskAt(this.state, context) - context.now;
    if (wait > 0 && wait < TICK) this.#cancelTimer = after(Math.ceil(wait), () => this.#advance());
    if (wait > 0) return;
    this.#advancing = true;
    // After a failure, the next tick tries again.
    void this.#callRoll()
      // Merges come first: once the next round has seated their players, they would have to wait for its games too.
      .then(() => this.makeConfirmedMerges())
      .then(() => this.commit((state) => dueEvent(state, this.#context(), this.#services.store)))
      .catch(this.#services.onError)
      .finally(() => {
        this.#advancing = false;
      });
  }

  /** Asks the other nodes who is connected, because a report of someone who has just arrived may still be on its way. */
  async #callRoll(): Promise<void> {
    if (!this.#services.tell) return;
    const { clock } = this.#services;
    const calledAt = clock.now();
    this.#services.tell({ asking: true });
    do await new Promise<void>((resolve) => after(ROLL_CALL.step, resolve));
    while (!this.#presence.heardFromAll(calledAt) && clock.now() - calledAt < ROLL_CALL.longest);
  }

  #recount(): void {
    this.#presence.setLocal(this.#audience.report, this.#services.clock.now());
    // Later arrivals are reported with the next flush. The first tells the other nodes to expect an answer from this one.
    if (this.#audience.size <= 1) this.#services.tell?.({ presence: this.#presence.local });
    this.#recounted = true;
    this.#flushSoon();
  }

  #updateView(): void {
    const { state } = this;
    const { clock } = this.#services;
    const view = sharedView(state, {
      here: this.#presence.people,
      tables: this.#listedTables,
      waiting: waitingMembers(state, this.#presence).length,
      delays: { night: delayOf(state, "night", clock), league: delayOf(state, "league", clock) },
    });
    this.#audience.setView(view);
  }

  /** Updates are batched for longer in a larger audience, which limits the cost of many people arriving at once. */
  #flushSoon(): void {
    if (!this.isGone) this.#cancelFlush ??= after(10 + this.#audience.size, () => this.#flushAll());
  }

  #flushAll(): void {
    this.#cancelFlush?.();
    this.#cancelFlush = null;
    if (this.#recounted) this.report();
    this.#recounted = false;
    if (this.isEmpty) return;
    this.#updateView();
    for (const viewer of this.#audience.viewers) this.#audience.flush(viewer);
  }
}
