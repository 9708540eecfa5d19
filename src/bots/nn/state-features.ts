// The inputs of the policy and value networks. Any change here needs `npm run train`.
import { LOWS, lowestRank, SEVEN } from "../../rules/cards.ts";
import { FUSE_LENGTH, higherRanks } from "../../rules/core.ts";
import {
  ALL_CARDS,
  CardSet,
  countInPile,
  countKnown,
  countRank,
  countSeen,
  countUnseen,
  SEEN_CARDS,
  type Visibility,
} from "../../rules/counts.ts";
import { cardsLeft, handAt, handCount, nextSeat, type Position, stockAt, stockCount } from "../../rules/position.ts";
import { finishTime } from "../../rules/settled.ts";
import { STYLE_COUNT, type Styles } from "../belief/styles.ts";
import type { SparseVector } from "./sparse-vector.ts";

export const RANK_COUNT = 14;
const SEVENS = 1 << SEVEN;
const EIGHT_TO_JACK = 15 << (SEVEN + 1);
const QUEEN_AND_UP = 15 << (SEVEN + 5);

// Small counts matter one by one, and large ones only roughly.
const CARD_BUCKETS = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 11, 12, 12, 12, 12, 13];
const DECK_BUCKETS = [9, 8, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 0];
const HAND_BUCKETS = [0, 1, 2, 3, 4, 5, 5, 6];
export const bucket = (buckets: number[], count: number): number => buckets[Math.min(count, buckets.length - 1)];

/** The whole table, every hand open, clockwise from the player on turn. */
export function encodeWorld(position: Position, styles: Styles, inputs: SparseVector): void {
  encodeSeats(position, position.turn, ALL_CARDS, inputs);
  encodeStyles(position, position.turn, styles, inputs);
}

/** Only what one seat may know, clockwise from that seat. */
export function encodeInformationSet(position: Position, seat: number, styles: Styles, inputs: SparseVector): void {
  const { players } = position;
  encodeSeats(position, seat, SEEN_CARDS, inputs);
  encodeStyles(position, seat, styles, inputs);
  inputs.oneHot(4 - countKnown(position, seat, SEVEN), 5);
  inputs.oneHot((position.turn - seat + players) % players, players);
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    inputs.scalar(countUnseen(position, handAt(rival)) / 4);
  }
}

function encodeStyles({ players }: Position, first: number, styles: Styles, inputs: SparseVector): void {
  for (let gap = 1; gap < players; gap++) inputs.oneHot(styles[(first + gap) % players], STYLE_COUNT);
}

/** Each seat's `finishTime`, and the seats in that order. */
interface Race {
  times: Int32Array;
  places: Int32Array;
}

const lastRace: Race = { times: new Int32Array(4), places: new Int32Array(4) };

/** The next call overwrites the result. */
function raceOf(position: Position): Race {
  const { players } = position;
  const { times, places } = lastRace;
  for (let seat = 0; seat < players; seat++) times[seat] = finishTime(position, seat);
  for (let seat = 0; seat < players; seat++) {
    let place = 0;
    for (let other = 0; other < players; other++) if (times[other] < times[seat]) place++;
    places[place] = seat;
  }
  return lastRace;
}

const cardSet = new CardSet();

/** The first seat's hand is described in full, and all other cards as far as `others` shows them. */
function encodeSeats(position: Position, first: number, others: Visibility, inputs: SparseVector): void {
  inputs.clear();
  inputs.oneHot(position.top + 1, RANK_COUNT + 1);
  inputs.oneHot(6 - Math.min(position.pileCount, 6), 7);
  inputs.scalar(position.pileCount / 8);
  inputs.scalar(countInPile(position, SEVEN));
  inputs.oneHot(bucket(DECK_BUCKETS, position.deckCount), 10);
  inputs.scalar(position.deckCount / 16);
  inputs.scalar(position.matching ? 1 : 0);
  inputs.scalar(position.jumpIn ? 1 : 0);
  const higher = higherRanks(position, first);
  inputs.oneHot(higher === 0 ? 1 : higher === SEVENS ? 2 : 0, 3);

  const race = raceOf(position);
  encodeRace(position, race, first, others, inputs);

  let seat = first;
  do {
    encodeCounts(position, race, seat, inputs);
    encodeHand(cardSet.load(position, handAt(seat), seat === first ? ALL_CARDS : others), inputs);
    encodeStock(cardSet.load(position, stockAt(seat), others), inputs);
    seat = nextSeat(position, seat);
  } while (seat !== first);
}

/** Most sevens go to whoever leads at the time, so what counts is a seat's place, and how many sevens are to come. */
function encodeRace(
  position: Position,
  { times, places }: Race,
  first: number,
  others: Visibility,
  inputs: SparseVector,
): void {
  const { players } = position;
  let toCome = 4 - countSeen(position, SEVEN);
  let ownPlace = 0;
  for (let seat = 0; seat < players; seat++) {
    if (times[seat] < times[first]) ownPlace++;
    toCome += countRank(position, handAt(seat), SEEN_CARDS, SEVEN);
    toCome += countRank(position, stockAt(seat), SEEN_CARDS, SEVEN);
  }
  const own = countRank(position, handAt(first), ALL_CARDS, SEVEN);
  inputs.oneHot((ownPlace * 3 + Math.min(own, 2)) * 4 + Math.min(toCome - own, 3), players * 12);
  inputs.oneHot(bucket(CARD_BUCKETS, cardsLeft(position, places[0])), 14);
  for (let place = 0; place < players; place++) {
    const seat = places[place];
    const inHand = seat === first ? own : countRank(position, handAt(seat), others, SEVEN);
    const sevens = Math.min(inHand + countRank(position, stockAt(seat), others, SEVEN), 2);
    inputs.oneHot(((seat - first + players) % players) * 3 + sevens, players * 3);
    if (place > 0) inputs.oneHot(((times[seat] - times[places[0]]) / players) | 0, 9);
  }
}

function encodeCounts(position: Position, { times, places }: Race, seat: number, inputs: SparseVector): void {
  const cards = cardsLeft(position, seat);
  const stock = stockCount(position, seat);
  inputs.oneHot(13 - bucket(CARD_BUCKETS, cards), 14);
  inputs.scalar(cards / 8);
  inputs.oneHot(stock === 0 ? 0 : bucket(HAND_BUCKETS, handCount(position, seat)), 7);
  inputs.scalar(stock / 8);
  const time = times[seat];
  const soonest = times[places[0] === seat ? places[1] : places[0]];
  const lead = Math.floor((soonest - time) / position.players);
  inputs.oneHot(lead + 5, 9);
  // Whether it goes out before anybody can fire, or with room for just one shot.
  const pileAtFinish = position.pileCount + time - position.players;
  inputs.oneHot(FUSE_LENGTH + 3 - pileAtFinish, 4);
}

function encodeHand(hand: CardSet, inputs: SparseVector): void {
  const ranks = hand.ranks();
  for (let left = ranks; left !== 0; left &= left - 1) {
    const rank = lowestRank(left);
    inputs.set(inputs.size + rank, hand.count(rank) / 2);
  }
  inputs.size += RANK_COUNT;
  // Low cards are what keeps a seven from being forced out.
  const sevens = Math.min(hand.count(SEVEN), 3);
  inputs.oneHot(sevens * 4 + Math.min(hand.countAmong(LOWS), 3), 16);
  inputs.oneHot(sevens === 0 ? 0 : 1 + hand.countAmong(EIGHT_TO_JACK | QUEEN_AND_UP), 5);
  inputs.oneHot(31 - Math.clz32(ranks) - SEVEN, 8);
}

function encodeStock(stock: CardSet, inputs: SparseVector): void {
  inputs.scalar(stock.count(SEVEN));
  inputs.scalar(stock.countAmong(LOWS) / 4);
  inputs.scalar(stock.countAmong(QUEEN_AND_UP) / 4);
}
