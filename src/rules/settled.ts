// Settled games: with no deck, no seven to fire and no matching, every turn sheds one card, so the result is fixed.
import { rankOf, SEVEN, SUITS } from "./cards.ts";
import { countSeen } from "./counts.ts";
import { cardsLeft, handRanks, NONE, type Position } from "./position.ts";
import { type View, visiblePosition } from "./view.ts";

/** The move on which a seat would go out if every turn shed a card. */
export function finishTime(position: Position, seat: number): number {
  const wait = seat - position.turn;
  return cardsLeft(position, seat) * position.players + (wait < 0 ? wait + position.players : wait);
}

/** The seat that must win, or NONE if the game is not settled. It rests on public cards alone. */
export function winnerIfSettled(position: Position): number {
  if (position.deckCount > 0 || position.matching || countSeen(position, SEVEN) < SUITS.length) return NONE;
  let first = 0;
  for (let seat = 0; seat < position.players; seat++) {
    if (handRanks(position, seat) & (1 << SEVEN)) return NONE;
    if (finishTime(position, seat) < finishTime(position, first)) first = seat;
  }
  return position.winner === NONE ? first : position.winner;
}

export function settledWinner(view: View): number | null {
  const winner = winnerIfSettled(visiblePosition(view));
  return winner === NONE ? null : winner;
}

/** How many of a game's latest moves were made after it was settled. */
export function settledMoves(view: View): number {
  if (settledWinner(view) === null) return 0;
  const settling = view.history.findLastIndex(({ card, emptiedDeck }) => emptiedDeck || rankOf(card) === "7");
  return view.history.length - 1 - settling;
}
