import { expect, test } from "vitest";
import { randomGame } from "../../test/games.ts";
import { outcomeFor } from "../rules/ending.ts";
import { winnerOf } from "../rules/game.ts";
import { resign, startMatch, stateFor } from "./match.ts";
import { awaitsViewer, endingOf, seatOnTurn } from "./standing.ts";

const players = ["Ada", "Ben", "Cy"].map((name) => ({ name, bot: null }));
const match = startMatch({ players, rules: {}, dealer: 2, seed: "standing", botSeed: "" });
const outcomes = (state) => players.map((_, seat) => outcomeFor(endingOf(state), seat));

test("the table waits for the seat on turn, until its move is on its way", () => {
  expect([0, 1, null].map((viewer) => awaitsViewer(stateFor(match, viewer)))).toEqual([true, false, false]);
  const state = stateFor(match, 0);
  expect(awaitsViewer({ ...state, pending: state.view.legalMoves[0] })).toBe(false);
  expect(endingOf(state)).toBeNull();
});

test("when all but one give up, that one has won and nobody is on turn", () => {
  const state = stateFor(resign(resign(match, 1), 2), 0);
  expect(outcomes(state)).toEqual(["won", "gaveUp", "gaveUp"]);
  expect(seatOnTurn(state)).toBeNull();
  expect(awaitsViewer(state)).toBe(false);
});

test("a stand-in that goes out wins for nobody", () => {
  const game = randomGame({ players: 3, seed: "standing" });
  const seat = winnerOf(game);
  const state = stateFor({ ...match, game, resigned: [seat] }, null);
  expect(endingOf(state)).toEqual({ winner: null, standInWentOut: seat, resigned: [seat] });
  expect(outcomes(state).toSorted()).toEqual(["gaveUp", "lost", "lost"]);
});
