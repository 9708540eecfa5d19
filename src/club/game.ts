// A finished game as a club counts it.
import type { Skill } from "./rating.ts";

export type Occasion = "night" | "league";

/** How a game ended for one seat. */
export interface Finish {
  /** The member who was dealt the seat. Null for a bot. */
  id: string | null;
  /** They left, or were absent at the end. */
  gone: boolean;
  cardsLeft: number;
}

export interface Score extends Finish {
  won: boolean;
  points: number;
  /** What the game added to their skill, if it was rated. */
  change?: Skill;
  /** The player who had the seat, if they have since been merged into `id`. It is never stored. */
  playedBy?: string;
}

export interface ClubGame {
  /** Counts the club's games, from 1. */
  number: number;
  /** The table's code, and the number of the entry that ended the game there. */
  table: string;
  entry: number;
  /** When it ended, in milliseconds since 1970. */
  at: number;
  season: number;
  /** Null for a game outside any night or league. */
  tournament: { occasion: Occasion; number: number; round: number } | null;
  /** Every seat was dealt to a person. Only such a game counts for ratings and for the season. */
  rated: boolean;
  voided: boolean;
  seats: Score[];
}

/** The table's outcome names the winner. Whoever is gone is counted with one card more than anyone at the table. */
export function scoreSeats(finishes: readonly Finish[], winner: number | null): Score[] {
  const most = Math.max(...finishes.map(({ cardsLeft }) => cardsLeft));
  return finishes.map((finish, seat) => ({
    ...finish,
    cardsLeft: finish.gone ? most + 1 : finish.cardsLeft,
    won: seat === winner,
    // A win is worth one point for each seat, so an average player expects one point at a table of any size.
    points: seat === winner ? finishes.length : 0,
  }));
}

/** The winner ranks first, the losers who stayed share second place, and those who are gone rank last. */
export const rankOf = ({ won, gone }: Score): number => (won ? 1 : gone ? 3 : 2);
