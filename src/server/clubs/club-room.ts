// One club on one node: its log, the members connected to it, and whatever is due to happen by itself.
import type { ClubEntry, ClubEvent } from "../../club/entries.ts";
import { isCurrent } from "../../club/members.ts";
import { countGames } from "../../club/results.ts";
import { applyClubEntry, type ClubState, memberOf, quickTableOf } from "../../club/state.ts";
import type { ClubCommand } from "../../protocol/club-requests.ts";
import { refusal } from "../../protocol/errors.ts";
import { after } from "../after.ts";
import { Journal, type LogKind, type Step } from "../journal.ts";
import type { ClubStore } from "../store/index.ts";
import { ClubAudience, type ClubViewer } from "./audience.ts";
import { decide } from "./commands.ts";
import { Roster, type RosterReport } from "./roster.ts";
import { tablesOpenedBy } from "./rounds.ts";
import { Schedule } from "./schedule.ts";

/** What a club's room tells its rooms on other nodes. Any notice may be lost. */
export interface ClubNotice {
  /** The log, or one of the club's tables, has changed. */
  stored?: true;
  tables?: true;
  roster?: RosterReport;
  /** The sender would like to know who is connected elsewhere. */
  asking?: true;
}

export interface ClubServices {
  store: ClubStore;
  /** Null where there are no other nodes. */
  tell: ((notice: ClubNotice) => void) | null;
  /** The last moment, on the steady clock, at which this node could not have let anyone in. */
  lastOutage(): number;
  /** Someone is no longer a member. */
  onDeparture(clubId: string): void;
  onError(error: unknown): void;
}

const CLUB_LOG: LogKind<ClubState, ClubEvent, ClubEntry> = {
  entryFor: (state, event, at) => [{ event, at }, applyClubEntry(state, { event, at })],
  apply: applyClubEntry,
  missing: () => refusal("no-such-club"),
  // A whole school can be joining through another node.
  attempts: 500,
};

/** How long a roll call waits for other nodes, at least and at most. */
const ROLL_CALL = { step: 100, longest: 1000 };

export class ClubRoom {
  isGone = false;
  #advancing = false;
  /** Someone has come or gone since the other nodes were last told. */
  #recounted = false;
  #cancelFlush: (() => void) | null = null;
  #cancelBreak = (): void => {};
  readonly #services: ClubServices;
  readonly #journal: Journal<ClubState, ClubEvent, ClubEntry>;
  readonly #audience = new ClubAudience(() => this.state);
  readonly #roster = new Roster(() => this.#audience.report);
  readonly #schedule: Schedule;

  constructor(state: ClubState, services: ClubServices) {
    const { store } = services;
    const openedAt = performance.now();
    this.#services = services;
    this.#schedule = new Schedule(this.#roster, store, () => Math.max(openedAt, services.lastOutage()));
    this.#journal = new Journal(
      CLUB_LOG,
      state,
      {
        date: () => Date.now(),
        append: (before, entry, after) => store.append({ before, entry, after, tables: tablesOpenedBy(entry, after) }),
        read: (first) => store.read(state.id, first),
        load: () => store.load(state.id),
      },
      { changed: (_, step, entries) => this.#follow(step, entries), gone: () => this.close() },
    );
    services.tell?.({ asking: true });
  }

  get state(): ClubState {
    return this.#journal.state;
  }

  get isEmpty(): boolean {
    return this.#audience.size === 0;
  }

  /** The players who are connected to this node. */
  get attendance(): string[] {
    return this.#audience.report.here;
  }

  isHere(playerId: string): boolean {
    return this.#roster.here.has(playerId);
  }

  commit(
    choose: (state: ClubState, here: ReadonlySet<string>) => ClubEvent | null | Promise<ClubEvent | null>,
  ): Promise<void> {
    return this.#journal.commit((state) => choose(state, this.#roster.here));
  }

  async command(viewer: ClubViewer, command: ClubCommand): Promise<void> {
    if (command.type === "start-night") await this.#callRoll();
    const game = async (number: number) =>
      (await this.#services.store.games(this.state.id, number + 1, 1)).find((each) => each.number === number);
    await this.commit((state, here) => decide(state, command, { id: viewer.playerId, here, game }));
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

  /** Brings one viewer up to date at once. The others are told a moment later, all that is new together. */
  flush(viewer: ClubViewer, version?: number): void {
    this.#notePresent();
    this.#audience.flush(viewer, version);
  }

  refresh(): Promise<unknown> {
    return this.#journal.refresh();
  }

  async refreshTables(): Promise<void> {
    const { id, night, league } = this.state;
    const arranged = new Set([night, league].flatMap((each) => each?.tables.map(({ code }) => code) ?? []));
    this.#audience.setPresent({ tables: await this.#services.store.tables(id, arranged) });
    this.#flushSoon();
  }

  /** Counts the games that have ended at the club's tables, and sees to whatever else is due. */
  async attend(): Promise<void> {
    await this.commit(async (state) => {
      const results = await this.#services.store.results(state.id);
      if (results.length === 0) return null;
      const { rateGame } = await import("../../club/rate.ts");
      return { kind: "results", games: countGames(state, results, rateGame) };
    });
    this.#advance();
  }

  hear(node: string, { stored, tables, roster, asking }: ClubNotice): void {
    if (stored) this.refresh().catch(this.#services.onError);
    if (tables && !this.isEmpty) this.refreshTables().catch(this.#services.onError);
    if (asking) this.report();
    if (!roster) return;
    this.#roster.hear(node, roster, performance.now());
    this.#flushSoon();
  }

  /** To be called every REPORT_EVERY milliseconds. */
  report(): void {
    if (!this.isEmpty) this.#services.tell?.({ roster: this.#audience.report });
  }

  /** To be called about once a second. */
  tick(): void {
    if (this.#roster.dropSilentNodes(performance.now())) this.#flushSoon();
    this.#advance();
  }

  /** Ends the room on this node. Whoever is still in it is told that the club is no longer theirs. */
  close(): void {
    this.isGone = true;
    this.#cancelFlush?.();
    this.#cancelBreak();
    for (const viewer of this.#audience.viewers) this.#audience.dismiss(viewer);
  }

  #follow(step: Step, entries: ClubEntry[]): void {
    const { state } = this;
    this.#audience.owe(step === "back" ? null : entries);
    if (step === "own") this.#services.tell?.({ stored: true });
    const events = entries.map(({ event }) => event);
    if (step === "back" || events.some((event) => event.kind === "depart" || "displaces" in event)) {
      const members = new Set(state.members.filter(isCurrent).map(({ id }) => id));
      for (const viewer of this.#audience.viewers) if (!members.has(viewer.playerId)) this.#audience.dismiss(viewer);
      this.#recount();
      this.#services.onDeparture(state.id);
    }
    if (events.some((event) => "tables" in event)) this.#seated();
    else this.#flushSoon();
    this.#advance();
  }

  /** Everyone hears at once, as the tables are about to deal. */
  #seated(): void {
    for (const viewer of this.#audience.viewers) {
      const { playerId, waitingSince } = viewer;
      if (waitingSince !== null && quickTableOf(this.state, playerId, waitingSince)) viewer.waitingSince = null;
    }
    this.#flushAll();
  }

  #advance(): void {
    if (this.isGone || this.#advancing) return;
    this.#cancelBreak();
    const left = this.#schedule.breakLeft(this.state);
    if (left !== null && left > 0) this.#cancelBreak = after(left, () => this.#advance());
    if (!this.#schedule.due(this.state)) return;
    this.#advancing = true;
    // After a failure, the next tick tries again.
    void this.#callRoll()
      .then(() => this.commit((state) => this.#schedule.due(state)?.() ?? null))
      .catch(this.#services.onError)
      .finally(() => {
        this.#advancing = false;
      });
  }

  /** Someone may just have come in by another node, whose word of it is still on its way. */
  async #callRoll(): Promise<void> {
    if (!this.#services.tell) return;
    const calledAt = performance.now();
    this.#services.tell({ asking: true });
    do await new Promise<void>((resolve) => after(ROLL_CALL.step, resolve));
    while (!this.#roster.heardFromAll(calledAt) && performance.now() - calledAt < ROLL_CALL.longest);
  }

  #recount(): void {
    // Later arrivals are reported with the next flush. The first tells the other nodes to expect an answer from this one.
    if (this.#audience.size <= 1) this.#services.tell?.({ roster: this.#audience.report });
    this.#recounted = true;
    this.#flushSoon();
  }

  #notePresent(): void {
    this.#audience.setPresent({ here: [...this.#roster.here], waiting: this.#schedule.waiting(this.state).length });
  }

  /** The more there are to tell, the more news is saved up, so that a crowd coming in costs no more than it must. */
  #flushSoon(): void {
    if (!this.isGone) this.#cancelFlush ??= after(10 + this.#audience.size, () => this.#flushAll());
  }

  #flushAll(): void {
    this.#cancelFlush?.();
    this.#cancelFlush = null;
    if (this.#recounted) this.report();
    this.#recounted = false;
    this.#notePresent();
    for (const viewer of this.#audience.viewers) this.#audience.flush(viewer);
  }
}
