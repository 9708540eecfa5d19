// A game of the usual length and one of ten times that, the same in every run.
import { createBot, createGame, type Game, legalMoves, play, turnOf, viewFor } from "../dist/index.js";
import { timeline } from "../dist/rules/game.js";
import { cardsLeft } from "../dist/rules/position.js";

const USUAL_MOVES = 80;

/** The first game of that length between two medium bots. */
export function usualGame(): Game {
  const bot = createBot("medium");
  for (let seed = 0; ; seed++) {
    let game = createGame({ players: 2, seed: String(seed) });
    for (let seat = turnOf(game); seat !== null; seat = turnOf(game))
      game = play(game, bot.choose(viewFor(game, seat)));
    if (game.moveCount === USUAL_MOVES) return game;
  }
}

/** Two players who work together not to finish: they spare the deck, and detonate only to keep each other in. */
function stall(from: Game, random: () => number): Game {
  let game = from;
  for (let seat = turnOf(game); seat !== null; seat = turnOf(game)) {
    const { position } = game;
    const rescue = cardsLeft(position, 1 - seat) <= 2 ? 5 : -5;
    const options = legalMoves(game, seat).map((move) => {
      const next = play(game, move);
      const detonated = next.position.pileCount <= position.pileCount;
      const cost = position.deckCount - next.position.deckCount + (turnOf(next) === null ? 100 : 0);
      return { next, worth: random() + (detonated ? rescue : 0) - cost };
    });
    game = options.reduce((best, option) => (option.worth > best.worth ? option : best)).next;
  }
  return game;
}

/** No game gets so long by itself, so this keeps the longest of many endings from each point. */
export function longGame(): Game {
  let state = 1;
  const random = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let seed = 0; ; seed++) {
    let longest = stall(
      createGame({ players: 2, seed: String(seed), rules: { jokers: true, matching: true } }),
      random,
    );
    for (let at = 0; at < longest.moveCount; at += 4) {
      const from = timeline(longest)[at];
      for (let tries = 0; tries < 30; tries++) {
        const game = stall(from, random);
        if (game.moveCount > longest.moveCount) longest = game;
        if (longest.moveCount >= USUAL_MOVES * 10) return longest;
      }
    }
  }
}
