import { weighMoves } from "../src/coach/weigh.ts";
import { createGame, play, turnOf, viewFor } from "../src/index.ts";

/** The search is slow, so it starts where it last succeeded. A changed coach only makes it go on. */
const FIRST_SEED = 108;

/**
 * A finished game with jokers, in which seat 0 blunders three times and seat 1 once, and every other move is the coach's own.
 * `blunders` has, for each seat, their numbers and the moves that were best.
 */
export function gameWithBlunders() {
  for (let seed = FIRST_SEED; ; seed++) {
    let game = createGame({ players: 2, rules: { jokers: true }, seed: `blunders ${seed}` });
    const blunders = [[], []];
    const complete = () => blunders[0].length === 3 && blunders[1].length === 1;
    for (let seat = turnOf(game); seat !== null && (game.moveCount < 40 || complete()); seat = turnOf(game)) {
      const options = weighMoves(viewFor(game, seat));
      const bad =
        blunders[seat].length < [3, 1][seat] && options.find(({ chance }) => options[0].chance - chance > 0.16);
      if (bad) blunders[seat].push({ number: game.moveCount + 1, played: bad.move, best: options[0].move, options });
      game = play(game, (bad || options[0]).move);
    }
    if (complete()) return { game, blunders };
  }
}
