// The expert against boardgame.io's MCTSBot, which sees every hand and the order of the deck.
import { MCTSBot } from "boardgame.io/dist/cjs/ai.js";
import { botSeed, dealCount, dealOf } from "../../dist/arena/contest.js";
import { addDeal, type GameResult, newTally } from "../../dist/arena/tally.js";
import { createBot, type Game, type Move, play, turnOf, viewFor, winnerOf } from "../../dist/index.js";
import { peerPlay, peerStart } from "../peer/engine.ts";
import { Detonator, peerMoves } from "../peer/game.ts";
import { cellOf, contestOf } from "./tables.ts";

async function playGame(game: Game, ours: number, seed: string, iterations: number): Promise<GameResult> {
  const expert = createBot("expert", { seed });
  const mcts = new MCTSBot({ game: Detonator, enumerate: Detonator.ai?.enumerate, seed, iterations });
  let peer = peerStart(game.deal.players, game.deal);
  for (let seat = turnOf(game); seat !== null; seat = turnOf(game)) {
    const options = peerMoves(peer.G, seat);
    let [card, target] = options[0].args;
    if (seat === ours) ({ card, target } = expert.choose(viewFor(game, seat)) as Move);
    else if (options.length > 1) [card, target] = (await mcts.play(peer, String(seat))).action.payload.args;
    game = play(game, { seat, card, target } as Move);
    peer = peerPlay(peer, { move: "lay", args: [card, target] });
  }
  return { winner: winnerOf(game) === ours ? 0 : 1, moves: game.moveCount };
}

export async function mctsCell(players: number, games: number, iterations: number): Promise<string> {
  const contest = contestOf(players, games);
  const tally = newTally(2);
  for (let deal = 0; deal < dealCount(contest); deal++) {
    const results: GameResult[] = [];
    for (let seat = 0; seat < players; seat++) {
      results.push(await playGame(dealOf(contest, deal), seat, botSeed(contest, deal, seat), iterations));
    }
    addDeal(tally, results);
  }
  return cellOf(tally);
}
