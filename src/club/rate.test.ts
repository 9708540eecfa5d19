import fc from "fast-check";
import { expect, test } from "vitest";
import { rankOf, scoreSeats } from "./game.ts";
import { rateGame } from "./rate.ts";
import { FIRST_SKILL, ratingOf, withChange } from "./rating.ts";

const seat = fc.record({
  skill: fc.record({ mu: fc.integer({ min: 800, max: 2200 }), sigma: fc.integer({ min: 20, max: FIRST_SKILL.sigma }) }),
  gone: fc.boolean(),
  cardsLeft: fc.integer({ min: 1, max: 12 }),
});
const games = fc.tuple(fc.array(seat, { minLength: 2, maxLength: 4 }), fc.nat(11));
const holds = (check) =>
  fc.assert(
    fc.property(games, ([seats, out]) => check(seats, out % seats.length)),
    { seed: 1, numRuns: 500 },
  );

function outcome(seats, out) {
  const finishes = seats.map(({ gone, cardsLeft }, at) => ({
    id: `p${at}`,
    gone,
    cardsLeft: at === out ? 0 : cardsLeft,
  }));
  // A table never names a winner who is gone. Which of the others it names does not matter here.
  const winner = [out, ...seats.keys()].find((at) => !seats[at].gone) ?? null;
  const scores = scoreSeats(finishes, winner);
  const changes = rateGame(
    seats.map(({ skill }) => skill),
    scores.map(rankOf),
  );
  return scores.map((score, at) => ({ ...score, change: changes[at].mu }));
}

test("whoever leaves gains no rating, and does no better in any way than by staying", () => {
  holds(([me, ...others], out) => {
    const [stayed, left] = [false, true].map((gone) => outcome([{ ...me, gone }, ...others], out)[0]);
    expect(left.change).toBeLessThanOrEqual(Math.min(0, stayed.change));
    expect(left.points).toBe(0);
    expect(left.cardsLeft).toBeGreaterThan(stayed.cardsLeft);
  });
});

test("when all stay, the winner gains and every loser loses, however weak", () => {
  holds((seats, out) => {
    const scores = outcome(
      seats.map((each) => ({ ...each, gone: false })),
      out,
    );
    expect(scores.map(({ change }) => Math.sign(change))).toEqual(scores.map((_, at) => (at === out ? 1 : -1)));
  });
});

test("losers who tie do not move each other's ratings", () => {
  const withThird = (mu) => rateGame([FIRST_SKILL, FIRST_SKILL, { mu, sigma: 40 }], [1, 2, 2])[1];
  expect(withThird(2000)).toEqual(withThird(1000));
});

test("among equals the losers pay alike, and the winner gets what they pay", () => {
  const [first, winner, ...others] = rateGame(Array(4).fill(FIRST_SKILL), [2, 1, 2, 2]);
  expect(others).toEqual([first, first]);
  expect(winner.mu).toBeCloseTo(-3 * first.mu);
  expect(ratingOf(withChange(FIRST_SKILL, winner, 1))).toBe(1546);
});

test("someone who wins ten games to a rival's one settles 400 points above them", () => {
  let skills = [FIRST_SKILL, FIRST_SKILL];
  for (let game = 0; game < 1105; game++) {
    const changes = rateGame(skills, game % 11 === 10 ? [2, 1] : [1, 2]);
    skills = skills.map((skill, at) => withChange(skill, changes[at], 1));
  }
  expect(Math.abs(ratingOf(skills[0]) - ratingOf(skills[1]) - 400)).toBeLessThan(25);
});
