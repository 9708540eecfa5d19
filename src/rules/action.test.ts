import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../test/games.ts";
import { actionOfMove, listActions, packMove, unpackMove } from "./action.ts";
import { legalMoves, timeline } from "./game.ts";

test.each(TABLES)("actions are the legal moves without their suits, and a packed move loses nothing: %j", (table) => {
  for (const game of timeline(randomGame({ ...table, seed: "actions" })).slice(0, -1)) {
    const { position } = game;
    const moves = legalMoves(game, position.turn);
    expect(new Set(listActions(position, position.turn))).toEqual(new Set(moves.map(actionOfMove)));
    expect(moves.map(packMove).map(unpackMove)).toEqual(moves);
  }
});
