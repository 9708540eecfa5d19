// Exact play once the deck is gone and every card can be placed, as is always so with two players.

import type { Action } from "../../rules/action.ts";
import { MAX_ACTIONS, stepAction, writeActions } from "../../rules/action.ts";
import { SEVEN } from "../../rules/cards.ts";
import { legalRanks } from "../../rules/core.ts";
import { ALL_CARDS, countInPile, countRank } from "../../rules/counts.ts";
import { transpositionKey } from "../../rules/keys.ts";
import { clonePosition, copyPosition, handAt, handRanks, NONE, nextSeat, type Position } from "../../rules/position.ts";
import { finishTime } from "../../rules/settled.ts";
import { mediumAction } from "../heuristic/medium.ts";

/** Minimax with a transposition table. It searches for a win that holds whatever all the others do, or gives up. */
export class EndgameSolver {
  private readonly seat: number;
  private positionsLeft: number;
  private readonly proved = new Map<number, boolean>();
  private readonly stack: { position: Position; actions: Int32Array }[] = [];

  constructor(seat: number, positions: number) {
    this.seat = seat;
    this.positionsLeft = positions;
  }

  /** True is a proof. False is not: the search may have given up. */
  winsAfter(position: Position, mover: number, action: Action, depth = 0): boolean {
    if (action === NONE) return this.winsAsking(position, nextSeat(position, mover), depth + 1);
    const { position: after } = this.frame(position, depth);
    copyPosition(position, after);
    stepAction(after, mover, action);
    const winner = sureWinner(after);
    if (winner !== NONE) return winner === this.seat;
    if (this.positionsLeft-- <= 0) return false;
    const key = transpositionKey(after);
    const wins = this.proved.get(key) ?? this.winsAsking(after, nextSeat(after, after.turn), depth + 1);
    this.proved.set(key, wins);
    return wins;
  }

  /** The next choice belongs to the first seat from `asked` on that has a move. */
  private winsAsking(position: Position, asked: number, depth: number): boolean {
    let mover = asked;
    while (legalRanks(position, mover) === 0) mover = nextSeat(position, mover);
    const wanted = mover === this.seat;
    const likely = mediumAction(position, mover);
    if (this.winsAfter(position, mover, likely, depth) === wanted) return wanted;
    const { actions } = this.frame(position, depth);
    for (let index = writeActions(position, mover, actions) - 1; index >= 0; index--) {
      if (actions[index] !== likely && this.winsAfter(position, mover, actions[index], depth) === wanted) return wanted;
    }
    return !wanted;
  }

  private frame(position: Position, depth: number): { position: Position; actions: Int32Array } {
    this.stack[depth] ??= { position: clonePosition(position), actions: new Int32Array(MAX_ACTIONS) };
    return this.stack[depth];
  }
}

/** The seat that has won, or that goes out first and can never be sent a pile; otherwise NONE. It reads every hand. */
export function sureWinner(position: Position): number {
  if (position.winner !== NONE || position.deckCount > 0 || position.matching) return position.winner;
  let held = 0;
  for (let seat = 0; seat < position.players; seat++) held += countRank(position, handAt(seat), ALL_CARDS, SEVEN);
  if (held > 1) return NONE;
  let first = 0;
  for (let seat = 1; seat < position.players; seat++) {
    if (finishTime(position, seat) < finishTime(position, first)) first = seat;
  }
  if (held === 0) return first;
  const lastSeven = held === 1 && countInPile(position, SEVEN) === 0;
  return lastSeven && handRanks(position, first) & (1 << SEVEN) ? first : NONE;
}
