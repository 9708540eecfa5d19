import { DetonatorError, quoted } from "./errors.ts";
import { createGame, type Game, isSoundGame, LONGEST_GAME, play } from "./game.ts";
import type { Move } from "./moves.ts";
import { agreesWith, isObject } from "./shape.ts";

const badGame = (message: string): DetonatorError => new DetonatorError("bad-game", message);

/** The gate from any value to a game. A copy, as JSON or a worker's message leaves it, is played through again. */
export const checkGame = (value: Game): Game => (isSoundGame(value) ? value : replayCopy(value));

function replayCopy(copy: Game): Game {
  if (!isObject(copy) || !isObject(copy.deal)) {
    throw badGame(`Expected a game from createGame, play or replayRecord, not ${describe(copy)}.`);
  }
  const moves: Move[] = [];
  for (let each = copy; each.previous && moves.length < LONGEST_GAME; each = each.previous) {
    moves.push(each.lastMove as Move);
  }
  let game: Game;
  try {
    game = moves.reduceRight(play, createGame(copy.deal));
  } catch (error) {
    if (!(error instanceof DetonatorError)) throw error;
    throw badGame(`The game has been altered. ${error.message}`);
  }
  const { deal, position, moveCount } = game;
  if (agreesWith(copy, { deal, position, moveCount })) return game;
  throw badGame("The game has been altered: its deal and its moves do not lead to it.");
}

function describe(value: unknown): string {
  if (!isObject(value)) return quoted(value);
  return "legalMoves" in (value as object) ? "a view" : "format" in (value as object) ? "a record" : "another object";
}
