import { lowestRank } from "../rules/cards.ts";
import { effectOf, legalRanks, needsTarget, step } from "../rules/core.ts";
import { cardOfRank, NONE, nextSeat, type Position } from "../rules/position.ts";
import { type Action, actionRank, actionTarget, makeAction } from "./action.ts";

/** Thirteen ranks, and a live seven at each of three rivals. */
export const MAX_ACTIONS = 16;

/** Writes a seat's distinct moves into `actions`, lowest rank first, and counts them. Off turn, NONE is the last. */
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

/** The distinct move that a roll from 0 to 1 lands on, all being equally likely. */
export const randomAction = (position: Position, seat: number, roll: number): Action =>
  listed[(roll * writeActions(position, seat, listed)) | 0];

/** Whether the player on turn has more than one distinct move. */
export function offersChoice(position: Position): boolean {
  const legal = legalRanks(position, position.turn);
  return (legal & (legal - 1)) !== 0 || (position.players > 2 && needsTarget(position, lowestRank(legal)));
}

/** Whether each of these ranks would pay the penalty. */
export function allPay(position: Position, ranks: number): boolean {
  for (let left = ranks; left !== 0; left &= left - 1) {
    if (effectOf(position, lowestRank(left)) !== "penalty") return false;
  }
  return true;
}

export function stepAction(position: Position, seat: number, action: Action): void {
  step(position, seat, cardOfRank(position, seat, actionRank(action)), actionTarget(action));
}

/** A way to play any seat of a position. It is asked only when the seat has a legal move. */
export type Policy = (position: Position, seat: number) => Action;

/** Makes the next move of a game in place. Seats after `asked` may jump in first, in the order of `askingOrder`. */
export function advance(position: Position, policy: Policy, asked: number = position.turn): void {
  const { turn } = position;
  if (position.jumpIn) {
    for (let seat = nextSeat(position, asked); seat !== turn; seat = nextSeat(position, seat)) {
      const action = legalRanks(position, seat) === 0 ? NONE : policy(position, seat);
      if (action === NONE) continue;
      stepAction(position, seat, action);
      return;
    }
  }
  stepAction(position, turn, policy(position, turn));
}

/** Makes a seat's move. If it lets a chance to jump in go by, the move is the next that `policy` makes. */
export function tryAction(position: Position, seat: number, action: Action, policy: Policy): void {
  if (action === NONE) advance(position, policy, seat);
  else stepAction(position, seat, action);
}
