// Records and views through the library, for a usual game and for one ten times as long.
import assert from "node:assert/strict";
import { formatRecord, type Game, groupHand, parseRecord, recordOf, replayRecord, viewFor } from "../dist/index.js";
import { figure, printTable, ratesOf } from "./measure.ts";
import { peerPlay, peerStart } from "./peer/engine.ts";
import { longGame, usualGame } from "./sample-games.ts";

const NAMES = ["North", "South"];

function jobsFor(game: Game): Record<string, () => unknown> {
  const text = formatRecord(recordOf(game, NAMES));
  const record = parseRecord(text);
  const late = game.previous as Game;
  const view = viewFor(late, 0);
  return {
    "recordOf and formatRecord": () => formatRecord(recordOf(game, NAMES)),
    "parseRecord, which checks every move": () => parseRecord(text),
    replayRecord: () => replayRecord(record),
    "viewFor before the last move": () => viewFor(late, 0),
    "groupHand of that view": () => groupHand(view),
  };
}

function microseconds(jobs: (() => unknown)[]): number[] {
  const batches = jobs.map((job) => () => {
    for (let done = 0; done < 20; done++) job();
    return 20;
  });
  return ratesOf(batches, 5, 100).map((rate) => 1e6 / rate);
}

function peerReplay(text: string): void {
  const record = JSON.parse(text);
  let state = peerStart(record.players.length, record);
  for (const { card, target } of record.moves) state = peerPlay(state, { move: "lay", args: [card, target] });
  assert(state.ctx.gameover);
}

export async function run(): Promise<void> {
  const games = [usualGame(), longGame()];
  const [usual, long] = games.map(jobsFor);
  const rows = Object.keys(usual).map((name) => [name, ...microseconds([usual[name], long[name]]).map(figure)]);
  printTable([["Microseconds a call", ...games.map(({ moveCount }) => `${moveCount} moves`)], ...rows]);

  const text = formatRecord(recordOf(games[0], NAMES));
  const [ours, peer] = microseconds([() => parseRecord(text), () => peerReplay(text)]);
  console.log(`
Reading and checking the usual game takes boardgame.io ${figure(peer)} µs, which is ${figure(peer / ours)} times as long as parseRecord.

Method: two-player games. The long one is found by a search, under jokers and matching. Median of five rounds of
0.1 s of processor time.`);
}
