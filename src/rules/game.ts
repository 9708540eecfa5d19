import { cardId } from "./cards.ts";
import { step } from "./core.ts";
import { type Deal, makeDeal, openingPosition, type Setup } from "./deal.ts";
import { IllegalMoveError } from "./errors.ts";
import { listMoves, type Move, makeMove, moveFault } from "./moves.ts";
import { clonePosition, NONE, type Position } from "./position.ts";

/** A game at one moment. It holds every card: hand players a view, never this. */
export interface Game {
  readonly deal: Deal;
  readonly position: Readonly<Position>;
  readonly moveCount: number;
  /** Both are null before the first move. Games share their past, so a move copies none of it. */
  readonly lastMove: Readonly<Move> | null;
  readonly previous: Game | null;
}

export function createGame(setup: Setup): Game {
  const deal = makeDeal(setup);
  return { deal, position: openingPosition(deal), moveCount: 0, lastMove: null, previous: null };
}

/** Every legal move of a seat, each suit and target listed. */
export const legalMoves = (game: Game, seat: number): Move[] => listMoves(game.position, seat);

/** The game after a move. Throws IllegalMoveError, and never changes its arguments. */
export function play(game: Game, move: Move): Game {
  const lastMove = makeMove(move?.seat, move?.card, move?.target);
  const fault = moveFault(game.position, lastMove);
  if (fault !== null) throw new IllegalMoveError(fault);
  const position = clonePosition(game.position);
  step(position, lastMove.seat, cardId(lastMove.card), lastMove.target ?? NONE);
  return { deal: game.deal, position, moveCount: game.moveCount + 1, lastMove, previous: game };
}

/** The seat on turn, or null once someone has won. */
export const turnOf = ({ position }: Game): number | null => (position.turn === NONE ? null : position.turn);
export const winnerOf = ({ position }: Game): number | null => (position.winner === NONE ? null : position.winner);

/** The game at each moment so far: item n is the game after n moves. */
export function timeline(game: Game): Game[] {
  const games: Game[] = [];
  for (let each: Game | null = game; each !== null; each = each.previous) games.push(each);
  return games.reverse();
}
