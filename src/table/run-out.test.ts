import { expect, test } from "vitest";
import { randomGame } from "../../test/games.ts";
import { settledWinner, viewFor, winnerOf } from "../index.ts";
import { timeline } from "../rules/game.ts";
import { USUAL_TEMPO } from "./bot-turn.ts";
import { LocalTable } from "./local.ts";
import { matchRecord, startMatch } from "./match.ts";
import { runOut } from "./run-out.ts";

const end = randomGame({ players: 2, seed: "a long tail" });
const games = timeline(end);
const settledAt = games.findIndex((game) => settledWinner(viewFor(game, null)) !== null);
const { seat } = games[settledAt].lastMove;

function tableAfter(moves, saved = []) {
  const players = [0, 1].map((each) => ({ name: `Seat ${each}`, bot: each === seat ? null : "easy" }));
  const match = { ...startMatch({ players, rules: {}, dealer: 0, botSeed: "" }), game: games[moves] };
  const services = { think: () => new Promise(() => {}), after: () => () => {}, tempo: () => USUAL_TEMPO };
  return new LocalTable(match, { ...services, save: (each) => saved.push(each) });
}

test("the move that settles a game finishes it, in one change and one save, with every move kept", async () => {
  const saved = [];
  const table = tableAfter(settledAt - 1, saved);
  await table.play(games[settledAt].lastMove);
  expect(table.state.result).toEqual({ winner: winnerOf(end) });
  expect(saved.map((match) => matchRecord(match).moves.length)).toEqual([end.moveCount]);

  const states = runOut(table.state, matchRecord(table.match));
  expect(states.length).toBeGreaterThan(1);
  expect(states.map(({ view }) => view.history.length)).toEqual(
    games.slice(settledAt, -1).map((game) => game.moveCount),
  );
  for (const state of states) {
    expect(state).toMatchObject({ result: null, seats: [{ score: 0 }, { score: 0 }], view: { seat, legalMoves: [] } });
  }
});

test("a game that was saved when it was already settled finishes when it is opened", () => {
  const saved = [];
  expect(tableAfter(settledAt, saved).state.result).toEqual({ winner: winnerOf(end) });
  expect(saved).toHaveLength(1);
});
