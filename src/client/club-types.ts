import type { ClubGame, Occasion } from "../club/game.ts";
import type { Merge } from "../club/members.ts";
import type { ClubView, SeasonView } from "../club/view.ts";
import type { LeagueOptions, NightOptions } from "../protocol/club-requests.ts";
import type { HeadToHead } from "../protocol/replies.ts";
import type { SettingsChange } from "../protocol/settings.ts";
import type { VersionMismatch } from "../protocol/version.ts";
import type { GameRecord } from "../rules/record/record.ts";
import type { OnlineState, OnlineTable } from "./types.ts";

/** A club as one member's device knows it, in plain JSON. */
export interface OnlineClubState extends ClubView {
  connection: OnlineState["connection"];
  /** "not-member": removed, or gone from another device. "signed-out": this device's key was revoked, or its player banned. */
  closedBecause: "closed" | "left" | "not-member" | "signed-out" | VersionMismatch | null;
  notice: OnlineState["notice"];
  tunnel: OnlineState["tunnel"];
  /** This member's id. */
  me: string;
  invitation: OnlineState["invitation"];
  /** The code of this member's table in the night's round, or null if they have none, have left it, or no night is running. */
  myTable: string | null;
  /** Null unless this device is in the queue. `table` is the code of the one that it has been given. */
  quickPlay: { table: string | null } | null;
}

/**
 * A club over the network. It reconnects and catches up by itself. A command resolves once it is stored and `state`
 * shows it, and rejects with an `OnlineError`.
 */
export interface Club {
  /** What its link carries. It changes when an organiser replaces the link. */
  readonly code: string;
  /** A new object after every change. */
  readonly state: OnlineClubState;
  onChange(listener: () => void): () => void;

  /** My seat in this round of the night or, if none is running, of the league. Rejects with `not-seated`. */
  sit(occasion?: Occasion): Promise<OnlineTable>;
  /** Opens a table in the club, and takes its first seat. */
  hostTable(settings: SettingsChange): Promise<OnlineTable>;
  /** Takes my seat at one of the club's tables, or else a free one. With neither, it watches. */
  joinTable(code: string): Promise<OnlineTable>;
  watchTable(code: string): Promise<OnlineTable>;
  /** Sits out, or comes back in, from the next round on. */
  takePart(occasion: Occasion, playing: boolean): Promise<void>;
  /** In the open club: joins the queue, or leaves it. See `state.quickPlay`. */
  quickPlay(waiting: boolean): Promise<void>;
  /** In the queue: takes a table of bots rather than wait on. */
  playBots(): Promise<void>;
  /** Says "I am that person" to a merge that `state.mergeRequests` suggests. An organiser then decides. */
  requestMerge(formerId: string): Promise<void>;
  /** Drops one of `state.mergeRequests`. The present player may, and so may an organiser. */
  declineMerge(formerId: string, presentId: string): Promise<void>;

  /** Latest first: up to `most` (1,000 at most), of those numbered below `before`. */
  games(options?: { before?: number; most?: number }): Promise<ClubGame[]>;
  /** Every game of a season, oldest first, under the ids that its standings have. */
  gamesOfSeason(number: number): Promise<ClubGame[]>;
  record(gameNumber: number): Promise<GameRecord>;
  headToHead(id: string): Promise<HeadToHead[]>;
  season(number: number): Promise<SeasonView>;

  /** This and all down to `closeSeason` are for organisers. */
  startNight(options: NightOptions): Promise<void>;
  startLeague(options: LeagueOptions): Promise<void>;
  /** Makes this round the last. */
  cutShort(occasion: Occasion): Promise<void>;
  rename(name: string): Promise<void>;
  /** The old link then admits only those who are members already. */
  replaceLink(): Promise<void>;
  setOrganiser(id: string, organiser: boolean): Promise<void>;
  renameMember(id: string, name: string): Promise<void>;
  /** They cannot come back by the present link. */
  removeMember(id: string): Promise<void>;
  /**
   * These two are one person. `presentId` takes over the other's results and rating, and nothing else, and `formerId`
   * is no longer a member. Rejects with `in-a-game` while either is in a running game.
   */
  mergeMembers(formerId: string, presentId: string): Promise<void>;
  /** Like `mergeMembers` for each, but a merge that a running game holds up is made when that game has ended. */
  confirmMerges(merges: readonly Merge[]): Promise<void>;
  /** Each of the two has the results that they earned, and the former player is a member again if they were one. */
  undoMerge(formerId: string): Promise<void>;
  /** Takes back a game's points and its changes of rating. */
  voidGame(gameNumber: number): Promise<void>;
  /**
   * Voids every game of one round of the latest night, by default its latest round, and closes that round's unfinished
   * tables. The night gets one more round, after a break of ten minutes.
   */
  voidRound(round?: number): Promise<void>;
  /** Ends a night's break now. */
  startRound(): Promise<void>;
  /** Keeps the standings for good, and begins the next season with none. Ratings go on. */
  closeSeason(): Promise<void>;

  /** Stops being a member, and closes. */
  leave(): Promise<void>;
  /** Checks the connection and catches up now. Call it when the device wakes or comes back online. */
  wake(): void;
  /** Disconnects. Tables that it gave stay open. */
  close(): void;
}
