import { type Card, cardId, cardName, cardsIn, isCard, rankOfId } from "./cards.ts";
import { higherRanks, legalRanks, needsTarget, sevensLive } from "./core.ts";
import { isSeat } from "./deal.ts";
import type { IllegalMoveCode } from "./faults.ts";
import { cardOfRank, HIGH, handAt, holds, isSeen, LOW, NONE, type Position } from "./position.ts";

/** Every move lays one card. `target` is there exactly when the card is a live seven. */
export interface Move {
  seat: number;
  card: Card;
  target?: number;
}

export const makeMove = (seat: number, card: Card, target: number | undefined): Move =>
  target === undefined ? { seat, card } : { seat, card, target };

/**
 * The move that lays a rank the seat holds, and gives nothing away. A public card goes first. Among unseen ones
 * the rest of the hand decides: with a fixed order of suits, the last suit would say that it was the only one.
 * `target` may be NONE.
 */
export function moveOfRank(position: Position, seat: number, rank: number, target: number): Move {
  const first = cardOfRank(position, seat, rank);
  const low = position.heaps[handAt(seat) + LOW];
  const high = position.heaps[handAt(seat) + HIGH];
  const cards = isSeen(position, first) ? [cardName(first)] : cardsIn(low, high, 1 << rank);
  const lot = Math.imul(low + Math.imul(high, 0x9e3779b1), 0x9e3779b1) >>> 16;
  return makeMove(seat, cards[(lot * cards.length) >> 16], target === NONE ? undefined : target);
}

export function listMoves(position: Position, seat: number): Move[] {
  const moves: Move[] = [];
  if (!isSeat(seat, position.players)) return moves;
  const hand = handAt(seat);
  const live = sevensLive(position);
  for (const card of cardsIn(position.heaps[hand + LOW], position.heaps[hand + HIGH], legalRanks(position, seat))) {
    if (live && card[0] === "7") {
      for (let target = 0; target < position.players; target++) {
        if (target !== seat) moves.push({ seat, card, target });
      }
    } else moves.push({ seat, card });
  }
  return moves;
}

/** The rule that forbids a seat to lay a card, if any. */
export function cardFault(position: Position, seat: number | null, card: Card): IllegalMoveCode | null {
  if (position.winner !== NONE) return "game-over";
  if (!isSeat(seat, position.players)) return "no-such-seat";
  const id = isCard(card) ? cardId(card) : NONE;
  const held = id !== NONE && holds(position, seat, id);
  if (held && (legalRanks(position, seat) >>> rankOfId(id)) & 1) return null;
  if (!held) return "not-in-hand";
  if (seat !== position.turn) return "not-your-turn";
  return higherRanks(position, seat) !== 0 ? "must-beat" : "must-lay-lowest";
}

/** The rule that forbids a move, if any. */
export function moveFault(position: Position, { seat, card, target }: Move): IllegalMoveCode | null {
  const fault = cardFault(position, seat, card);
  if (fault !== null) return fault;
  if (!needsTarget(position, rankOfId(cardId(card)))) return target === undefined ? null : "target-not-allowed";
  if (target === undefined) return "target-required";
  return isSeat(target, position.players) && target !== seat ? null : "bad-target";
}
