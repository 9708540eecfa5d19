// Seeded games for tests in every folder.
import { askingOrder } from "../src/bots/bot.ts";
import { createGame, legalMoves, play, turnOf, viewFor } from "../src/index.ts";
import { everyRule, HOUSE_RULES } from "../src/rules/house-rules.ts";
import { seededDraw } from "../src/rules/random.ts";

/** Every combination of house rules. */
export const RULE_SETS = Array.from({ length: 2 ** HOUSE_RULES.length }, (_, bits) =>
  everyRule((name) => Boolean((bits >> HOUSE_RULES.indexOf(name)) & 1)),
);

/** Every table size under every set of house rules. */
export const TABLES = [2, 3, 4].flatMap((players) => RULE_SETS.map((rules) => ({ players, rules })));

export const allMoves = (game) => Array.from({ length: game.deal.players }, (_, seat) => legalMoves(game, seat)).flat();

/** A whole game of random legal moves, out of turn too. */
export function randomGame(setup) {
  const draw = seededDraw(`moves ${setup.seed}`);
  let game = createGame(setup);
  while (turnOf(game) !== null) {
    const moves = allMoves(game);
    game = play(game, moves[draw(moves.length)]);
  }
  return game;
}

/** A game between bots, one a seat, to its end or for so many moves. */
export function botGame(setup, bots, moves = Infinity) {
  let game = createGame(setup);
  while (turnOf(game) !== null && game.moveCount < moves) {
    let move = null;
    for (const seat of askingOrder(game)) move ??= bots[seat].choose(viewFor(game, seat));
    game = play(game, move);
  }
  return game;
}
