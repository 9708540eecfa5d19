import assert from "node:assert/strict";
import { createGame, legalMoves, play, turnOf, viewFor, winnerOf } from "../../dist/index.js";
import { seededDraw } from "../../dist/rules/random.js";
import { peerPlay, peerStart } from "./engine.ts";
import { peerMoves } from "./game.ts";

/** Plays random games in both engines at once, and throws where they differ. Returns how many moves it compared. */
export function checkAgreement(games: number): number {
  let compared = 0;
  for (let number = 0; number < games; number++) {
    const players = 2 + (number % 3);
    const draw = seededDraw(`agreement ${number}`);
    let game = createGame({ players, seed: String(number) });
    let peer = peerStart(players, game.deal);
    for (let seat = turnOf(game); seat !== null; seat = turnOf(game), compared++) {
      const { hand, pile, removed, deckCount } = viewFor(game, seat);
      const { G, ctx } = peer;
      assert.deepEqual(
        [ctx.currentPlayer, G.hands[seat].toSorted(), G.pile, G.removed, G.deck.length],
        [String(seat), hand.toSorted(), pile, removed, deckCount],
      );
      const ours = legalMoves(game, seat);
      const written = ours.map(({ card, target }) => String(target === undefined ? card : [card, target]));
      const theirs = new Map(peerMoves(G, seat).map((move) => [String(move.args), move]));
      assert.deepEqual([...theirs.keys()].sort(), written.toSorted());

      const chosen = draw(ours.length);
      game = play(game, ours[chosen]);
      peer = peerPlay(peer, theirs.get(written[chosen]) ?? assert.fail());
    }
    assert.deepEqual(peer.ctx.gameover, { winner: String(winnerOf(game)) });
  }
  return compared;
}
