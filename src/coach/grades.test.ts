import { expect, test } from "vitest";
import { chanceInPercent, countVerdicts, percentBeside, pointsLost, verdictFor } from "./grades.ts";

test.each([
  [0.618, 0.402, [62, 40, 22], "blunder"],
  [0.612, 0.408, [61, 41, 20], "blunder"],
  // Rounded on their own, these two would differ by the 10 points of a mistake, and the next two by the 5 of an inaccuracy.
  [0.488, 0.392, [49, 40, 9], "inaccuracy"],
  [0.497, 0.452, [50, 46, 4], null],
  [0.5, 0.5, [50, 50, 0], null],
])("a fall from %f to %f is shown as %j, which agrees with the verdict %s", (best, chance, shown, verdict) => {
  const points = pointsLost({ options: [{ chance: best }], chance });
  expect([chanceInPercent(best), percentBeside(best, chance), points]).toEqual(shown);
  expect([verdictFor(best - chance), verdictFor(points / 100)]).toEqual([verdict, verdict]);
});

test("verdicts are counted for one seat", () => {
  const reviews = [0, 1, 0, 0].map((seat, index) => ({ move: { seat }, verdict: index < 3 ? "mistake" : null }));
  expect([0, 1, 2].map((seat) => countVerdicts(reviews, seat, "mistake"))).toEqual([2, 1, 0]);
});
