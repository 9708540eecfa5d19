import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDraw } from "../rules/random.ts";
import { seatRound } from "./seating.ts";

const crowd = (count) => Array.from({ length: count }, (_, index) => ({ id: `p${index}`, points: 0 }));
const pairsOf = (table) => table.flatMap((one, place) => table.slice(0, place).map((other) => [one, other].sort()));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** Each round, with the entrants and the earlier tables that it was seated from. */
function night(count, rounds, seed) {
  const draw = seededDraw(seed);
  const points = new Map(crowd(count).map(({ id }) => [id, 0]));
  const played = [];
  for (let round = 0; round < rounds; round++) {
    const entrants = [...points].map(([id, points]) => ({ id, points }));
    const earlier = played.flatMap(({ tables }) => tables);
    const tables = seatRound(entrants, earlier, `${seed}/${round}`);
    played.push({ entrants, earlier, tables });
    for (const table of tables) {
      const winner = table[draw(table.length)];
      points.set(winner, points.get(winner) + table.length);
    }
  }
  return played;
}

/** Counts, for any tables, the earlier meetings of those who sit together. */
function repeatCounter(earlier) {
  const met = new Map();
  for (const pair of earlier.flatMap(pairsOf)) met.set(`${pair}`, (met.get(`${pair}`) ?? 0) + 1);
  return (tables) => sum(tables.flatMap(pairsOf).map((pair) => met.get(`${pair}`) ?? 0));
}

function* choices(items, count) {
  if (count === 0) return yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
  }
}

function* everySeating([first, ...others], sizes) {
  if (sizes.length === 0) return yield [];
  for (const size of new Set(sizes)) {
    for (const mates of choices(others, size - 1)) {
      const left = others.filter((id) => !mates.includes(id));
      for (const rest of everySeating(left, sizes.toSpliced(sizes.indexOf(size), 1)))
        yield [[first, ...mates], ...rest];
    }
  }
}

test("everyone is seated once, at as few tables as can be, and in twos only when there are two or five", () => {
  for (const count of [...Array.from({ length: 299 }, (_, index) => index + 2), 1997, 1998, 1999, 2000]) {
    const tables = seatRound(crowd(count), [], "sizes");
    const sizes = tables.map(({ length }) => length);
    expect(new Set(tables.flat()).size).toBe(count);
    expect(sum(sizes)).toBe(count);
    expect(tables).toHaveLength(Math.ceil(count / 4));
    expect(sizes.filter((size) => size !== 3 && size !== 4)).toEqual(count === 2 || count === 5 ? [2] : []);
  }
});

test("latecomers, leavers and bots in earlier rounds leave nobody out, and one seed gives one seating", () => {
  const ids = crowd(30).map(({ id }) => id);
  const tables = fc.array(fc.shuffledSubarray([...ids, null], { minLength: 2, maxLength: 4 }), { maxLength: 40 });
  const property = fc.property(fc.shuffledSubarray(ids, { minLength: 2 }), tables, (here, earlier) => {
    const entrants = here.map((id, index) => Object.freeze({ id, points: (index * 7) % 12 }));
    const seated = seatRound(Object.freeze(entrants), earlier, "a");
    expect(seated.flat().sort()).toEqual(here.toSorted());
    expect(seatRound(entrants, earlier, "a")).toEqual(seated);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(seatRound(crowd(30), [], "a")).not.toEqual(seatRound(crowd(30), [], "b"));
});

test.each([5, 6, 7, 8, 9, 10, 11])("each round of %i people has the fewest repeats of any seating", (count) => {
  for (const { earlier, tables } of night(count, 6, `fewest ${count}`)) {
    const repeats = repeatCounter(earlier);
    const sizes = tables.map(({ length }) => length);
    expect(repeats(tables)).toBe(Math.min(...Array.from(everySeating(tables.flat(), sizes), repeats)));
  }
});

test.each([
  [9, 4],
  [16, 3],
  [32, 6],
  [200, 20],
  [2000, 8],
])("%i people play %i rounds without meeting anyone twice", (count, rounds) => {
  const pairs = night(count, rounds, "fresh").flatMap(({ tables }) => tables.flatMap(pairsOf).map(String));
  expect(new Set(pairs).size).toBe(pairs.length);
});

test("like scores sit together, unless they have met", () => {
  const entrants = crowd(16).map(({ id }, index) => ({ id, points: 4 * (index % 4) }));
  const scoresAt = (table) => new Set(table.map((id) => entrants.find((each) => each.id === id).points)).size;
  const first = seatRound(entrants, [], "scores");
  expect(first.map(scoresAt)).toEqual([1, 1, 1, 1]);
  expect(seatRound(entrants, first, "scores").map(scoresAt)).toEqual([4, 4, 4, 4]);
});

test("the winners of the first round meet in the second", () => {
  const { entrants, tables } = night(64, 2, "winners")[1];
  const winners = new Set(entrants.filter(({ points }) => points > 0).map(({ id }) => id));
  expect(tables.filter((table) => table.every((id) => winners.has(id)))).toHaveLength(4);
});

test("whoever at a table has led least leads", () => {
  for (const count of [2, 4, 13]) {
    for (const { earlier, tables } of night(count, 8, "leads")) {
      const leads = (id) => earlier.filter(([leader]) => leader === id).length;
      for (const table of tables) expect(leads(table[0])).toBe(Math.min(...table.map(leads)));
    }
  }
});

test("other things being equal, the small table goes to those who have not had it", () => {
  const earlier = ["p0", "p1", "p2", "p3"].map((id) => [id, null]);
  for (const seed of "abcde") {
    const small = seatRound(crowd(7), earlier, seed).find(({ length }) => length === 3);
    expect(small.sort()).toEqual(["p4", "p5", "p6"]);
  }
});

test("two who are kept apart never share a table, and only three or fewer people leave someone alone", () => {
  for (let count = 2; count <= 13; count++) {
    const entrants = Array.from({ length: count }, (_, each) => ({ id: `${each}`, points: each < 2 ? 9 : 0 }));
    const tables = seatRound(entrants, [], `seed ${count}`, [["0", "1"]]);
    expect(tables.flat().sort()).toEqual(entrants.map(({ id }) => id).sort());
    expect(tables.filter((table) => table.includes("0") && table.includes("1"))).toEqual([]);
    expect(tables.some(({ length }) => length === 1)).toBe(count <= 3);
    if (count > 4) expect(tables).toHaveLength(Math.ceil(count / 4));
  }
});
