import { type Card, cardId, cardsIn, isCard, rankOfId } from "../cards.ts";
import { needsTarget } from "../core.ts";
import { HAND_SIZE, isInPack, isSeat, packSize } from "../deal.ts";
import { describeMove, type PublicMove } from "../history.ts";
import type { Rules } from "../house-rules.ts";
import { moveFault } from "../moves.ts";
import { followMove, turnOver } from "../onlooker.ts";
import {
  addToPile,
  COUNT,
  clonePosition,
  copyPosition,
  emptyPosition,
  HIGH,
  handAt,
  handCount,
  holds,
  isSeen,
  LOW,
  NONE,
  nextSeat,
  type Position,
} from "../position.ts";
import { agreesWith } from "../shape.ts";
import { type View, visiblePosition } from "../view.ts";
import { badView } from "./view.ts";

/** For the bots that read it: follows the history of a view that `checkView` gave, to see that it leads to its table. */
export function checkHistory(view: View): View {
  const position = openingSeen(view);
  const before = clonePosition(position);
  const history: PublicMove[] = [];
  for (const told of view.history) {
    const move = follow(position, before, view.rules, told);
    if (!move) throw badView({ kind: "history-move-impossible", moveNumber: history.length + 1 });
    history.push(move);
  }
  for (const card of view.hand) turnOver(position, view.seat as number, card);
  const { deck, ...table } = visiblePosition(view);
  if (!agreesWith(position, table)) throw badView({ kind: "history-leads-elsewhere" });
  return { ...view, history };
}

function openingSeen({ seats, rules, dealer, starter }: View): Position {
  const position = emptyPosition(seats.length, rules);
  for (const seat of seats.keys()) position.heaps[handAt(seat) + COUNT] = HAND_SIZE;
  addToPile(position, cardId(starter));
  position.deckCount = packSize(rules) - seats.length * HAND_SIZE - 1;
  while (position.deck.length < position.deckCount) position.deck.push(NONE);
  position.turn = nextSeat(position, dealer);
  return position;
}

const isNew = (position: Position, rules: Rules, card: Card): boolean =>
  isInPack(rules, card) && !isSeen(position, cardId(card));

/** Makes a move, and works out afresh what it did. Null if it cannot be made. `before` is overwritten. */
function follow(position: Position, before: Position, rules: Rules, told: PublicMove): PublicMove | null {
  if (!isSeat(told?.seat, position.players) || !isCard(told.card)) return null;
  const { seat, card, blast } = told;
  const id = cardId(card);
  if (!holds(position, seat, id)) {
    if (!isNew(position, rules, card) || !holdsUnseen(position, seat)) return null;
    turnOver(position, seat, card);
  }
  const move = { seat, card, target: needsTarget(position, rankOfId(id)) ? blast?.target : undefined };
  if (moveFault(position, move) !== null) return null;
  if (blast && !isSeat(blast.target, position.players)) return null;
  if (blast && position.deckCount > 0 && (blast.starter === card || !isNew(position, rules, blast.starter as Card)))
    return null;

  copyPosition(position, before);
  followMove(position, told);
  const done = describeMove(before, move, position);
  return done.blast?.target === blast?.target ? done : null;
}

function holdsUnseen(position: Position, seat: number): boolean {
  const { heaps } = position;
  return cardsIn(heaps[handAt(seat) + LOW], heaps[handAt(seat) + HIGH]).length < handCount(position, seat);
}
