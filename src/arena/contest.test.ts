import { expect, test } from "vitest";
import { TABLES } from "../../test/games.ts";
import { everyNth, LONG } from "../../test/sizes.ts";
import { createBot } from "../index.ts";
import { seededDraw } from "../rules/random.ts";
import { agentOf, dealCount, levelEntrant, playDeal } from "./contest.ts";
import { addDeal, addTally, lengthsOf, newTally, shareOf } from "./tally.ts";

function shareAgainst(level, rival, { players, rules = {} }, games) {
  const contest = { players, rules, games, seed: "ladder" };
  const entrants = [level, ...Array(players - 1).fill(rival)].map(levelEntrant);
  const tally = newTally(players);
  for (let deal = 0; deal < dealCount(contest); deal++) addDeal(tally, playDeal(contest, deal, entrants));
  return shareOf(tally, 0);
}

test.each(everyNth(5, TABLES))("medium beats easy: %j", LONG, (table) => {
  expect(shareAgainst("medium", "easy", table, 240).interval[0]).toBeGreaterThan(1 / table.players);
});

test.each(TABLES)("easy and medium play the same without a view as with one: %j", (table) => {
  const contest = { ...table, games: 100, seed: "views" };
  const levels = ["easy", "medium", "easy", "medium"].slice(0, table.players);
  const throughViews = levels.map((level) => (seed) => agentOf(createBot(level, { seed })));
  expect(playDeal(contest, 0, levels.map(levelEntrant))).toEqual(playDeal(contest, 0, throughViews));
});

test("each bot plays each seat of a deal, and the neighbours change between deals", () => {
  const orders = new Set();
  for (let deal = 0; deal < 10; deal++) {
    const seats = [[], [], []];
    const entrants = seats.map((taken) => (seed) => (game, seat) => {
      if (game.moveCount < 3) taken.push(seat);
      return levelEntrant("medium")(seed)(game, seat);
    });
    playDeal({ players: 3, games: 30, seed: "seats", rules: {} }, deal, entrants);
    for (const taken of seats) expect(taken.toSorted()).toEqual([0, 1, 2]);
    orders.add((seats[1][0] - seats[0][0] + 3) % 3);
  }
  expect(orders.size).toBe(2);
});

test("the interval covers the true share 95 times in 100 when the games of a deal go together", () => {
  const draw = seededDraw("coverage");
  let covered = 0;
  for (let trial = 0; trial < 1000; trial++) {
    const tally = newTally(2);
    for (let deal = 0; deal < 60; deal++) {
      addDeal(tally, Array(4).fill({ winner: draw(10) < 3 ? 0 : 1, moves: 1 }));
    }
    const [low, high] = shareOf(tally, 0).interval;
    if (low <= 0.3 && high >= 0.3) covered++;
  }
  expect(covered).toBeGreaterThan(930);
  expect(covered).toBeLessThan(980);
});

test("tallies add up, and a clean sweep still has an interval", () => {
  const [tally, more] = [newTally(2), newTally(2)];
  addDeal(tally, [
    { winner: 0, moves: 20 },
    { winner: 0, moves: 30 },
  ]);
  addDeal(more, [{ winner: 0, moves: 100 }]);
  addTally(tally, more);
  expect(lengthsOf(tally)).toEqual({ mean: 50, median: 30, shortest: 20, longest: 100 });
  expect(shareOf(tally, 0)).toEqual({ wins: 3, share: 1, interval: [expect.closeTo(0.342, 3), 1] });
});
