// A move as an integer, for code that cannot afford an object. `notation.ts` has a move as text.
import { cardId, cardName, lowestRank, rankOfId } from "./cards.ts";
import { legalRanks, needsTarget, step } from "./core.ts";
import { type Move, makeMove, moveOfRank } from "./moves.ts";
import { cardOfRank, NONE, nextSeat, type Position } from "./position.ts";

/** A move as search weighs it: a rank and a target, since suits never matter. NONE is not jumping in. */
export type Action = number;

export const makeAction = (rank: number, target: number = NONE): Action => rank | ((target + 1) << 4);
export const actionRank = (action: Action): number => action & 15;
export const actionTarget = (action: Action): number => (action >> 4) - 1;

export const moveOfAction = (position: Position, seat: number, action: Action): Move | null =>
  action === NONE ? null : moveOfRank(position, seat, actionRank(action), actionTarget(action));

export const actionOfMove = (move: Move | null): Action =>
  move ? makeAction(rankOfId(cardId(move.card)), move.target ?? NONE) : NONE;

/** A legal move whole, for shared memory: its action, with the card and the seat above it. */
export const packMove = (move: Move): number => actionOfMove(move) | (cardId(move.card) << 8) | (move.seat << 16);

export function unpackMove(packed: number): Move {
  const target = actionTarget(packed & 255);
  return makeMove(packed >> 16, cardName((packed >> 8) & 255), target === NONE ? undefined : target);
}

/** Thirteen ranks, and a live seven at each of three rivals. */
export const MAX_ACTIONS = 16;

/** Writes a seat's actions into `actions`, lowest rank first, and counts them. Off turn, NONE is the last. */
export function writeActions(position: Position, seat: number, actions: Int32Array): number {
  let count = 0;
  for (let left = legalRanks(position, seat); left !== 0; left &= left - 1) {
    const rank = lowestRank(left);
    if (!needsTarget(position, rank)) actions[count++] = makeAction(rank);
    else {
      for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
        actions[count++] = makeAction(rank, rival);
      }
    }
  }
  if (seat !== position.turn) actions[count++] = NONE;
  return count;
}

const listed = new Int32Array(MAX_ACTIONS);

export const listActions = (position: Position, seat: number): Action[] =>
  Array.from(listed.subarray(0, writeActions(position, seat, listed)));

/** The action that a roll from 0 to 1 lands on, all being equally likely. */
export const randomAction = (position: Position, seat: number, roll: number): Action =>
  listed[(roll * writeActions(position, seat, listed)) | 0];

/** Whether the player on turn has more than one action. */
export function offersChoice(position: Position): boolean {
  const legal = legalRanks(position, position.turn);
  return (legal & (legal - 1)) !== 0 || (position.players > 2 && needsTarget(position, lowestRank(legal)));
}

/** Makes a legal move in place. */
export function stepAction(position: Position, seat: number, action: Action): void {
  step(position, seat, cardOfRank(position, seat, actionRank(action)), actionTarget(action));
}
