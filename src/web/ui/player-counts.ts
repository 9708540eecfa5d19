import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/deal.ts";

/** The sizes that a table can have, smallest first. */
export const PLAYER_COUNTS: number[] = Array.from(
  { length: MAX_PLAYERS - MIN_PLAYERS + 1 },
  (_, index) => MIN_PLAYERS + index,
);
