// The public history, retold with hindsight.
import { cardId, rankOfId } from "../../rules/cards.ts";
import { HAND_SIZE } from "../../rules/deal.ts";
import type { PublicMove } from "../../rules/history.ts";
import { NONE } from "../../rules/position.ts";
import type { View } from "../../rules/view.ts";

/** A move, with what is now known of the table just before it. */
export interface Observation {
  move: PublicMove;
  laid: number;
  /** The card laid had never been face up. */
  wasUnseen: boolean;
  top: number;
  pileCount: number;
  deckGone: boolean;
  /** Each seat's hand and stock together. */
  cards: number[];
  /** The ranks that the mover is known to have had in hand, one bit a rank. */
  held: number;
  /** How many other cards that hand had. */
  unknown: number;
}

export function observationsOf(view: View): Observation[] {
  let cards = view.seats.map(() => HAND_SIZE);
  const hands = cards.slice();
  let top = rankOfId(cardId(view.starter));
  let pileCount = 1;
  let deckGone = false;
  const seen = new Set([view.starter]);
  const observations = view.history.map((move): Observation => {
    const { seat, blast, tookUp } = move;
    const laid = rankOfId(cardId(move.card));
    const wasUnseen = !seen.has(move.card);
    seen.add(move.card);
    if (blast?.starter) seen.add(blast.starter);
    const observation = { move, laid, wasUnseen, top, pileCount, deckGone, cards, held: 0, unknown: hands[seat]-- };
    cards = cards.slice();
    if (!move.drew) cards[seat]--;
    if (move.emptiedDeck) deckGone = true;
    if (tookUp) for (const taker of tookUp) hands[taker.seat] += taker.count;
    if (blast) {
      cards[blast.target] += blast.count;
      top = blast.starter ? rankOfId(cardId(blast.starter)) : NONE;
      pileCount = blast.starter ? 1 : 0;
    } else {
      top = laid;
      pileCount++;
    }
    return observation;
  });
  addHindsight(view, observations);
  return observations;
}

/** A hand is known to have held all that it laid later, as far back as it last took up its stock. */
function addHindsight({ known }: View, observations: Observation[]): void {
  const held = known.map(({ hand }) => hand.reduce((ranks, card) => ranks | (1 << rankOfId(cardId(card))), 0));
  const counts = known.map(({ hand }) => hand.length);
  for (let index = observations.length - 1; index >= 0; index--) {
    const observation = observations[index];
    const { seat, tookUp } = observation.move;
    if (tookUp) for (const taker of tookUp) held[taker.seat] = counts[taker.seat] = 0;
    observation.held = held[seat] |= 1 << observation.laid;
    observation.unknown -= ++counts[seat];
  }
}
