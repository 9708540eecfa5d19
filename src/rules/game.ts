import { cardId } from "./cards.ts";
import { step } from "./core.ts";
import { type Deal, makeDeal, openingPosition, type Setup } from "./deal.ts";
import { IllegalMoveError } from "./errors.ts";
import { listMoves, type Move, makeMove, moveFault } from "./moves.ts";
import { clonePosition, NONE, type Position } from "./position.ts";

/** In moves. Each blast uses up one of 54 cards, and fewer than 54 moves come between two blasts. */
export const LONGEST_GAME: number = 54 * 55;

/** A game at one moment. It holds every card: hand players a view, never this. */
export interface Game {
  readonly deal: Deal;
  readonly position: Readonly<Position>;
  readonly moveCount: number;
  /** Both are null before the first move. Games share their past, so a move copies none of it. */
  readonly lastMove: Readonly<Move> | null;
  readonly previous: Game | null;
}

/** A game that the rules made. It is frozen, as later games share it, so it never needs to be checked. */
class SoundGame implements Game {
  /** No copy has this field. */
  readonly #sound = true;
  readonly deal: Deal;
  readonly position: Readonly<Position>;
  readonly moveCount: number;
  readonly lastMove: Readonly<Move> | null;
  readonly previous: Game | null;

  constructor(deal: Deal, position: Position, lastMove: Move | null, previous: Game | null) {
    Object.freeze(position.heaps);
    this.deal = deal;
    this.position = Object.freeze(position);
    this.moveCount = previous ? previous.moveCount + 1 : 0;
    this.lastMove = Object.freeze(lastMove);
    this.previous = previous;
    Object.freeze(this);
  }

  static is(value: unknown): value is Game {
    return typeof value === "object" && value !== null && #sound in value;
  }
}

export const isSoundGame = (value: unknown): value is Game => SoundGame.is(value);

export function createGame(setup: Setup): Game {
  const deal = makeDeal(setup);
  const position = openingPosition(deal);
  for (const shared of [deal, deal.rules, deal.deck, position.deck]) Object.freeze(shared);
  return new SoundGame(deal, position, null, null);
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
  return new SoundGame(game.deal, position, lastMove, game);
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
