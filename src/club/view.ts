// A club as screens and programs read it.
import type { EXTERNAL, Level } from "../bots/levels.ts";
import type { Rules } from "../rules/house-rules.ts";
import type { Profile } from "../table/profile.ts";
import type { ClubGame, Occasion } from "./game.ts";
import { isCurrent, type Member, type MemberFlags } from "./members.ts";
import { isProvisional, ratingOf } from "./rating.ts";
import { type RankedStanding, ranked } from "./standings.ts";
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
export interface TournamentView extends Pick<Tournament, "number" | "round" | "tables"> {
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
  here: string[];
  /** How many are waiting for quick play. */
  waiting: number;
  tables: ListedTable[];
  /** By how many milliseconds downtime has put off the end of the round, or of the break. */
  delays?: Record<Occasion, number>;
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

export const viewOfSeason = (season: Season, closedAt: number | null): SeasonView => ({
  ...season,
  closedAt,
  standings: ranked(season.standings.filter(({ games }) => games > 0)),
});

/** `clockOffset` is how far the reader's clock is ahead of the server's. */
export function viewOfClub(state: ClubState, present: ClubPresent, clockOffset: number): ClubView {
  const here = new Set(present.here);
  const members = state.members.filter(isCurrent).map(
    ({ id, name, portrait, organiser, sittingOut, inLeague, skill, games }): MemberView => ({
      id,
      name,
      portrait,
      organiser,
      sittingOut,
      inLeague,
      rating: ratingOf(skill),
      provisional: isProvisional(games),
      games,
      here: here.has(id),
    }),
  );
  // A live table that all its people have walked away from is not worth joining.
  const attended = ({ slow, seats }: ListedTable): boolean =>
    slow || seats.some((seat) => seat && "id" in seat && here.has(seat.id));
  return {
    id: state.id,
    name: state.name,
    open: state.open,
    members: members.sort((one, other) => +one.provisional - +other.provisional || other.rating - one.rating),
    former: state.members.flatMap(({ id, name, portrait, status }) =>
      status === "member" ? [] : { id, name, portrait, status },
    ),
    night: state.night && viewOfTournament(state.night, clockOffset + (present.delays?.night ?? 0)),
    league: state.league && viewOfTournament(state.league, clockOffset + (present.delays?.league ?? 0)),
    season: viewOfSeason(state.season, null),
    tables: present.tables.filter((table) => table.status === "playing" || attended(table)),
    recentGames: state.recentGames,
    waiting: present.waiting,
  };
}

function viewOfTournament(tournament: Tournament, clockOffset: number): TournamentView {
  const { number, round, tables, settings, roundBeganAt, roundEndedAt } = tournament;
  const next = nextRoundAt(tournament);
  return {
    number,
    round,
    rounds: settings.rounds,
    rules: settings.rules,
    turnSeconds: settings.turnSeconds,
    finished: isFinished(tournament),
    tables,
    standings: ranked(tournament.standings),
    roundEndsAt: roundEndedAt === null ? roundBeganAt + settings.roundSeconds * 1000 + clockOffset : null,
    nextRoundAt: next === null ? null : next + clockOffset,
  };
}
