import type { BotKind } from "../bots/levels.ts";
import type { Ending } from "../rules/ending.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { Portrait } from "./profile.ts";

/** Who deals: a seat, or whoever the lot picks. */
export type DealerChoice = number | "lot";

export interface Player {
  name: string;
  /** Null for a person. */
  bot: BotKind | null;
  /** The one that a person chose online. Records do not store it. */
  portrait?: Portrait | null;
}

export interface SeatState extends Player {
  /** Games won at this table. */
  score: number;
  /** They gave up or left, and a bot plays their cards. */
  resigned: boolean;
}

/** All that a screen needs to draw a game, whether its table is local or online. */
export interface TableState {
  seats: SeatState[];
  /** Which game at this table, counting from 1. */
  round: number;
  view: View;
  /**
   * Null while the game goes on. There is no winner when every person gave up, or when the seat that went out
   * first (`view.winner`) had been given up to a bot. At a club's table, `passedOver` is a seat that came first and
   * could not win, because its player had left or was absent.
   */
  result: { winner: number | null; passedOver?: number } | null;
  /** The viewer's own move, shown but not yet confirmed. */
  pending: Move | null;
}

/** The face that local and online tables share. Commands fail with a DetonatorError. */
export interface Table<State = TableState> {
  /** A new object after every change. */
  readonly state: State;
  onChange(listener: () => void): () => void;
  play(move: Move): Promise<void>;
  /** Deals the next game to the same seats, under the same rules. */
  rematch(dealer?: DealerChoice): Promise<void>;
  close(): void;
}

// What screens show of a table beyond its view: giving up can end a game whose cards could still be played.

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

/** How long a device keeps the token of a seat that the server does not know, as it may be on the wrong database. */
export const MISSING_SEAT_LIFE: number = 180 * 86_400_000;
