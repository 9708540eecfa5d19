// A night or a league: rounds of tables, one after another.
import type { Rules } from "../rules/house-rules.ts";
import type { ClubGame } from "./game.ts";
import { type Standing, withGameCounted, withPlayers } from "./standings.ts";

export interface TournamentSettings {
  rounds: number;
  rules: Required<Rules>;
  /** The time for one turn, for one round and between rounds. */
  turnSeconds: number;
  roundSeconds: number;
  breakSeconds: number;
}

export interface Pairing {
  code: string;
  /** Ids by seat, null for a bot. The first seat leads. */
  players: (string | null)[];
}

/** A table that quick play made, with the number of its entry in the club's log. */
export interface QuickTable extends Pairing {
  entry: number;
}

/** The table that quick play has given someone who began to wait when the log was `since` entries long. */
export const quickTableOf = (club: { quickTables: readonly QuickTable[] }, id: string, since: number): string | null =>
  club.quickTables.find(({ players, entry }) => entry >= since && players.includes(id))?.code ?? null;

/** A member who left a game before its end, and the code of its table. */
export interface Leaver {
  id: string;
  table: string;
}

export interface Tournament {
  /** Counts the club's nights, or its leagues, from 1. */
  number: number;
  settings: TournamentSettings;
  /** From 1. */
  round: number;
  roundBeganAt: number;
  /**
   * `left` has the ids of the players who gave their seat up, if any did. `merged` has those who never had the seat, and
   * are listed in place of a player who was merged into them.
   */
  tables: (Pairing & { finished: boolean; left?: string[]; merged?: string[] })[];
  /** Who sat at each table of the rounds before. */
  earlier: Pairing["players"][];
  standings: Standing[];
  /** When the round's last game was counted. Null while any goes on. */
  roundEndedAt: number | null;
  /** How many games the club had counted when it began. */
  gamesBefore: number;
  /** The rounds that count for nothing. Each has added a round to `settings`. */
  voidedRounds: number[];
  /** A round has been voided since this one began, so the next break is a long one. */
  longBreak: boolean;
}

/** After a voided round, people may first have to be sent a new link. An organiser can end the break sooner. */
const LONG_BREAK_SECONDS = 600;

/** In milliseconds. */
export const breakLength = ({ settings, longBreak }: Tournament): number =>
  Math.round(Math.max(settings.breakSeconds, longBreak ? LONG_BREAK_SECONDS : 0) * 1000);

export const isFinished = ({ round, settings, roundEndedAt }: Tournament): boolean =>
  roundEndedAt !== null && round >= settings.rounds;

export const isRunning = (tournament: Tournament | null): tournament is Tournament =>
  tournament !== null && !isFinished(tournament);

/** Null unless the tournament is between two rounds. */
export const nextRoundAt = (tournament: Tournament | null): number | null =>
  isRunning(tournament) && tournament.roundEndedAt !== null ? tournament.roundEndedAt + breakLength(tournament) : null;

export const tablesSoFar = ({ earlier, tables }: Tournament): Pairing["players"][] => [
  ...earlier,
  ...tables.map(({ players }) => players),
];

export function startTournament(
  facts: Pick<Tournament, "number" | "settings" | "gamesBefore">,
  tables: Pairing[],
  at: number,
): Tournament {
  const empty = { round: 0, roundBeganAt: at, tables: [], earlier: [], standings: [], roundEndedAt: null };
  return withRound({ ...facts, ...empty, voidedRounds: [], longBreak: false }, tables, at);
}

export const withRound = (tournament: Tournament, tables: Pairing[], at: number): Tournament => ({
  ...tournament,
  round: tournament.round + 1,
  roundBeganAt: at,
  tables: tables.map((table) => ({ ...table, finished: false })),
  earlier: tablesSoFar(tournament),
  standings: withPlayers(
    tournament.standings,
    tables.flatMap(({ players }) => players),
  ),
  roundEndedAt: null,
  longBreak: false,
});

export function withResult(tournament: Tournament, game: ClubGame, at: number): Tournament {
  const tables = tournament.tables.map((table) => (table.code === game.table ? { ...table, finished: true } : table));
  const roundEndedAt = tables.every(({ finished }) => finished) ? at : null;
  return { ...tournament, tables, standings: withGameCounted(tournament.standings, game, 1), roundEndedAt };
}

export const withLeaver = (tournament: Tournament, { id, table: code }: Leaver): Tournament => ({
  ...tournament,
  tables: tournament.tables.map((table) =>
    table.code === code ? { ...table, left: [...(table.left ?? []), id] } : table,
  ),
});

/** Whether a member can open a seat at a round's table. */
export const hasSeatAt = ({ players, left, merged }: Tournament["tables"][number], id: string): boolean =>
  players.includes(id) && !left?.includes(id) && !merged?.includes(id);

/** The code of the table at which a member has a seat in a game that is not over. */
export const tableInPlay = (tournament: Pick<Tournament, "tables"> | null, id: string): string | null =>
  tournament?.tables.find((table) => !table.finished && hasSeatAt(table, id))?.code ?? null;

/** This round is made the last. */
export const cutShort = (tournament: Tournament): Tournament => ({
  ...tournament,
  settings: { ...tournament.settings, rounds: tournament.round },
});

/**
 * Adds a round in place of a voided one, which also restarts a tournament that has finished. The latest round ends at
 * once if it is the voided one, and its tables do not count as meetings when the next is seated.
 */
export function withRoundVoided(tournament: Tournament, round: number, at: number): Tournament {
  const { settings, voidedRounds, tables, roundEndedAt } = tournament;
  const isLatest = round === tournament.round;
  return {
    ...tournament,
    settings: { ...settings, rounds: settings.rounds + 1 },
    tables: isLatest ? [] : tables,
    roundEndedAt: isLatest || roundEndedAt !== null ? at : null,
    voidedRounds: [...voidedRounds, round],
    longBreak: true,
  };
}
