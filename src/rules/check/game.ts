import { DetonatorError, faultIn } from "../errors.ts";
import { createGame, type Game, isSoundGame, LONGEST_GAME, play } from "../game.ts";
import type { Move } from "../moves.ts";
import { agreesWith, isObject } from "../shape.ts";

/** The gate from any value to a game. A copy, as JSON or a worker's message leaves it, is played through again. */
export const checkGame = (value: Game): Game => (isSoundGame(value) ? value : replayCopy(value));

function replayCopy(copy: Game): Game {
  if (!isObject(copy) || !isObject(copy.deal)) {
    throw new DetonatorError("bad-game", { kind: "not-a-game", given: copy, looksLike: lookOf(copy) });
  }
  const moves: Move[] = [];
  for (let each = copy; each.previous && moves.length < LONGEST_GAME; each = each.previous) {
    moves.push(each.lastMove as Move);
  }
  let game: Game;
  try {
    game = moves.reduceRight(play, createGame(copy.deal));
  } catch (error) {
    throw new DetonatorError("bad-game", { kind: "game-altered", cause: faultIn(error) });
  }
  const { deal, position, moveCount } = game;
  if (agreesWith(copy, { deal, position, moveCount })) return game;
  throw new DetonatorError("bad-game", { kind: "game-altered" });
}

function lookOf(value: unknown): "view" | "record" | undefined {
  if (!isObject(value)) return undefined;
  return "legalMoves" in (value as object) ? "view" : "format" in (value as object) ? "record" : undefined;
}
