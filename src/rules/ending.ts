/** How a game ended, by going out or by giving up. */
export interface Ending {
  /** Null when every person gave up, or when the seat that went out first had been given up to a bot. */
  winner: number | null;
  /** That seat: it has no cards left, and still has not won. */
  standInWentOut: number | null;
  /** The seats that gave up. */
  resigned: readonly number[];
}

/** How a game ended for one seat. */
export type Outcome = "won" | "lost" | "gaveUp";

export const outcomeFor = ({ winner, resigned }: Ending, seat: number): Outcome =>
  resigned.includes(seat) ? "gaveUp" : seat === winner ? "won" : "lost";
