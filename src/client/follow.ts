// The server sends one move, not a new view. This is how a device gets from the one to the other.
import type { Card } from "../rules/cards.ts";
import { faceUpCards, type PublicMove } from "../rules/history.ts";
import { followMove, turnOver } from "../rules/onlooker.ts";
import { type View, viewFor, visiblePosition } from "../rules/view.ts";

/** The view after a move. `hand` is the viewer's new hand, if they took up their stock. */
export function viewAfter(view: View, move: PublicMove, hand: readonly Card[] = []): View {
  const position = visiblePosition(view);
  followMove(position, move);
  for (const card of hand) turnOver(position, view.seat as number, card);

  // The position gives all but the past, which this view and the move hold between them.
  const deal = { players: position.players, dealer: view.dealer, rules: view.rules, deck: [] };
  const present = viewFor({ deal, position, moveCount: 0, lastMove: null, previous: null }, view.seat);
  const history = [...view.history, move];
  return { ...present, ...faceUpCards(view.starter, history), starter: view.starter, history };
}
