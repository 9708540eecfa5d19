// What the networks are told about a position. Any change here needs `npm run train`.
import { lowestRank, ranksIn, SEVEN } from "../rules/cards.ts";
import { FUSE_LENGTH } from "../rules/core.ts";
import {
  cardsLeft,
  HIGH,
  handAt,
  handCount,
  handRanks,
  LOW,
  nextSeat,
  type Position,
  stockAt,
  stockCount,
} from "../rules/position.ts";
import type { Signals } from "./network.ts";

const RANK_COUNT = 14;
const SEVENS = 1 << SEVEN;
export const LOWS = SEVENS - 1;
const EIGHT_TO_JACK = 15 << (SEVEN + 1);
const QUEEN_AND_UP = 15 << (SEVEN + 5);

// Small counts matter one by one, and large ones only roughly.
const CARD_BANDS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13];
const DECK_BANDS = [9, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 0];
const HAND_BANDS = [0, 1, 2, 3, 4, 5, 5, 6];
const band = (bands: number[], count: number): number => bands[Math.min(count, bands.length - 1)];

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many cards of a set have one of these ranks. */
function countRanks(low: number, high: number, ranks: number): number {
  const suits = ranks | (ranks << 16);
  return bitCount(low & suits) + bitCount(high & suits);
}

export function countRank(low: number, high: number, rank: number): number {
  const pairs = ((low >>> rank) & 0x10001) + ((high >>> rank) & 0x10001);
  return (pairs + (pairs >>> 16)) & 7;
}

/** The whole table, every hand open, clockwise from the player on turn. `plain` is as from `plainSeats`. */
export function describeWorld(position: Position, plain: number, inputs: Signals): void {
  describeSeats(position, position.turn, -1, -1, inputs);
  describeHabits(position, position.turn, plain, inputs);
}

/** Only what one seat may know, clockwise from that seat. */
export function describeKnowledge(position: Position, seat: number, plain: number, inputs: Signals): void {
  const { heaps, seenLow, seenHigh, players } = position;
  describeSeats(position, seat, seenLow, seenHigh, inputs);
  describeHabits(position, seat, plain, inputs);
  inputs.oneOf(4 - countRank(seenLow | heaps[handAt(seat) + LOW], seenHigh | heaps[handAt(seat) + HIGH], SEVEN), 5);
  inputs.oneOf((position.turn - seat + players) % players, players);
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    const hand = handAt(rival);
    inputs.amount((bitCount(heaps[hand + LOW] & ~seenLow) + bitCount(heaps[hand + HIGH] & ~seenHigh)) / 4);
  }
}

function describeHabits({ players }: Position, first: number, plain: number, inputs: Signals): void {
  for (let gap = 0; gap < players; gap++) inputs.amount((plain >> ((first + gap) % players)) & 1);
}

/** The first seat's hand is described in full, and all other cards as far as they are in the set `low`, `high`. */
function describeSeats(position: Position, first: number, low: number, high: number, inputs: Signals): void {
  const { heaps } = position;
  inputs.clear();
  inputs.oneOf(position.top + 1, RANK_COUNT + 1);
  inputs.oneOf(6 - Math.min(position.pileCount, 6), 7);
  inputs.amount(position.pileCount / 8);
  inputs.amount(countRank(position.pileLow, position.pileHigh, SEVEN));
  inputs.oneOf(band(DECK_BANDS, position.deckCount), 10);
  inputs.amount(position.deckCount / 16);
  inputs.amount(position.matching ? 1 : 0);
  inputs.amount(position.jumpIn ? 1 : 0);
  const higher = handRanks(position, first) & (-1 << (position.top + 1));
  inputs.oneOf(higher === 0 ? 1 : higher === SEVENS ? 2 : 0, 3);

  let seat = first;
  do {
    const hand = handAt(seat);
    const stock = stockAt(seat);
    describeCounts(position, seat, inputs);
    if (seat === first) describeHand(heaps[hand + LOW], heaps[hand + HIGH], inputs);
    else describeHand(heaps[hand + LOW] & low, heaps[hand + HIGH] & high, inputs);
    describeStock(heaps[stock + LOW] & low, heaps[stock + HIGH] & high, inputs);
    seat = nextSeat(position, seat);
  } while (seat !== first);
}

/** The move on which a seat would go out if every turn shed a card. */
export function finishTime(position: Position, seat: number): number {
  const wait = seat - position.turn;
  return cardsLeft(position, seat) * position.players + (wait < 0 ? wait + position.players : wait);
}

function describeCounts(position: Position, seat: number, inputs: Signals): void {
  const cards = cardsLeft(position, seat);
  const stock = stockCount(position, seat);
  inputs.oneOf(13 - band(CARD_BANDS, cards), 14);
  inputs.amount(cards / 8);
  inputs.oneOf(stock === 0 ? 0 : band(HAND_BANDS, handCount(position, seat)), 7);
  inputs.amount(stock / 8);
  let soonest = 999;
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    soonest = Math.min(soonest, finishTime(position, rival));
  }
  const lead = Math.floor((soonest - finishTime(position, seat)) / position.players);
  inputs.oneOf(lead + 5, 9);
  // Whether it goes out before anybody can fire, or with room for just one shot.
  const pileAtFinish = position.pileCount + finishTime(position, seat) - position.players;
  inputs.oneOf(FUSE_LENGTH + 3 - pileAtFinish, 4);
}

function describeHand(low: number, high: number, inputs: Signals): void {
  const ranks = ranksIn(low, high);
  for (let left = ranks; left !== 0; left &= left - 1) {
    const rank = lowestRank(left);
    inputs.set(inputs.size + rank, countRank(low, high, rank) / 2);
  }
  inputs.size += RANK_COUNT;
  // Low cards are what keeps a seven from being forced out.
  const sevens = Math.min(countRank(low, high, SEVEN), 3);
  inputs.oneOf(sevens * 4 + Math.min(countRanks(low, high, LOWS), 3), 16);
  inputs.oneOf(sevens === 0 ? 0 : 1 + countRanks(low, high, EIGHT_TO_JACK | QUEEN_AND_UP), 5);
  inputs.oneOf(31 - Math.clz32(ranks) - SEVEN, 8);
}

function describeStock(low: number, high: number, inputs: Signals): void {
  inputs.amount(countRank(low, high, SEVEN));
  inputs.amount(countRanks(low, high, LOWS) / 4);
  inputs.amount(countRanks(low, high, QUEEN_AND_UP) / 4);
}
