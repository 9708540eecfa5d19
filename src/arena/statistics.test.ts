import { expect, test } from "vitest";
import { simulateCoverage, simulateTest } from "../../test/simulated-deals.ts";
import { everyNth, LONG } from "../../test/sizes.ts";
import { Rng } from "../bots/rng.ts";
import { ratingsOf } from "./ratings.ts";
import { addToTable, newTable, tableCount, tablesOf } from "./round-robin.ts";
import { SequentialTest } from "./sequential.ts";

const CASES = [
  [2, "opposed"],
  [2, "alike"],
  [4, "alike"],
];

test.each(everyNth(3, CASES))(
  "the sequential test errs about 5 times in 100: %i players, %s games",
  LONG,
  (players, coupling) => {
    const rng = new Rng("errors");
    let errors = 0;
    for (let trial = 0; trial < 600; trial++) {
      const [lead, wrong] = trial % 2 ? [0, "H1"] : [60, "H0"];
      if (simulateTest({ elo0: 0, elo1: 60 }, lead, players, coupling, rng).accepted === wrong) errors++;
    }
    expect(errors).toBeGreaterThan(12);
    expect(errors).toBeLessThan(45);
  },
);

test("when each deal is won or lost whole, the ratio is Wald's", () => {
  const sequential = new SequentialTest({ elo0: 0, elo1: 400 * Math.log10(1.5) }, 2);
  for (const wins of [2, 2, 2, 0]) sequential.add(wins);
  expect(sequential.result).toMatchObject({ llr: expect.closeTo(Math.log(1.2 ** 3 * 0.8), 6), accepted: null });
});

test("twins, who split every deal, are soon found to be even", () => {
  const sequential = new SequentialTest({ elo0: 0, elo1: 20 }, 2);
  for (let deal = 0; deal < 60; deal++) sequential.add(1);
  expect(sequential.result.accepted).toBe("H0");
});

test.each(everyNth(3, CASES))(
  "a rating's interval holds 95 times in 100: %i players, %s games",
  LONG,
  (players, coupling) => {
    const rng = new Rng("coverage");
    let covered = 0;
    for (let trial = 0; trial < 400; trial++) {
      covered += simulateCoverage([-200, -50, 0, 50, 200], players, 60, coupling, rng) / 400;
    }
    expect(covered).toBeGreaterThan(0.93);
    expect(covered).toBeLessThan(0.97);
  },
);

function pairAfter(wins, losses) {
  const table = newTable([0, 1]);
  for (let deal = 0; deal < wins + losses; deal++) addToTable(table, Array(2).fill({ winner: deal < wins ? 0 : 1 }));
  return ratingsOf(2, [table]);
}

test("ten wins to one is 400 Elo, and a clean sweep has a finite rating", () => {
  expect(pairAfter(10_000, 1000).map(({ rating }) => Math.round(rating))).toEqual([200, -200]);
  const [low, high] = pairAfter(50, 0)[0].ratingInterval;
  expect([low > 0, high < 1000]).toEqual([true, true]);
});

test("every set of bots is one table", () => {
  expect(tablesOf(4, 3).map((table) => table.join(""))).toEqual(["012", "013", "023", "123"]);
  expect([tableCount(9, 4), tablesOf(9, 4).length]).toEqual([126, 126]);
});
