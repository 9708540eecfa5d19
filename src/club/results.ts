// Turns the outcomes of a club's tables into games with points and rating changes.
import { type ClubGame, type Finish, rankOf, scoreSeats } from "./game.ts";
import { mergedMembers } from "./merged.ts";
import type { RateGame } from "./rate.ts";
import { FIRST_SKILL } from "./rating.ts";
import { type ClubState, withGame } from "./state.ts";

/** A game's outcome, as its table stored it. */
export interface TableResult extends Pick<ClubGame, "table" | "entry" | "at"> {
  winner: number | null;
  seats: Finish[];
}

/** The games are rated in order, each with the ratings that result from the one before. */
export function countGames(club: ClubState, results: readonly TableResult[], rate: RateGame): ClubGame[] {
  let state = club;
  return results.map((result) => {
    const game = countGame(state, result, rate);
    state = withGame(state, game, game.at);
    return game;
  });
}

function countGame(state: ClubState, { table, entry, at, winner, seats }: TableResult, rate: RateGame): ClubGame {
  const scores = scoreSeats(seats, winner);
  const rated = seats.every(({ id }) => id !== null);
  const members = mergedMembers(state);
  const skills = seats.map(({ id }) => members.find((member) => member.id === id)?.skill ?? FIRST_SKILL);
  const changes = rated ? rate(skills, scores.map(rankOf)) : null;
  return {
    number: state.gameCount + 1,
    table,
    entry,
    at,
    season: state.season.number,
    tournament: tournamentOf(state, table),
    rated,
    // Only an abandoned game outlasts a merge. The merge took the former player from it, and nobody inherits that loss.
    voided: state.merges.some(({ formerId }) => seats.some(({ id }) => id === formerId)),
    seats: changes ? scores.map((score, seat) => ({ ...score, change: changes[seat] })) : scores,
  };
}

function tournamentOf(state: ClubState, table: string): ClubGame["tournament"] {
  for (const occasion of ["night", "league"] as const) {
    const { number = 0, round = 0, tables = [] } = state[occasion] ?? {};
    if (tables.some(({ code, finished }) => code === table && !finished)) return { occasion, number, round };
  }
  return null;
}
