import type { ClubGame } from "./game.ts";

export interface Standing {
  id: string;
  points: number;
  games: number;
  wins: number;
  /** The total of the cards that they were left with in those games. */
  cardsLeft: number;
}

/** Adds an empty row for each of these players who is not listed yet. */
export function withPlayers(standings: readonly Standing[], ids: readonly (string | null)[]): Standing[] {
  const listed = new Set(standings.map(({ id }) => id));
  const added = ids.filter((id): id is string => id !== null && !listed.has(id));
  return [...standings, ...added.map((id) => ({ id, points: 0, games: 0, wins: 0, cardsLeft: 0 }))];
}

/** Adds a game to the standings or, if `sign` is -1, subtracts it. */
export function withGameCounted(standings: readonly Standing[], { seats }: ClubGame, sign: 1 | -1): Standing[] {
  const counted = [...standings];
  for (const { id, points, won, cardsLeft } of seats) {
    if (id === null) continue;
    const found = counted.findIndex((standing) => standing.id === id);
    const old = counted[found] ?? withPlayers([], [id])[0];
    counted[found === -1 ? counted.length : found] = {
      id,
      points: old.points + sign * points,
      games: old.games + sign,
      wins: old.wins + sign * Number(won),
      cardsLeft: old.cardsLeft + sign * cardsLeft,
    };
  }
  return counted;
}

export interface RankedStanding extends Standing {
  /** It counts from 1. Tied players share a place. */
  place: number;
}

/** Someone who has not played ranks after everyone who has. */
const cardsPerGame = ({ cardsLeft, games }: Standing): number => (games > 0 ? cardsLeft / games : Number.MAX_VALUE);

const compareStandings = (one: Standing, other: Standing): number =>
  other.points - one.points || cardsPerGame(one) - cardsPerGame(other);

/** Best first: by points, then by fewer cards left per game played. */
export function ranked(standings: readonly Standing[]): RankedStanding[] {
  let place = 0;
  return standings.toSorted(compareStandings).map((standing, index, sorted) => {
    if (index === 0 || compareStandings(sorted[index - 1], standing) !== 0) place = index + 1;
    return { place, ...standing };
  });
}
