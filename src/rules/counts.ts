// Quick questions about where cards are, for search. They keep the layout of a set of cards inside `rules`.
import { bitCount, ranksIn } from "./cards.ts";
import { HIGH, handAt, LOW, type Position, type Zone } from "./position.ts";

/** Which of a zone's cards are looked at. */
export type Visibility = typeof ALL_CARDS | typeof SEEN_CARDS;
export const ALL_CARDS = -1;
export const SEEN_CARDS = 0;

/** Two suits, from the two to the ace. */
const PLAIN_CARDS = 0x1fff1fff;

function countIn(low: number, high: number, rank: number): number {
  const pairs = ((low >>> rank) & 0x10001) + ((high >>> rank) & 0x10001);
  return (pairs + (pairs >>> 16)) & 7;
}

/** The cards of one zone, to ask several things of. It is made once and loaded again, so search allocates nothing. */
export class CardSet {
  private low = 0;
  private high = 0;

  load({ heaps, seenLow, seenHigh }: Position, zone: Zone, visibility: Visibility): this {
    return this.hold(heaps[zone + LOW] & (seenLow | visibility), heaps[zone + HIGH] & (seenHigh | visibility));
  }

  /** The cards of a zone that have never been face up. */
  loadUnseen({ heaps, seenLow, seenHigh }: Position, zone: Zone): this {
    return this.hold(heaps[zone + LOW] & ~seenLow, heaps[zone + HIGH] & ~seenHigh);
  }

  /** The cards that a seat has neither seen nor holds, less any jokers. */
  loadUnknown({ heaps, seenLow, seenHigh }: Position, seat: number): this {
    const hand = handAt(seat);
    return this.hold(PLAIN_CARDS & ~(seenLow | heaps[hand + LOW]), PLAIN_CARDS & ~(seenHigh | heaps[hand + HIGH]));
  }

  loadPile({ pileLow, pileHigh }: Position): this {
    return this.hold(pileLow, pileHigh);
  }

  clear(): this {
    return this.hold(0, 0);
  }

  private hold(low: number, high: number): this {
    this.low = low;
    this.high = high;
    return this;
  }

  size(): number {
    return bitCount(this.low) + bitCount(this.high);
  }

  /** One bit a rank. */
  ranks(): number {
    return ranksIn(this.low, this.high);
  }

  count(rank: number): number {
    return countIn(this.low, this.high, rank);
  }

  /** How many cards have one of these ranks, one bit a rank. */
  countAmong(ranks: number): number {
    const suits = ranks | (ranks << 16);
    return bitCount(this.low & suits) + bitCount(this.high & suits);
  }
}

export const countRank = (
  { heaps, seenLow, seenHigh }: Position,
  zone: Zone,
  visibility: Visibility,
  rank: number,
): number => countIn(heaps[zone + LOW] & (seenLow | visibility), heaps[zone + HIGH] & (seenHigh | visibility), rank);

/** The cards placed in a zone that have never been face up. A card that is only counted is not among them. */
export const countUnseen = ({ heaps, seenLow, seenHigh }: Position, zone: Zone): number =>
  bitCount(heaps[zone + LOW] & ~seenLow) + bitCount(heaps[zone + HIGH] & ~seenHigh);

/** How much a seat knows of the other hands: all, once the deck is gone and no two of them have unseen cards. */
export function visibilityFor(position: Position, seat: number): Visibility {
  if (position.deckCount > 0) return SEEN_CARDS;
  let hiding = 0;
  for (let rival = 0; rival < position.players; rival++) {
    if (rival !== seat && countUnseen(position, handAt(rival)) > 0) hiding++;
  }
  return hiding > 1 ? SEEN_CARDS : ALL_CARDS;
}

export const countInPile = ({ pileLow, pileHigh }: Position, rank: number): number => countIn(pileLow, pileHigh, rank);

/** How many cards of a rank have been face up, wherever they are now. */
export const countSeen = ({ seenLow, seenHigh }: Position, rank: number): number => countIn(seenLow, seenHigh, rank);

/** How many cards of a rank a seat can place: those that have been face up, and those in its hand. */
export const countKnown = ({ heaps, seenLow, seenHigh }: Position, seat: number, rank: number): number =>
  countIn(seenLow | heaps[handAt(seat) + LOW], seenHigh | heaps[handAt(seat) + HIGH], rank);
