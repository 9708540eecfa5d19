// Whether positions that the review rates at 70% are won about that often.
import { dealOf, levelEntrant, playGame } from "../../dist/arena/contest.js";
import { type Level, winningChances } from "../../dist/index.js";
import { timeline } from "../../dist/rules/game.js";
import { printTable } from "../measure.ts";
import { contestOf } from "./tables.ts";

const EVERY = 12;
const percent = (share: number): string => (share * 100).toFixed(1);

function binsOf(level: Level, sizes: number[], games: number): { count: number; rated: number; won: number }[] {
  const bins = Array.from({ length: 10 }, () => ({ count: 0, rated: 0, won: 0 }));
  for (const players of sizes) {
    for (let deal = 0; deal < games; deal++) {
      const seated = Array.from({ length: players }, (_, seat) => levelEntrant(level)(`${deal}/${seat}`));
      const end = playGame(dealOf(contestOf(players, games), deal), seated);
      // Finished games are left out: they are rated exactly.
      for (const game of timeline(end).filter((each) => each !== end && each.moveCount % EVERY === deal % EVERY)) {
        for (const [seat, chance] of winningChances(game).entries()) {
          const bin = bins[Math.min(Math.floor(chance * 10), 9)];
          bin.count++;
          bin.rated += chance;
          if (seat === end.position.winner) bin.won++;
        }
      }
    }
  }
  return bins;
}

export function printCalibration(sizes: number[], games: number): void {
  for (const level of ["hard", "medium"] as const) {
    const bins = binsOf(level, sizes, games).filter(({ count }) => count > 0);
    console.log(`\n${games} games a table size between ${level} bots, every ${EVERY}th position, each seat:\n`);
    printTable([
      ["Rated on average", ...bins.map(({ count, rated }) => percent(rated / count))],
      ["Won", ...bins.map(({ count, won }) => percent(won / count))],
      ["Ratings", ...bins.map(({ count }) => count.toLocaleString("en"))],
    ]);
    const error = bins.reduce((total, { rated, won }) => total + Math.abs(rated - won), 0);
    console.log(`\nMean error: ${percent(error / bins.reduce((total, { count }) => total + count, 0))} points.`);
  }
}
