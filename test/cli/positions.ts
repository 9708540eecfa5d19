// Positions that the terminal must handle, found in seeded games.
import { createGame, groupHand, legalMoves, play, turnOf, viewFor } from "../../src/index.ts";
import { timeline } from "../../src/rules/game.ts";
import { randomGame } from "../games.ts";

/** The first position in which seat 0's view passes a test. */
export function positionWhere(setup, test) {
  for (let seed = 0; ; seed++) {
    const found = timeline(randomGame({ ...setup, seed: String(seed) })).find((game) => test(viewFor(game, 0)));
    if (found) return found;
  }
}

export const holdsLiveSeven = (view) => view.legalMoves.some((move) => "target" in move);

/** Seat 0 is on turn with 45 cards of all 14 ranks. */
export function hugeHand() {
  let game = createGame({ players: 2, seed: "19", rules: { jokers: true, matching: true } });
  for (;;) {
    const view = viewFor(game, 0);
    if (view.turn === 0 && view.hand.length === 45 && groupHand(view).length === 14) return game;
    const moves = legalMoves(game, turnOf(game));
    game = play(game, moves[(game.moveCount * 7) % moves.length]);
  }
}
