// Fields that were added to the record after its first release. Users were free to use these names before then, so a
// value of any other shape is the user's own: it is kept, and changes nothing.
import { isSeat } from "../deal.ts";

/** The numbers of a record's moves that a clock or a stand-in made. Null if the field is the user's own. */
export function automaticMoves({
  automatic = [],
  moves,
}: {
  automatic?: unknown;
  moves: readonly unknown[];
}): number[] | null {
  if (!Array.isArray(automatic) || new Set(automatic).size < automatic.length) return null;
  return automatic.every((number) => Number.isInteger(number) && number >= 1 && number <= moves.length)
    ? automatic
    : null;
}

/** Undefined unless the game was played at a club's table. */
export function clubScoringOf({
  clubScoring,
  players,
}: {
  clubScoring?: unknown;
  players: readonly unknown[];
}): { absent: number[] } | undefined {
  const { absent, ...others } = Object(clubScoring);
  const areSeats = Array.isArray(absent) && absent.every((seat) => isSeat(seat, players.length));
  return areSeats && Object.keys(others).length === 0 ? { absent } : undefined;
}
