import { cardId, rankOfId } from "../rules/cards.ts";
import { type Move, moveOfRank } from "../rules/moves.ts";
import { NONE, type Position } from "../rules/position.ts";

/** A move as bots weigh it: a rank and a target in one small integer, or NONE for not jumping in. */
export type Action = number;

export const makeAction = (rank: number, target: number = NONE): Action => rank | ((target + 1) << 4);
export const actionRank = (action: Action): number => action & 15;
export const actionTarget = (action: Action): number => (action >> 4) - 1;

export const moveOfAction = (position: Position, seat: number, action: Action): Move | null =>
  action === NONE ? null : moveOfRank(position, seat, actionRank(action), actionTarget(action));

export const actionOfMove = (move: Move | null): Action =>
  move ? makeAction(rankOfId(cardId(move.card)), move.target ?? NONE) : NONE;
