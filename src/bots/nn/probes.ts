// Fixed positions and games to try the features on. They are made to be varied, not to be likely.
import { moveOfAction, randomAction } from "../../rules/action.ts";
import { cardId, fullPack } from "../../rules/cards.ts";
import { createGame, type Game, play } from "../../rules/game.ts";
import type { Rules } from "../../rules/house-rules.ts";
import {
  addCard,
  addToPile,
  emptyPosition,
  handAt,
  markSeen,
  NONE,
  type Position,
  stockAt,
} from "../../rules/position.ts";
import { shuffle } from "../../rules/random.ts";
import type { Rng } from "../rng.ts";

const PACK = fullPack(true).map(cardId);

export function probePosition(players: number, rng: Rng): Position {
  const heads = (): boolean => rng.below(2) === 0;
  const position = emptyPosition(players, { matching: heads(), jumpIn: heads() });
  const cards = shuffle([...PACK], (bound) => rng.below(bound));
  // Small counts matter most. Enough is left for a card in each hand.
  const take = (least: number): number[] =>
    cards.splice(0, Math.max(least, Math.min(rng.below(1 + rng.below(20)), cards.length - players)));
  for (const card of cards) if (heads()) markSeen(position, card);
  for (const card of take(0)) addToPile(position, card);
  for (let seat = 0; seat < players; seat++) {
    for (const card of take(1)) addCard(position, handAt(seat), card);
    if (heads()) for (const card of take(0)) addCard(position, stockAt(seat), card);
  }
  position.deckCount = heads() ? 0 : rng.below(20);
  position.turn = rng.below(players);
  return position;
}

/** Random play, with a seat asked off turn now and then. */
export function probeGame(players: number, rules: Rules, moves: number, rng: Rng): Game {
  let game = createGame({ players, rules, seed: "probe" });
  while (game.position.winner === NONE && game.moveCount < moves) {
    const { position } = game;
    const seat = rng.below(players);
    const move = moveOfAction(position, seat, randomAction(position, seat, rng.fraction()));
    if (move) game = play(game, move);
  }
  return game;
}
