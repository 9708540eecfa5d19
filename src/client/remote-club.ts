// A club on a member's device: it keeps the view that the server sends, and turns each method into a request.
import type { ClubGame, Occasion } from "../club/game.ts";
import type { Merge } from "../club/members.ts";
import { mergedGames } from "../club/merged.ts";
import { hasSeatAt, quickTableOf } from "../club/tournament.ts";
import { type SeasonView, type SharedView, viewOfClub } from "../club/view.ts";
import {
  type ClubEntrance,
  type ClubRequest,
  GAMES_A_PAGE,
  type LeagueOptions,
  MERGES_A_REQUEST,
  type NightOptions,
} from "../protocol/club-requests.ts";
import { refusal } from "../protocol/errors.ts";
import { batches } from "../protocol/limits.ts";
import { applyPatch } from "../protocol/patch.ts";
import type { HeadToHead, Reply } from "../protocol/replies.ts";
import type { RequestOf, RequestType } from "../protocol/requests.ts";
import type { SettingsChange } from "../protocol/settings.ts";
import type { Update } from "../protocol/updates.ts";
import { deepFreeze } from "../rules/freeze.ts";
import type { GameRecord } from "../rules/record/record.ts";
import type { Club, OnlineClubState } from "./club-types.ts";
import type { Connection } from "./connection.ts";
import { clubLink, invitationAt } from "./links.ts";
import { Listeners } from "./listeners.ts";
import { connectAndSend, retryIfRateLimited } from "./requests.ts";
import { Subscription } from "./subscription.ts";
import type { Dial } from "./transport.ts";
import type { OnlineTable } from "./types.ts";

/** How a member comes to the club's tables, each of which has a connection of its own. */
export interface TableConnectors {
  host(club: string, settings: SettingsChange): Promise<OnlineTable>;
  join(code: string): Promise<OnlineTable>;
  watch(code: string): Promise<OnlineTable>;
}

/** Resolves once the club is current. */
export function enterClub(
  dial: Dial,
  address: string,
  entrance: ClubEntrance,
  connectors: TableConnectors,
): Promise<Club> {
  return connectAndSend(dial, entrance, (connection, { clubWelcome }, updates) => {
    return new RemoteClub(connection, { ...clubWelcome, url: address, entrance, connectors }, updates);
  });
}

interface Place {
  me: string;
  url: string;
  /** Where friends can reach the server, if not at `url`. */
  address: string | null;
  entrance: ClubEntrance;
  connectors: TableConnectors;
}

class RemoteClub implements Club {
  #view: SharedView;
  #clockOffset = 0;
  /** The length of the log when this device joined the queue, and the table that it has been given since. */
  #queue: { since: number; table: string | null } | null = null;
  #state: OnlineClubState | null = null;
  readonly #place: Place;
  readonly #subscription: Subscription;
  readonly #listeners = new Listeners();

  constructor(connection: Connection, place: Place, updates: Update[]) {
    this.#place = place;
    const { entrance } = place;
    this.#view = (updates[0].club as { view: SharedView }).view;
    const { code } = this.#view;
    const screen = "screen" in entrance && entrance.screen;
    this.#subscription = new Subscription(
      connection,
      { type: "enter-club", key: entrance.key, code, screen, returning: true },
      { update: (update) => this.#receive(update), connectionChanged: () => this.#publish() },
    );
    this.#subscription.begin(updates, place.address);
  }

  get code(): string {
    return this.#view.code;
  }

  get state(): OnlineClubState {
    const { me } = this.#place;
    const url = this.#subscription.address ?? this.#place.url;
    this.#state ??= deepFreeze({
      ...viewOfClub(this.#view, this.#clockOffset),
      connection: this.#subscription.status,
      closedBecause: this.#subscription.closedBecause as OnlineClubState["closedBecause"],
      notice: this.#subscription.notice,
      tunnel: this.#subscription.tunnel,
      me,
      invitation: invitationAt(url, clubLink(url, this.code)),
      myTable: this.#myTable("night"),
      quickPlay: this.#queue && { table: this.#queue.table },
    });
    return this.#state;
  }

  onChange(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  async sit(occasion?: Occasion): Promise<OnlineTable> {
    // The round may have begun so lately that word of it is still on its way.
    await this.#ask({ type: "refresh-club" });
    const code = this.#myTable(occasion ?? (this.#view.night?.finished === false ? "night" : "league"));
    if (!code) throw refusal("not-seated");
    const table = await this.joinTable(code);
    if (table.token) return table;
    // The seat has been given up, so joining came to watching.
    table.close();
    throw refusal("not-seated");
  }

  hostTable(settings: SettingsChange): Promise<OnlineTable> {
    return this.#place.connectors.host(this.#view.id, settings);
  }

  joinTable(code: string): Promise<OnlineTable> {
    return this.#place.connectors.join(code);
  }

  watchTable(code: string): Promise<OnlineTable> {
    return this.#place.connectors.watch(code);
  }

  takePart(occasion: Occasion, playing: boolean): Promise<void> {
    return this.#command({ type: "take-part", occasion, playing });
  }

  async quickPlay(waiting: boolean): Promise<void> {
    if (waiting) return this.#queueUp("wait");
    await this.#ask({ type: "wait", since: null });
    this.#queue = null;
    this.#publish();
  }

  playBots(): Promise<void> {
    return this.#queueUp("play-bots");
  }

  async games({ before = this.#view.season.games[1] + 1, most = 50 } = {}): Promise<ClubGame[]> {
    return (await this.#ask({ type: "club-games", before, most })).clubGames;
  }

  async gamesOfSeason(number: number): Promise<ClubGame[]> {
    const {
      games: [first, last],
      closedAt,
      merges = [],
    } = await retryIfRateLimited(() => this.season(number));
    const games: ClubGame[] = [];
    for (let from = first; from <= last; from += GAMES_A_PAGE) {
      const most = Math.min(GAMES_A_PAGE, last - from + 1);
      games.push(...(await retryIfRateLimited(() => this.games({ before: from + most, most }))).reverse());
    }
    return closedAt === null ? games : mergedGames(games, merges);
  }

  async record(number: number): Promise<GameRecord> {
    return (await this.#ask({ type: "club-record", number })).record;
  }

  async headToHead(id: string): Promise<HeadToHead[]> {
    return (await this.#ask({ type: "head-to-head", id })).headToHead;
  }

  async season(number: number): Promise<SeasonView> {
    return (await this.#ask({ type: "season", number })).season;
  }

  startNight(settings: NightOptions): Promise<void> {
    return this.#command({ type: "start-night", number: this.#numberOf("night") + 1, settings } as ClubRequest);
  }

  startLeague(settings: LeagueOptions): Promise<void> {
    return this.#command({ type: "start-league", number: this.#numberOf("league") + 1, settings } as ClubRequest);
  }

  cutShort(occasion: Occasion): Promise<void> {
    return this.#command({ type: "cut-short", occasion, number: this.#numberOf(occasion) });
  }

  rename(name: string): Promise<void> {
    return this.#command({ type: "name-club", name });
  }

  replaceLink(): Promise<void> {
    return this.#command({ type: "replace-link", code: this.code });
  }

  setOrganiser(id: string, organiser: boolean): Promise<void> {
    return this.#command({ type: "set-organiser", id, organiser });
  }

  renameMember(id: string, name: string): Promise<void> {
    return this.#command({ type: "rename-member", id, name });
  }

  removeMember(id: string): Promise<void> {
    return this.#command({ type: "remove-member", id });
  }

  requestMerge(formerId: string): Promise<void> {
    return this.#command({ type: "request-merge", formerId });
  }

  declineMerge(formerId: string, presentId: string): Promise<void> {
    return this.#command({ type: "decline-merge", formerId, presentId });
  }

  mergeMembers(formerId: string, presentId: string): Promise<void> {
    return this.#command({ type: "merge-members", formerId, presentId });
  }

  async confirmMerges(all: readonly Merge[]): Promise<void> {
    for (const batch of batches(all, MERGES_A_REQUEST)) {
      const merges = batch.map(({ formerId, presentId }) => ({ formerId, presentId }));
      await this.#command({ type: "confirm-merges", merges });
    }
  }

  undoMerge(formerId: string): Promise<void> {
    return this.#command({ type: "undo-merge", formerId });
  }

  voidGame(number: number): Promise<void> {
    return this.#command({ type: "void-game", number });
  }

  voidRound(round: number = this.#view.night?.round ?? 0): Promise<void> {
    return this.#command({ type: "void-round", number: this.#numberOf("night"), round });
  }

  startRound(): Promise<void> {
    const round = (this.#view.night?.round ?? 0) + 1;
    return this.#command({ type: "start-round", number: this.#numberOf("night"), round });
  }

  closeSeason(): Promise<void> {
    return this.#command({ type: "close-season", number: this.#view.season.number });
  }

  leave(): Promise<void> {
    return this.#subscription.leave({ type: "leave-club" });
  }

  wake(): void {
    this.#subscription.wake();
  }

  close(): void {
    this.#listeners.clear();
    this.#subscription.end("closed");
  }

  /** Someone who is in the queue already keeps their place. */
  async #queueUp(type: "wait" | "play-bots"): Promise<void> {
    const before = this.#queue;
    const queue = before?.table === null ? before : { since: this.#view.logLength, table: null };
    this.#queue = queue;
    try {
      await this.#ask({ type, since: queue.since });
    } catch (error) {
      if (this.#queue === queue) this.#queue = before;
      throw error;
    } finally {
      this.#publish();
    }
  }

  #numberOf(occasion: Occasion): number {
    return this.#view[occasion]?.number ?? 0;
  }

  #myTable(occasion: Occasion): string | null {
    const tournament = this.#view[occasion];
    const tables = tournament && !tournament.finished ? tournament.tables : [];
    const { me } = this.#place;
    return tables.find((table) => hasSeatAt(table, me))?.code ?? null;
  }

  #ask<Type extends RequestType>(request: RequestOf<Type>): Promise<Reply<Type>> {
    return this.#subscription.ask(request);
  }

  async #command(command: ClubRequest): Promise<void> {
    await this.#ask(command);
  }

  #receive({ club }: Update): void {
    if (!club) return;
    if ("patch" in club) this.#view = applyPatch(this.#view, club.patch);
    else {
      this.#view = club.view;
      this.#clockOffset = Date.now() - club.now;
      // After a restore, the log can be shorter than it was when this device joined the queue.
      if (this.#queue) this.#queue.since = Math.min(this.#queue.since, club.view.logLength);
    }
    this.#publish();
    // The server forgets a place in the queue when its connection drops.
    if ("view" in club && this.#queue?.table === null) {
      this.#ask({ type: "wait", since: this.#queue.since }).catch(() => {});
    }
  }

  #publish(): void {
    // The club remembers only its latest quick tables, so the code is kept here.
    if (this.#queue) this.#queue.table ??= quickTableOf(this.#view, this.#place.me, this.#queue.since);
    this.#state = null;
    this.#listeners.call();
  }
}
