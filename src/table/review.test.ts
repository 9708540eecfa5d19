import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceInPercent, percentBeside, pointsLost, verdictFor } from "../coach/grades.ts";
import { summarize } from "../coach/summary.ts";
import { stepsInPercent, sumInPercent, turningPoint } from "./review.ts";

const share = fc.integer({ min: 0, max: 9973 }).map((parts) => parts / 9973);
const anyMoves = fc.array(fc.tuple(share, share, fc.constantFrom(null, null, "automatic")), { maxLength: 20 });

function judged([best, drop, excused], index) {
  const chance = Math.max(0, best - drop / 5);
  const loss = best - chance;
  return { number: 2 * index + 1, options: [{ chance: best }, { chance }], chance, loss, verdict: null, excused };
}

test("all the figures of a review agree, however each would round", () => {
  const law = (moves, won) => {
    const judgements = moves.map(judged);
    const summary = summarize(judgements, { players: 3, won });
    const steps = stepsInPercent(summary);
    for (const judgement of judgements) {
      const { number, options, chance, loss } = judgement;
      const { from, to } = steps.find((step) => step.number === number);
      expect([from, to]).toEqual([chanceInPercent(options[0].chance), percentBeside(options[0].chance, chance)]);
      expect([pointsLost(judgement), verdictFor((from - to) / 100)]).toEqual([from - to, verdictFor(loss)]);
      expect(Math.abs(to - 100 * chance)).toBeLessThan(1.5);
    }
    const { start, luck, skill, result } = sumInPercent(summary);
    const costs = judgements.filter(({ excused }) => !excused).map(pointsLost);
    expect(costs.reduce((sum, cost) => sum + cost, skill)).toBe(0);
    expect([start, start + luck + skill]).toEqual([33, result]);
    if (won !== null) expect(result).toBe(won ? 100 : 0);
  };
  fc.assert(fc.property(anyMoves, fc.option(fc.boolean()), law), { seed: 23, numRuns: 300 });
});

test("the turning point is the largest change that was no choice", () => {
  const steps = [
    { number: 0, kind: "event", from: 0.5, to: 0.7 },
    { number: 1, kind: "choice", from: 0.7, to: 0.3 },
    { number: 2, kind: "event", from: 0.3, to: 0.05 },
  ];
  expect(turningPoint({ start: 0.5, steps })).toEqual({ number: 2, from: 30, to: 5 });
});
