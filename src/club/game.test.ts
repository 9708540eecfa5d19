import { expect, test } from "vitest";
import { rankOf, scoreSeats } from "./game.ts";

const person = (id, cardsLeft, gone = false) => ({ id, cardsLeft, gone });
const column = (scores, field) => scores.map((score) => score[field]);

test.each([2, 3, 4])("a win at a table of %i is worth that many points, and the losers tie", (size) => {
  const scores = scoreSeats(
    Array.from({ length: size }, (_, seat) => person(`p${seat}`, seat)),
    0,
  );
  expect(column(scores, "points")).toEqual([size, 0, 0, 0].slice(0, size));
  expect(scores.map(rankOf)).toEqual([1, 2, 2, 2].slice(0, size));
});

test("whoever is gone ranks last, with one card more than anyone at the table", () => {
  const scores = scoreSeats([person("a", 0), person("b", 1, true), person("c", 9), person("d", 2, true)], 0);
  expect(column(scores, "cardsLeft")).toEqual([0, 10, 9, 10]);
  expect(scores.map(rankOf)).toEqual([1, 3, 2, 3]);
});

test("a bot that was dealt in wins like anyone else", () => {
  expect(column(scoreSeats([person("a", 2), person(null, 0)], 1), "won")).toEqual([false, true]);
});

test("a game that everyone has left has no winner", () => {
  expect(scoreSeats([person("a", 0, true), person("b", 4, true)], null).map(rankOf)).toEqual([3, 3]);
});
