// Play as an onlooker follows it: on a position whose counts are right, but which holds only the cards seen.
import { type Card, cardId } from "./cards.ts";
import { step } from "./core.ts";
import type { PublicMove } from "./history.ts";
import { handAt, LOW, NONE, type Position, placeCard, stockAt } from "./position.ts";

/** Stands for a card drawn face down. No card has this id. */
const FACE_DOWN = 15;

/** Names a card that a hand was counted as holding all along. */
export function turnOver(position: Position, seat: number, card: Card): void {
  placeCard(position, handAt(seat), cardId(card));
}

/** Makes a move in place. */
export function followMove(position: Position, { seat, card, blast }: PublicMove): void {
  if (position.deckCount > 0)
    position.deck[position.deckCount - 1] = blast?.starter ? cardId(blast.starter) : FACE_DOWN;
  turnOver(position, seat, card);
  step(position, seat, cardId(card), blast?.target ?? NONE);
  // The card drawn stays in the count alone.
  position.heaps[handAt(seat) + LOW] &= ~(1 << FACE_DOWN);
  position.heaps[stockAt(seat) + LOW] &= ~(1 << FACE_DOWN);
}
