import { type Card, type CardId, cardsIn, rankOfId, ranksIn } from "./cards.ts";

/** Stands for "no seat", "no card" and "no rank" in the core, which holds only small integers. */
export const NONE = -1;

/**
 * The whole table in a form that `step` changes in place, without allocating.
 * A set of cards is a `low` and a `high` word: see `CardId`.
 */
export interface Position {
  players: number;
  matching: boolean;
  jumpIn: boolean;
  turn: number;
  winner: number;
  /** The rank to beat, or NONE on an empty pile. */
  top: number;
  pileLow: number;
  pileHigh: number;
  pileCount: number;
  /** Cards that have been face up. Everyone can follow these wherever they go. */
  seenLow: number;
  seenHigh: number;
  /** Bottom card first. Play only lowers `deckCount`, so copies share the array. */
  deck: CardId[];
  deckCount: number;
  /** Each seat's hand and stock as three numbers: `handAt` or `stockAt`, plus LOW, HIGH or COUNT. */
  heaps: number[];
}

export const LOW = 0;
export const HIGH = 1;
export const COUNT = 2;
const SEAT_WORDS = 6;

/** A hand or a stock. Outside `rules` it is only a name to pass back in. */
export type Zone = number;
export const handAt = (seat: number): Zone => seat * SEAT_WORDS;
export const stockAt = (seat: number): Zone => seat * SEAT_WORDS + 3;

// Search asks the next functions most of all. They are quicker for reading constants that are not exported.
const HAND_LOW = handAt(0) + LOW;
const HAND_HIGH = handAt(0) + HIGH;
const HAND_COUNT = handAt(0) + COUNT;
const STOCK_COUNT = stockAt(0) + COUNT;

export const handCount = ({ heaps }: Position, seat: number): number => heaps[seat * SEAT_WORDS + HAND_COUNT];
export const stockCount = ({ heaps }: Position, seat: number): number => heaps[seat * SEAT_WORDS + STOCK_COUNT];
export const cardsLeft = ({ heaps }: Position, seat: number): number =>
  heaps[seat * SEAT_WORDS + HAND_COUNT] + heaps[seat * SEAT_WORDS + STOCK_COUNT];
export const handRanks = ({ heaps }: Position, seat: number): number =>
  ranksIn(heaps[seat * SEAT_WORDS + HAND_LOW], heaps[seat * SEAT_WORDS + HAND_HIGH]);

/** Lowest rank first. */
export const zoneCards = ({ heaps }: Position, zone: Zone): Card[] => cardsIn(heaps[zone + LOW], heaps[zone + HIGH]);
export const handCards = (position: Position, seat: number): Card[] => zoneCards(position, handAt(seat));

export const holds = ({ heaps }: Position, seat: number, card: CardId): boolean =>
  ((heaps[handAt(seat) + (card >> 5)] >>> (card & 31)) & 1) === 1;

export const isSeen = ({ seenLow, seenHigh }: Position, card: CardId): boolean =>
  (((card >> 5 ? seenHigh : seenLow) >>> (card & 31)) & 1) === 1;

export const nextSeat = ({ players }: Position, seat: number): number => (seat + 1 === players ? 0 : seat + 1);
export const previousSeat = ({ players }: Position, seat: number): number => (seat === 0 ? players : seat) - 1;

export function emptyPosition(players: number, rules: { matching: boolean; jumpIn: boolean }): Position {
  const heaps: number[] = [];
  while (heaps.length < handAt(players)) heaps.push(0);
  return {
    players,
    matching: rules.matching,
    jumpIn: rules.jumpIn,
    turn: NONE,
    winner: NONE,
    top: NONE,
    pileLow: 0,
    pileHigh: 0,
    pileCount: 0,
    seenLow: 0,
    seenHigh: 0,
    deck: [],
    deckCount: 0,
    heaps,
  };
}

/** Field by field, since spreading the object takes longer than all the rest of a move. */
export const clonePosition = (position: Position): Position => ({
  players: position.players,
  matching: position.matching,
  jumpIn: position.jumpIn,
  turn: position.turn,
  winner: position.winner,
  top: position.top,
  pileLow: position.pileLow,
  pileHigh: position.pileHigh,
  pileCount: position.pileCount,
  seenLow: position.seenLow,
  seenHigh: position.seenHigh,
  deck: position.deck,
  deckCount: position.deckCount,
  heaps: [...position.heaps],
});

/** Overwrites `into`, a position of the same game, so that a search can start again without allocating. */
export function copyPosition(from: Position, into: Position): void {
  into.turn = from.turn;
  into.winner = from.winner;
  into.top = from.top;
  into.pileLow = from.pileLow;
  into.pileHigh = from.pileHigh;
  into.pileCount = from.pileCount;
  into.seenLow = from.seenLow;
  into.seenHigh = from.seenHigh;
  into.deck = from.deck;
  into.deckCount = from.deckCount;
  for (let index = 0; index < from.heaps.length; index++) into.heaps[index] = from.heaps[index];
}

/** Names a card that a zone was already counted as holding. */
export function placeCard({ heaps }: Position, zone: Zone, card: CardId): void {
  heaps[zone + (card >> 5)] |= 1 << (card & 31);
}

export function addCard(position: Position, zone: Zone, card: CardId): void {
  placeCard(position, zone, card);
  position.heaps[zone + COUNT]++;
}

/** Makes up a hand of `count` cards, of which one of each of these ranks is named. */
export function sketchHand({ heaps }: Position, seat: number, ranks: number, count: number): void {
  heaps[handAt(seat) + LOW] = ranks;
  heaps[handAt(seat) + HIGH] = 0;
  heaps[handAt(seat) + COUNT] = count;
}

export function markSeen(position: Position, card: CardId): void {
  if (card >> 5) position.seenHigh |= 1 << (card & 31);
  else position.seenLow |= 1 << card;
}

export function addToPile(position: Position, card: CardId): void {
  const bit = 1 << (card & 31);
  const high = bit & -(card >> 5);
  position.pileLow |= bit ^ high;
  position.seenLow |= bit ^ high;
  position.pileHigh |= high;
  position.seenHigh |= high;
  position.pileCount++;
  position.top = rankOfId(card);
}

/** A card of a rank that the seat holds: a public one if it has any. */
export function cardOfRank(position: Position, seat: number, rank: number): CardId {
  const suits = 0x10001 << rank;
  let low = position.heaps[handAt(seat) + LOW] & suits;
  let high = position.heaps[handAt(seat) + HIGH] & suits;
  if (((low & position.seenLow) | (high & position.seenHigh)) !== 0) {
    low &= position.seenLow;
    high &= position.seenHigh;
  }
  return low !== 0 ? 31 - Math.clz32(low) : 63 - Math.clz32(high);
}
