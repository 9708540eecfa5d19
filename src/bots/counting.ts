// Quick counts over a set of cards, and over the race to go out.
import { SEVEN } from "../rules/cards.ts";
import { cardsLeft, type Position } from "../rules/position.ts";

/** The ranks below the seven, one bit a rank. */
export const LOWS = (1 << SEVEN) - 1;

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many cards of a set have one of these ranks. */
export function countRanks(low: number, high: number, ranks: number): number {
  const suits = ranks | (ranks << 16);
  return bitCount(low & suits) + bitCount(high & suits);
}

export function countRank(low: number, high: number, rank: number): number {
  const pairs = ((low >>> rank) & 0x10001) + ((high >>> rank) & 0x10001);
  return (pairs + (pairs >>> 16)) & 7;
}

/** The move on which a seat would go out if every turn shed a card. */
export function finishTime(position: Position, seat: number): number {
  const wait = seat - position.turn;
  return cardsLeft(position, seat) * position.players + (wait < 0 ? wait + position.players : wait);
}
