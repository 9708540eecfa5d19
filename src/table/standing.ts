// What screens show of a table beyond its view: giving up can end a game whose cards could still be played.
import type { Ending } from "../rules/ending.ts";
import type { TableState } from "./table.ts";

/** Null while the game goes on. */
export function endingOf({ result, view, seats }: TableState): Ending | null {
  if (!result) return null;
  return {
    winner: result.winner,
    passedOver: result.winner === null ? view.winner : (result.passedOver ?? null),
    resigned: [...seats.keys()].filter((seat) => seats[seat].resigned),
  };
}

/** Null once the game has ended. */
export const seatOnTurn = ({ result, view }: TableState): number | null => (result ? null : view.turn);

/** The table is waiting for the viewer's move. */
export const awaitsViewer = (state: TableState): boolean =>
  state.view.seat !== null && state.view.seat === seatOnTurn(state) && !state.pending;
