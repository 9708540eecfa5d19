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
import { bitCount, countRank, countRanks, finishTime, LOWS } from "./counting.ts";
import type { Signals } from "./network.ts";
import { STYLE_COUNT, type Styles } from "./styles.ts";

export const RANK_COUNT = 14;
const SEVENS = 1 << SEVEN;
const EIGHT_TO_JACK = 15 << (SEVEN + 1);
const QUEEN_AND_UP = 15 << (SEVEN + 5);

// Small counts matter one by one, and large ones only roughly.
const CARD_BANDS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13];
const DECK_BANDS = [9, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 0];
const HAND_BANDS = [0, 1, 2, 3, 4, 5, 5, 6];
export const band = (bands: number[], count: number): number => bands[Math.min(count, bands.length - 1)];

/** The whole table, every hand open, clockwise from the player on turn. */
export function describeWorld(position: Position, styles: Styles, inputs: Signals): void {
  describeSeats(position, position.turn, -1, -1, inputs);
  describeStyles(position, position.turn, styles, inputs);
}

/** Only what one seat may know, clockwise from that seat. */
export function describeKnowledge(position: Position, seat: number, styles: Styles, inputs: Signals): void {
  const { heaps, seenLow, seenHigh, players } = position;
  describeSeats(position, seat, seenLow, seenHigh, inputs);
  describeStyles(position, seat, styles, inputs);
  inputs.oneOf(4 - countRank(seenLow | heaps[handAt(seat) + LOW], seenHigh | heaps[handAt(seat) + HIGH], SEVEN), 5);
  inputs.oneOf((position.turn - seat + players) % players, players);
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    const hand = handAt(rival);
    inputs.amount((bitCount(heaps[hand + LOW] & ~seenLow) + bitCount(heaps[hand + HIGH] & ~seenHigh)) / 4);
  }
}

function describeStyles({ players }: Position, first: number, styles: Styles, inputs: Signals): void {
  for (let gap = 1; gap < players; gap++) inputs.oneOf(styles[(first + gap) % players], STYLE_COUNT);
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

  describeRace(position, first, low, high, inputs);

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

/** Each seat's `finishTime`, and the seats in that order, as `describeRace` left them. */
const times = new Int32Array(4);
const places = new Int32Array(4);

/** Most sevens go to whoever leads at the time, so what counts is a seat's place, and how many sevens are to come. */
function describeRace(position: Position, first: number, low: number, high: number, inputs: Signals): void {
  const { players, heaps, seenLow, seenHigh } = position;
  for (let seat = 0; seat < players; seat++) times[seat] = finishTime(position, seat);
  let toCome = 4 - countRank(seenLow, seenHigh, SEVEN);
  let ownPlace = 0;
  for (let seat = 0; seat < players; seat++) {
    let place = 0;
    for (let other = 0; other < players; other++) if (times[other] < times[seat]) place++;
    places[place] = seat;
    if (seat === first) ownPlace = place;
    toCome += sevensIn(heaps, handAt(seat), seenLow, seenHigh) + sevensIn(heaps, stockAt(seat), seenLow, seenHigh);
  }
  const own = sevensIn(heaps, handAt(first), -1, -1);
  inputs.oneOf((ownPlace * 3 + Math.min(own, 2)) * 4 + Math.min(toCome - own, 3), players * 12);
  inputs.oneOf(band(CARD_BANDS, cardsLeft(position, places[0])), 14);
  for (let place = 0; place < players; place++) {
    const seat = places[place];
    const inHand = seat === first ? own : sevensIn(heaps, handAt(seat), low, high);
    const sevens = Math.min(inHand + sevensIn(heaps, stockAt(seat), low, high), 2);
    inputs.oneOf(((seat - first + players) % players) * 3 + sevens, players * 3);
    if (place > 0) inputs.oneOf(((times[seat] - times[places[0]]) / players) | 0, 9);
  }
}

const sevensIn = (heaps: number[], at: number, low: number, high: number): number =>
  countRank(heaps[at + LOW] & low, heaps[at + HIGH] & high, SEVEN);

function describeCounts(position: Position, seat: number, inputs: Signals): void {
  const cards = cardsLeft(position, seat);
  const stock = stockCount(position, seat);
  inputs.oneOf(13 - band(CARD_BANDS, cards), 14);
  inputs.amount(cards / 8);
  inputs.oneOf(stock === 0 ? 0 : band(HAND_BANDS, handCount(position, seat)), 7);
  inputs.amount(stock / 8);
  const soonest = times[places[0] === seat ? places[1] : places[0]];
  const lead = Math.floor((soonest - times[seat]) / position.players);
  inputs.oneOf(lead + 5, 9);
  // Whether it goes out before anybody can fire, or with room for just one shot.
  const pileAtFinish = position.pileCount + times[seat] - position.players;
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
