// Quick questions about where cards are, for search. They keep the layout of a set of cards inside `rules`.
import { bitCount, ranksIn } from "./cards.ts";
import { HIGH, handAt, LOW, type Position, type Zone } from "./position.ts";

/** Which of a zone's cards are looked at. */
export type Visibility = typeof ALL_CARDS | typeof SEEN_CARDS;
export const ALL_CARDS = -1;
export const SEEN_CARDS = 0;

function countIn(low: number, high: number, rank: number): number {
  const pairs = ((low >>> rank) & 0x10001) + ((high >>> rank) & 0x10001);
  return (pairs + (pairs >>> 16)) & 7;
}

/** The cards of one zone, to ask several things of. It is made once and loaded again, so search allocates nothing. */
export class CardSet {
  private low = 0;
  private high = 0;

  load({ heaps, seenLow, seenHigh }: Position, zone: Zone, visibility: Visibility): this {
    this.low = heaps[zone + LOW] & (seenLow | visibility);
    this.high = heaps[zone + HIGH] & (seenHigh | visibility);
    return this;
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

export const countInPile = ({ pileLow, pileHigh }: Position, rank: number): number => countIn(pileLow, pileHigh, rank);

/** How many cards of a rank have been face up, wherever they are now. */
export const countSeen = ({ seenLow, seenHigh }: Position, rank: number): number => countIn(seenLow, seenHigh, rank);

/** How many cards of a rank a seat can place: those that have been face up, and those in its hand. */
export const countKnown = ({ heaps, seenLow, seenHigh }: Position, seat: number, rank: number): number =>
  countIn(seenLow | heaps[handAt(seat) + LOW], seenHigh | heaps[handAt(seat) + HIGH], rank);

/** A 53-bit hash of the turn, the top card, the hands and the pile, which ignores suits. */
export function transpositionKey(position: Position): number {
  const { heaps } = position;
  let a = position.turn + (position.top + 1) * 4;
  let b = a;
  for (let heap = 0; heap <= position.players; heap++) {
    const low = heap === position.players ? position.pileLow : heaps[handAt(heap) + LOW];
    const high = heap === position.players ? position.pileHigh : heaps[handAt(heap) + HIGH];
    for (let half = 0; half < 2; half++) {
      // Adding the suits of every fourth rank at once leaves each count four bits to itself.
      const counts = packCounts(low, high, half * 2) | (packCounts(low, high, half * 2 + 1) << 16);
      a = Math.imul(a ^ counts, 0x9e3779b1);
      a ^= a >>> 15;
      b = Math.imul(b ^ counts, 0x85ebca6b);
      b ^= b >>> 13;
    }
  }
  return (a >>> 0) * 0x200000 + (b >>> 11);
}

function packCounts(low: number, high: number, offset: number): number {
  const pairs = ((low >>> offset) & 0x11111111) + ((high >>> offset) & 0x11111111);
  return (pairs + (pairs >>> 16)) & 0xffff;
}
