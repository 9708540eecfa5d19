import { expect, test } from "vitest";
import { countVerdicts, lossInPoints, verdictFor } from "./grades.ts";

test.each([
  [0.049, 4, null],
  [0.05, 5, "inaccuracy"],
  [0.096, 9, "inaccuracy"],
  [0.1, 10, "mistake"],
  [0.149, 14, "mistake"],
  [0.15, 15, "blunder"],
])("a loss of %f shows as %i points, which agree with the verdict %s", (loss, points, verdict) => {
  expect([lossInPoints(loss), verdictFor(loss)]).toEqual([points, verdict]);
});

test("verdicts are counted for one seat", () => {
  const reviews = [0, 1, 0, 0].map((seat, index) => ({ move: { seat }, verdict: index < 3 ? "mistake" : null }));
  expect([0, 1, 2].map((seat) => countVerdicts(reviews, seat, "mistake"))).toEqual([2, 1, 0]);
});
