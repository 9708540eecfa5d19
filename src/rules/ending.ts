/** How a game ended, by going out or by giving up. */
export interface Ending {
  /** Null when every person gave up, or when a seat was passed over and nobody could take its place. */
  winner: number | null;
  /** The seat that came first and did not win, because its player had left. */
  passedOver: number | null;
  /** The seats that gave up. */
  resigned: readonly number[];
}

/** How a game ended for one seat. */
export type Outcome = "won" | "lost" | "gaveUp";

export const outcomeFor = ({ winner, resigned }: Ending, seat: number): Outcome =>
  resigned.includes(seat) ? "gaveUp" : seat === winner ? "won" : "lost";
