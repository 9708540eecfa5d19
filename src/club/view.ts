// What members see of a club. The server works out one `SharedView` for all of them with `sharedView`, and sends what
// changes in it. Each device turns that into the `ClubView` that screens and programs read, with `viewOfClub`.
import type { EXTERNAL, Level } from "../bots/levels.ts";
import type { Rules } from "../rules/house-rules.ts";
import type { Profile } from "../table/profile.ts";
import type { ClubGame, Occasion } from "./game.ts";
import { isCurrent, type Member, type MemberFlags, type Merge, type MergeRequest, openRequests } from "./members.ts";
import { mergedClub } from "./merged.ts";
import { isProvisional, ratingOf } from "./rating.ts";
import { type RankedStanding, ranked, type Standing, withPlayers } from "./standings.ts";
import type { ClubState, Season } from "./state.ts";
import { isFinished, nextRoundAt, type Tournament } from "./tournament.ts";

export interface MemberView extends Profile, MemberFlags {
  /** Higher is better, and everyone begins at 1500. */
  rating: number;
  /** They have too few games for the rating to mean much. */
  provisional: boolean;
  /** Rated games. */
  games: number;
  /** They have the club open, and not as the big screen. */
  here: boolean;
}

/** Its times are on the reader's clock. */
export interface TournamentView extends Pick<Tournament, "number" | "round" | "tables" | "voidedRounds"> {
  rounds: number;
  rules: Rules;
  turnSeconds: number;
  finished: boolean;
  /** Best first. */
  standings: RankedStanding[];
  /** When bots will finish the round's games. Downtime puts it off. Null between rounds. */
  roundEndsAt: number | null;
  /** Null unless it is between rounds. */
  nextRoundAt: number | null;
}

export interface SeasonView extends Omit<Season, "standings"> {
  /** Null while it runs. */
  closedAt: number | null;
  /** Best first, of those who have played. */
  standings: RankedStanding[];
  /** In a closed season, the merges that its standings include. No later merge or undoing changes them. */
  merges?: Merge[];
}

/** A table that a member opened, or that quick play made. */
export interface ListedTable {
  code: string;
  status: "lobby" | "playing" | "between-games";
  slow: boolean;
  rules: Rules;
  /** Null for an empty seat. */
  seats: ({ id: string } | { bot: Level | typeof EXTERNAL } | null)[];
}

/** What is true of a club now, and is not in its log. */
export interface ClubPresent {
  here: ReadonlySet<string>;
  /** How many are waiting for quick play. */
  waiting: number;
  tables: ListedTable[];
  /** By how many milliseconds downtime has put off the end of the round, or of the break. */
  delays: Record<Occasion, number>;
}

export interface ClubView {
  id: string;
  name: string;
  /** It is the server's open club. */
  open: boolean;
  /** Those with a settled rating first, best first. */
  members: MemberView[];
  /** Those who have gone, whom games and standings may still name. */
  former: (Profile & { status: Member["status"] })[];
  /** Oldest first. A former player's results show under the present one's id. */
  merges: Merge[];
  /** A suggestion is listed only while the former player is not here. */
  mergeRequests: readonly MergeRequest[];
  /** Each is the running one, or else the last. */
  night: TournamentView | null;
  league: TournamentView | null;
  season: SeasonView;
  /** To join or to watch, beside those of a night or a league. */
  tables: ListedTable[];
  /** Latest first. */
  recentGames: readonly ClubGame[];
  waiting: number;
}

/**
 * The protocol's form of a club, so a change to it is a change of the protocol. Its lists are not sorted or ranked,
 * because one game would then change every row, and its times are on the server's clock.
 */
export interface SharedView extends Omit<ClubView, "members" | "night" | "league" | "season"> {
  code: string;
  /** The length of the club's log, by which a device says when it joined the queue for quick play. */
  logLength: number;
  quickTables: ClubState["quickTables"];
  /** In the order in which they first joined. */
  members: Omit<MemberView, "here">[];
  here: string[];
  night: SharedTournament | null;
  league: SharedTournament | null;
  season: Season;
}

interface SharedTournament extends Omit<TournamentView, "standings"> {
  /** It leaves out those who are at their first table, so that a large start does not send a row of zeros for each. */
  standings: Standing[];
}

/** Keeps each result for as long as its argument lives, so that what has not changed is not worked out or compared again. */
export function memoized<From extends object, To>(convert: (from: From) => To): (from: From) => To {
  const results = new WeakMap<From, To>();
  return (from) => {
    let result = results.get(from);
    if (result === undefined) {
      result = convert(from);
      results.set(from, result);
    }
    return result;
  };
}

const sharedMember = memoized(
  ({ id, name, portrait, organiser, sittingOut, leftGame, inLeague, skill, games }: Member) => ({
    id,
    name,
    portrait,
    organiser,
    sittingOut,
    leftGame,
    inLeague,
    rating: ratingOf(skill),
    provisional: isProvisional(games),
    games,
  }),
);

const formerMember = memoized(({ id, name, portrait, status }: Member) => ({ id, name, portrait, status }));

const sharedMembers = memoized((members: readonly Member[]) => ({
  members: members.filter(isCurrent).map(sharedMember),
  former: members.filter((member) => !isCurrent(member)).map(formerMember),
}));

const seatedIn = ({ tables }: Pick<Tournament, "tables">): (string | null)[] =>
  tables.flatMap(({ players }) => players);

const sharedStandings = memoized((tournament: Tournament) => {
  const seated = new Set(seatedIn(tournament));
  return tournament.standings.filter(({ id, games }) => games > 0 || !seated.has(id));
});

function sharedTournament(tournament: Tournament, delay: number): SharedTournament {
  const { number, round, tables, voidedRounds, settings, roundBeganAt, roundEndedAt } = tournament;
  const next = nextRoundAt(tournament);
  return {
    number,
    round,
    rounds: settings.rounds,
    rules: settings.rules,
    turnSeconds: settings.turnSeconds,
    finished: isFinished(tournament),
    tables,
    voidedRounds,
    standings: sharedStandings(tournament),
    roundEndsAt: roundEndedAt === null ? roundBeganAt + settings.roundSeconds * 1000 + delay : null,
    nextRoundAt: next === null ? null : next + delay,
  };
}

const shownClub = memoized(mergedClub);

const mergesOf = ({ merges }: ClubState): Merge[] => merges.map(({ formerId, presentId }) => ({ formerId, presentId }));

export function sharedView(stored: ClubState, { here, waiting, tables, delays }: ClubPresent): SharedView {
  const state = shownClub(stored);
  // A live table that all its people have walked away from is not worth joining.
  const attended = ({ slow, seats }: ListedTable): boolean =>
    slow || seats.some((seat) => seat && "id" in seat && here.has(seat.id));
  return {
    id: state.id,
    name: state.name,
    open: state.open,
    code: state.code,
    logLength: state.length,
    quickTables: state.quickTables,
    ...sharedMembers(state.members),
    merges: mergesOf(state),
    mergeRequests: openRequests(state.mergeRequests, here),
    here: [...here],
    night: state.night && sharedTournament(state.night, delays.night),
    league: state.league && sharedTournament(state.league, delays.league),
    season: state.season,
    tables: tables.filter((table) => table.status === "playing" || attended(table)),
    recentGames: state.recentGames,
    waiting,
  };
}

const viewOfSeason = (season: Season): SeasonView => ({
  ...season,
  closedAt: null,
  standings: ranked(season.standings.filter(({ games }) => games > 0)),
});

export const currentSeason = (state: ClubState): SeasonView => viewOfSeason(shownClub(state).season);

export const closedSeason = (state: ClubState, at: number): SeasonView => ({
  ...currentSeason(state),
  closedAt: at,
  ...(state.merges.length > 0 && { merges: mergesOf(state) }),
});

/**
 * The requests that an organiser can confirm together without a second look: the former player is not here, and nobody
 * else says that they are that player.
 */
export function uncontestedRequests({ mergeRequests, members }: ClubView): MergeRequest[] {
  const answered = mergeRequests.filter(({ status }) => status !== "suggested");
  return answered.filter(
    (request) =>
      request.status === "requested" &&
      !members.some(({ id, here }) => id === request.formerId && here) &&
      !answered.some((other) => other !== request && other.formerId === request.formerId),
  );
}

/** `clockOffset` is how far the reader's clock is ahead of the server's. */
export function viewOfClub(shared: SharedView, clockOffset: number): ClubView {
  const { code, logLength, quickTables, here, ...view } = shared;
  const present = new Set(here);
  // A field after the spread would make these objects three times as slow to build and freeze.
  const members = view.members.map((member) => ({ here: present.has(member.id), ...member }));
  return {
    ...view,
    // An older server does not send these.
    merges: view.merges ?? [],
    mergeRequests: view.mergeRequests ?? [],
    members: members.sort((one, other) => +one.provisional - +other.provisional || other.rating - one.rating),
    night: view.night && viewOfTournament(view.night, clockOffset),
    league: view.league && viewOfTournament(view.league, clockOffset),
    season: viewOfSeason(view.season),
  };
}

function viewOfTournament(tournament: SharedTournament, clockOffset: number): TournamentView {
  const local = (time: number | null): number | null => (time === null ? null : time + clockOffset);
  return {
    ...tournament,
    // An older server does not send this.
    voidedRounds: tournament.voidedRounds ?? [],
    standings: ranked(withPlayers(tournament.standings, seatedIn(tournament))),
    roundEndsAt: local(tournament.roundEndsAt),
    nextRoundAt: local(tournament.nextRoundAt),
  };
}
