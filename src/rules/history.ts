// A game links to the one before it, and its history is read from neighbouring positions. So a move copies no log.
import { type Card, cardId, cardName, rankOfId } from "./cards.ts";
import { type Effect, effectOf, victimOf } from "./core.ts";
import type { Game } from "./game.ts";
import type { Move } from "./moves.ts";
import { handCount, NONE, type Position } from "./position.ts";

/** One move as everyone at the table saw it. Fields that do not apply are left out. */
export interface PublicMove {
  seat: number;
  card: Card;
  effect: Effect;
  /** It was fired out of turn. */
  jumped?: true;
  /** The penalty drew a card to the mover's stock. */
  drew?: true;
  /** Where a detonated pile went. With no new starter, the card laid left the game (R9). */
  blast?: { target: number; count: number; starter: Card | null };
  /** It used the last card of the deck. */
  emptiedDeck?: true;
  /** Who then took up their stock, and how many cards it held (R7). */
  tookUp?: { seat: number; count: number }[];
}

/** The public history, oldest first, leaving out the first `since` moves. */
export function historyOf(game: Game, since = 0): PublicMove[] {
  const history: PublicMove[] = [];
  for (let each = game; each.previous && each.lastMove && each.moveCount > since; each = each.previous) {
    history.push(describeMove(each.previous.position, each.lastMove, each.position));
  }
  return history.reverse();
}

/** Reads what a move did from the positions on either side of it, so that `step` pays nothing for a log. */
export function describeMove(before: Position, move: Move, after: Position): PublicMove {
  const { seat, card } = move;
  const effect = effectOf(before, rankOfId(cardId(card)));
  const usedDeck = after.deckCount < before.deckCount;
  const seen: PublicMove = { seat, card, effect };
  if (seat !== before.turn) seen.jumped = true;
  if (effect === "penalty" && usedDeck) seen.drew = true;
  if (effect === "detonate") {
    seen.blast = {
      target: victimOf(before, seat, move.target ?? NONE),
      count: before.pileCount + (usedDeck ? 1 : 0),
      starter: usedDeck ? cardName(before.deck[after.deckCount]) : null,
    };
  }
  if (usedDeck && after.deckCount === 0) seen.emptiedDeck = true;
  for (let each = 0; each < before.players; each++) {
    const count = handCount(after, each) - handCount(before, each) + (each === seat ? 1 : 0);
    if (count > 0) seen.tookUp = [...(seen.tookUp ?? []), { seat: each, count }];
  }
  return seen;
}

/** The face-up cards that a history leaves: the pile, bottom card first, and those out of the game. */
export function faceUpCards(starter: Card, history: readonly PublicMove[]): { pile: Card[]; removed: Card[] } {
  let pile = [starter];
  const removed: Card[] = [];
  for (const { card, blast } of history) {
    if (!blast) pile.push(card);
    else if (blast.starter) pile = [blast.starter];
    else {
      pile = [];
      removed.push(card);
    }
  }
  return { pile, removed };
}
