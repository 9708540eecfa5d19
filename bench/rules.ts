// Random four-player games: the library and its in-place core against the same game in boardgame.io.
import { createGame, type Game, legalMoves, play, turnOf } from "../dist/index.js";
import { lowestRank } from "../dist/rules/cards.js";
import { legalRanks, needsTarget, step } from "../dist/rules/core.js";
import { cardOfRank, clonePosition, copyPosition, NONE } from "../dist/rules/position.js";
import { figure, printTable, ratesOf } from "./measure.ts";
import { checkAgreement } from "./peer/agree.ts";
import { type PeerState, peerPlay, peerStart } from "./peer/engine.ts";
import { peerMoves } from "./peer/game.ts";

const PLAYERS = 4;
const below = (bound: number): number => (Math.random() * bound) | 0;
const anyOf = <Item>(items: readonly Item[]): Item => items[below(items.length)];

function peerGame(state: PeerState): number {
  let moves = 0;
  for (; !state.ctx.gameover; moves++)
    state = peerPlay(state, anyOf(peerMoves(state.G, Number(state.ctx.currentPlayer))));
  return moves;
}

function libraryGame(game: Game): number {
  for (let seat = turnOf(game); seat !== null; seat = turnOf(game)) game = play(game, anyOf(legalMoves(game, seat)));
  return game.moveCount;
}

const position = clonePosition(createGame({ players: PLAYERS }).position);
const choices = new Int32Array(14);

function coreGame(opening: Game): number {
  copyPosition(opening.position, position);
  let moves = 0;
  for (let seat = position.turn; seat !== NONE; seat = position.turn, moves++) {
    let count = 0;
    for (let left = legalRanks(position, seat); left !== 0; left &= left - 1) choices[count++] = lowestRank(left);
    const rank = choices[below(count)];
    const target = needsTarget(position, rank) ? (seat + 1 + below(PLAYERS - 1)) % PLAYERS : NONE;
    step(position, seat, cardOfRank(position, seat, rank), target);
  }
  return moves;
}

const repeated = (times: number, game: () => number) => (): number => {
  let moves = 0;
  for (let played = 0; played < times; played++) moves += game();
  return moves;
};

export async function run(): Promise<void> {
  const openings = Array.from({ length: 1000 }, () => createGame({ players: PLAYERS }));
  const peerOpenings = openings.map(({ deal }) => peerStart(PLAYERS, deal));
  const [peer, library, core, peerDealing, libraryDealing] = ratesOf(
    [
      () => peerGame(anyOf(peerOpenings)),
      repeated(100, () => libraryGame(anyOf(openings))),
      repeated(500, () => coreGame(anyOf(openings))),
      () => peerGame(peerStart(PLAYERS)),
      repeated(100, () => libraryGame(createGame({ players: PLAYERS }))),
    ],
    5,
    500,
  );
  const times = (rate: number, base: number): string => `${figure(rate / base)}×`;
  printTable([
    ["Random four-player games", "Moves a second", "Against the peer", "Target"],
    ["boardgame.io 0.50", figure(peer), "", ""],
    ["legalMoves and play", figure(library), times(library, peer), "100×"],
    ["the in-place core", figure(core), times(core, peer), "500×"],
    ["boardgame.io, with the shuffle and deal", figure(peerDealing), "", ""],
    ["legalMoves and play, with createGame", figure(libraryDealing), times(libraryDealing, peerDealing), ""],
  ]);
  console.log(`
Method: whole games from 1,000 random deals. Each turn lists the legal moves and plays one at random (the core lists
ranks). The peer runs on its bare reducer, in production mode, with undo off. Median of five alternating rounds of
0.5 s of processor time. The two engines agreed on all ${checkAgreement(90)} moves of 90 games with 2, 3 and 4 players.`);
}
