import { expect, test } from "vitest";
import { viewOfTable } from "../../../test/positions.ts";
import { ALL_CARDS } from "../../rules/counts.ts";
import { visiblePosition } from "../../rules/view.ts";
import { Showdown } from "./showdown.ts";

const LIVE = "2C 3C 4C 5C 6C";

test.each([
  ["with no seven, the leader", ["9H KH", "2S 3S 4S"], LIVE, 0],
  ["a rival who stops the leader", ["9H KH", "7S 3S 4S"], LIVE, 1],
  ["the leader, if the pile is too short to fire", ["9H KH", "7S 3S 4S"], "2C", 0],
  ["the third, who gains by another's shot", ["9H KH", "7S 3S 4S 5S 6S", "8D 9D 10D"], LIVE, 2],
])("the forecast winner is %s", (_, hands, pile, winner) => {
  const position = visiblePosition(viewOfTable({ hands, pile }));
  expect(new Showdown().load(position, 0, ALL_CARDS).finish(position)).toBe(winner);
});
