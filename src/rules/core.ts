// The rules of play, once. The public API and the bots' search both run on these functions.
import { type CardId, lowestRank, rankOfId, SEVEN } from "./cards.ts";
import {
  addCard,
  addToPile,
  COUNT,
  cardsLeft,
  HIGH,
  handAt,
  handCount,
  handRanks,
  LOW,
  NONE,
  nextSeat,
  type Position,
  previousSeat,
  stockAt,
} from "./position.ts";

/** Sevens are live on a pile of this many cards (R3). */
export const FUSE_LENGTH = 5;

export type Effect = "beat" | "lead" | "penalty" | "detonate";

export const sevensLive = (position: Position): boolean => position.pileCount >= FUSE_LENGTH;

/** Only a live seven chooses where the pile goes. */
export const needsTarget = (position: Position, rank: number): boolean => rank === SEVEN && sevensLive(position);

/** The ranks in a seat's hand that are above the top card, one bit a rank. */
export const higherRanks = (position: Position, seat: number): number =>
  handRanks(position, seat) & (-1 << (position.top + 1));

/** The ranks that a seat may lay now, one bit a rank. */
export function legalRanks(position: Position, seat: number): number {
  const held = handRanks(position, seat);
  const liveSeven = sevensLive(position) ? held & (1 << SEVEN) : 0;
  if (seat !== position.turn) return position.jumpIn && position.winner === NONE ? liveSeven : 0;
  const higher = higherRanks(position, seat);
  const match = position.matching && position.top !== NONE ? held & (1 << position.top) : 0;
  return (higher !== 0 ? higher : held & -held) | liveSeven | match;
}

/** What laying a legal rank does. */
export function effectOf(position: Position, rank: number): Effect {
  if (needsTarget(position, rank) || (position.matching && rank === position.top)) return "detonate";
  if (rank <= position.top) return "penalty";
  return position.top === NONE ? "lead" : "beat";
}

/** Whether each of these ranks would pay the penalty. */
export function allPay(position: Position, ranks: number): boolean {
  for (let left = ranks; left !== 0; left &= left - 1) {
    if (effectOf(position, lowestRank(left)) !== "penalty") return false;
  }
  return true;
}

/** Who gets the pile: the target of a live seven, or the previous seat when a card matches. */
export const victimOf = (position: Position, seat: number, target: number): number =>
  target === NONE ? previousSeat(position, seat) : target;

/** Makes a legal move in place. `target` is NONE unless the card is a live seven. */
export function step(position: Position, seat: number, card: CardId, target: number): void {
  const { heaps } = position;
  const hadDeck = position.deckCount > 0;
  const effect = effectOf(position, rankOfId(card));

  heaps[handAt(seat) + (card >> 5)] ^= 1 << (card & 31);
  heaps[handAt(seat) + COUNT]--;
  addToPile(position, card);

  if (effect === "detonate") detonate(position, card, victimOf(position, seat, target));
  else if (effect === "penalty" && hadDeck) addCard(position, stockAt(seat), position.deck[--position.deckCount]);

  // R7. Once the deck is gone, only a detonation can refill a stock.
  if (position.deckCount === 0 && (hadDeck || effect === "detonate")) {
    for (let each = 0; each < position.players; each++) takeUp(position, each);
  } else if (handCount(position, seat) === 0) takeUp(position, seat);

  if (cardsLeft(position, seat) === 0) {
    position.winner = seat;
    position.turn = NONE;
  } else position.turn = nextSeat(position, seat);
}

function detonate(position: Position, card: CardId, victim: number): void {
  const { heaps } = position;
  const stock = stockAt(victim);
  heaps[stock + LOW] |= position.pileLow;
  heaps[stock + HIGH] |= position.pileHigh;
  heaps[stock + COUNT] += position.pileCount;
  position.pileLow = position.pileHigh = position.pileCount = 0;

  if (position.deckCount > 0) {
    addToPile(position, position.deck[--position.deckCount]);
  } else {
    // R9: there is no starter to turn, and the detonating card leaves the game.
    heaps[stock + (card >> 5)] ^= 1 << (card & 31);
    heaps[stock + COUNT]--;
    position.top = NONE;
  }
}

function takeUp({ heaps }: Position, seat: number): void {
  // A hand and a stock share no card, so adding their words joins the sets.
  for (let field = LOW; field <= COUNT; field++) {
    heaps[handAt(seat) + field] += heaps[stockAt(seat) + field];
    heaps[stockAt(seat) + field] = 0;
  }
}
