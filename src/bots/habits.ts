// Many people play as the medium bot does: the lowest card, and a seven only at the last moment.
// Such a player is easy to foresee, so the stronger bots watch for the habit.
import { cardId, rankOfId } from "../rules/cards.ts";
import { legalRanks, needsTarget } from "../rules/core.ts";
import { HAND_SIZE } from "../rules/deal.ts";
import type { PublicMove } from "../rules/history.ts";
import { COUNT, emptyPosition, handAt, LOW, NONE } from "../rules/position.ts";
import type { View } from "../rules/view.ts";
import { makeAction } from "./action.ts";
import { patientAction } from "./patient.ts";

/** A move, with what everyone could see just before it. */
export interface Scene {
  move: PublicMove;
  laid: number;
  top: number;
  pileCount: number;
  /** Each seat's hand and stock together. */
  cards: number[];
}

export function scenesOf(view: View): Scene[] {
  let cards = view.seats.map(() => HAND_SIZE);
  let top = rankOfId(cardId(view.starter));
  let pileCount = 1;
  return view.history.map((move) => {
    const { seat, blast } = move;
    const scene = { move, laid: rankOfId(cardId(move.card)), top, pileCount, cards };
    cards = cards.slice();
    if (!move.drew) cards[seat]--;
    if (blast) {
      cards[blast.target] += blast.count;
      top = blast.starter ? rankOfId(cardId(blast.starter)) : NONE;
      pileCount = blast.starter ? 1 : 0;
    } else {
      top = scene.laid;
      pileCount++;
    }
    return scene;
  });
}

/** A seat counts as plain once it has made this many more plain choices than are cancelled by its other ones. */
const CHOICES_NEEDED = 3;
const CANCELLED_BY_A_SURPRISE = 10;

/** The rivals who have been playing plainly, one bit a seat. */
export function plainSeats(view: View, scenes: readonly Scene[]): number {
  const position = emptyPosition(view.seats.length, view.rules);
  const tallies = view.seats.map(() => 0);
  // Going backwards, a hand is known to have held all that it laid later, as far back as it last took up its stock.
  const held = view.known.map(({ hand }) => hand.reduce((ranks, card) => ranks | (1 << rankOfId(cardId(card))), 0));
  for (let index = scenes.length - 1; index >= 0; index--) {
    const { move, laid, top, pileCount, cards } = scenes[index];
    const { seat } = move;
    if (move.tookUp) for (const taker of move.tookUp) held[taker.seat] = 0;
    held[seat] |= 1 << laid;
    if (seat === view.seat) continue;
    position.turn = move.jumped ? NONE : seat;
    position.top = top;
    position.pileCount = pileCount;
    position.heaps[handAt(seat) + LOW] = held[seat];
    for (let each = 0; each < cards.length; each++) position.heaps[handAt(each) + COUNT] = cards[each];
    const played = makeAction(laid, move.blast && needsTarget(position, laid) ? move.blast.target : NONE);
    if (patientAction(position, seat) !== played) tallies[seat] -= CANCELLED_BY_A_SURPRISE;
    else if (legalRanks(position, seat) !== 1 << laid) tallies[seat]++;
  }
  return tallies.reduce((seats, tally, seat) => (tally >= CHOICES_NEEDED ? seats | (1 << seat) : seats), 0);
}
