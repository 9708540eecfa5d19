// The inputs that say what each seat holds. Any change here needs `npm run train`.
import { LOWS, lowestRank, SEVEN } from "../../rules/cards.ts";
import { ALL_CARDS, CardSet, type Visibility } from "../../rules/counts.ts";
import { handAt, nextSeat, type Position, stockAt } from "../../rules/position.ts";
import type { SparseVector } from "./sparse-vector.ts";

export const RANK_COUNT = 14;
const ALL_RANKS = (1 << RANK_COUNT) - 1;
export const HIGHS: number = ALL_RANKS & (-2 << SEVEN);
const EIGHT_TO_JACK = 15 << (SEVEN + 1);
const QUEEN = SEVEN + 5;
const ACE_AND_UP = 3 << (QUEEN + 2);
const GROUP_INPUTS = 6;

const hands = Array.from({ length: 4 }, () => new CardSet());
const stock = new CardSet();

/** Clockwise from `first`, whose hand is described in full. All other cards are, as far as `others` shows them. */
export function encodeHands(position: Position, first: number, others: Visibility, inputs: SparseVector): void {
  const { players } = position;
  for (let gap = 0, seat = first; gap < players; gap++, seat = nextSeat(position, seat)) {
    hands[gap].load(position, handAt(seat), gap === 0 ? ALL_CARDS : others);
    encodeGroups(stock.load(position, stockAt(seat), others), inputs);
  }
  for (let gap = 0; gap < players; gap++) encodeHand(hands[gap], hands[gap + 1 === players ? 0 : gap + 1], inputs);
  inputs.oneHot(3 - hands[0].countAmong(ALL_RANKS & (-1 << (position.top + 1)) & ~(1 << SEVEN)), 4);
}

function encodeHand(hand: CardSet, next: CardSet, inputs: SparseVector): void {
  const ranks = hand.ranks();
  for (let left = ranks; left !== 0; left &= left - 1) {
    const rank = lowestRank(left);
    inputs.set(inputs.size + rank, hand.count(rank) / 2);
  }
  inputs.size += RANK_COUNT;
  // It takes both low and high cards to keep a seven from being forced out.
  const sevens = Math.min(hand.count(SEVEN), 3);
  const lows = hand.countAmong(LOWS);
  inputs.oneHot(sevens * 4 + Math.min(lows, 3), 16);
  inputs.oneHot(sevens === 0 ? 0 : lows - 3, 6);
  inputs.oneHot(sevens === 0 ? 0 : 1 + hand.countAmong(HIGHS), 8);
  inputs.oneHot(31 - Math.clz32(ranks) - SEVEN, 8);
  inputs.oneHot(lowestRank(ranks), 8);
  // Each card that the next hand cannot beat costs it a low card.
  const nextRanks = next.ranks();
  const winners = nextRanks === 0 ? 0 : hand.countAmong(ALL_RANKS & (-1 << (31 - Math.clz32(nextRanks))));
  inputs.oneHot(winners, 6);
  inputs.oneHot(next.count(SEVEN) === 0 ? 0 : winners - next.countAmong(LOWS) + 5, 8);
}

/** Cards that will not be laid for some time, of which less needs saying. */
export function encodeGroups(cards: CardSet, inputs: SparseVector): void {
  if (cards.ranks() === 0) {
    inputs.size += GROUP_INPUTS;
    return;
  }
  inputs.scalar(cards.countAmong(LOWS) / 4);
  inputs.scalar(cards.count(SEVEN));
  inputs.scalar(cards.countAmong(EIGHT_TO_JACK) / 4);
  inputs.scalar(cards.countAmong(3 << QUEEN) / 4);
  inputs.scalar(cards.count(QUEEN + 1) / 2);
  inputs.scalar(cards.countAmong(ACE_AND_UP) / 2);
}
