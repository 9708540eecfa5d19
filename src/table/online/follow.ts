// The server sends one move, not a new view. This is how a device gets from the one to the other.
import { type Card, cardId } from "../../rules/cards.ts";
import { step } from "../../rules/core.ts";
import { faceUpCards, type PublicMove } from "../../rules/history.ts";
import { addCard, COUNT, handAt, holds, NONE, type Position } from "../../rules/position.ts";
import { type View, viewFor, visiblePosition } from "../../rules/view.ts";

/** Stands for a card drawn face down. No card has this id, so it is counted and never listed. */
const FACE_DOWN = 15;

/** The view after a move. `hand` is the viewer's new hand, if they took up their stock. */
export function viewAfter(view: View, move: PublicMove, hand: readonly Card[] = []): View {
  const position = visiblePosition(view);
  const starter = move.blast?.starter;
  if (view.deckCount > 0) position.deck[view.deckCount - 1] = starter ? cardId(starter) : FACE_DOWN;
  turnOver(position, move.seat, move.card);
  step(position, move.seat, cardId(move.card), move.blast?.target ?? NONE);
  for (const card of hand) turnOver(position, view.seat as number, card);

  // The position gives all but the past, which this view and the move hold between them.
  const deal = { players: position.players, dealer: view.dealer, rules: view.rules, deck: [] };
  const present = viewFor({ deal, position, moveCount: 0, lastMove: null, previous: null }, view.seat);
  const history = [...view.history, move];
  return { ...present, ...faceUpCards(view.starter, history), starter: view.starter, history };
}

/** Names a card that a hand was counted as holding all along. */
function turnOver(position: Position, seat: number, card: Card): void {
  if (holds(position, seat, cardId(card))) return;
  addCard(position, handAt(seat), cardId(card));
  position.heaps[handAt(seat) + COUNT]--;
}
