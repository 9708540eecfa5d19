import { expect, test } from "vitest";
import { watchForGoingBack } from "./went-back.ts";

const at = (round, moves) => ({ round, view: { history: Array(moves) } });

test.each([
  ["play that goes on", [null, at(1, 0), at(1, 5), at(2, 0)], [false, false, false, false]],
  ["an earlier move", [at(1, 5), at(1, 2), at(1, 2), at(1, 3)], [false, true, true, false]],
  ["an earlier game", [at(2, 1), at(1, 9), at(2, 0)], [false, true, false]],
  ["the lobby", [at(1, 0), null, null, at(1, 0)], [false, true, true, false]],
])("going back is told until the table moves on: %s", (_, games, told) => {
  expect(games.map(watchForGoingBack())).toEqual(told);
});
