// Seeded games for tests in every folder.
import { askingOrder } from "../src/bots/bot.ts";
import { createGame, legalMoves, play, turnOf, viewFor } from "../src/index.ts";
import { seededDraw } from "../src/rules/random.ts";

export const RULE_SETS = Array.from({ length: 8 }, (_, bits) => ({
  jokers: Boolean(bits & 1),
  matching: Boolean(bits & 2),
  jumpIn: Boolean(bits & 4),
}));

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

/** A whole game between bots, one a seat. */
export function botGame(setup, bots) {
  let game = createGame(setup);
  while (turnOf(game) !== null) {
    let move = null;
    for (const seat of askingOrder(game)) move ??= bots[seat].choose(viewFor(game, seat));
    game = play(game, move);
  }
  return game;
}
