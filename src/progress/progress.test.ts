import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LADDER } from "../bots/ladder/rungs.ts";
import { KINDS } from "./facts.ts";
import { heightOf, ladderRatingOf, nextRungOf } from "./ladder.ts";
import {
  asNew,
  checkProgress,
  countFacts,
  mergeProgress,
  NO_PROGRESS,
  oneFact,
  plainProgress,
  readProgress,
  removalOf,
} from "./progress.ts";
import { countSolved, puzzleLevelOf } from "./puzzles.ts";
import { accuracyTrend, practiceOf } from "./reviews.ts";

// Few keys and few moments, so that facts collide and tie.
const at = fc.integer({ min: 0, max: 2 });
const accuracy = fc.option(fc.constantFrom(0, 55.5, 100));
const mark = fc.constantFrom(true, undefined);
const attempt = { at, solved: fc.boolean(), firstTry: fc.boolean() };
const part = (keys, fields) => fc.dictionary(fc.constantFrom(...keys), fc.record(fields));
const anyProgress = fc
  .record({
    puzzles: part(["a", "b", "10", "9"], { ...attempt, difficulty: fc.integer({ min: 1, max: 5 }) }),
    dailyPuzzles: part(["2027-01-01/0", "2027-01-02/2"], attempt),
    dailyDeals: part(["2027-01-01", "2027-01-03"], { at, won: fc.boolean(), accuracy, assisted: mark, gaveUp: mark }),
    dailyZones: part(["2027-01-01/UTC", "2027-01-01/Etc/GMT+5", "2027-01-03/America/Port-au-Prince"], { at }),
    reviews: part(["g", "constructor"], {
      at,
      gaveUp: mark,
      accuracy,
      mistakes: fc.array(fc.integer({ min: 1, max: 60 }), { maxLength: 30, size: "max" }),
    }),
    corrected: part(["g/1", "g/2"], { at }),
    ladder: part(["x", "y", "z"], { at, rung: fc.constantFrom("chick", "dragon", "unicorn"), won: fc.boolean() }),
    beaten: part(["chick", "dragon"], { at }),
  })
  .map((data) => checkProgress(JSON.parse(JSON.stringify(data))));

/** Order matters too, since ratings follow it. */
const listed = (progress) => Object.entries(progress).map(([name, facts]) => [name, [...facts]]);
const holds = (law) => fc.assert(fc.property(anyProgress, anyProgress, anyProgress, law), { seed: 13, numRuns: 300 });
const same = (a, b) => void expect(listed(a)).toEqual(listed(b));

describe("merging", () => {
  test("does not depend on order", () => holds((a, b) => same(mergeProgress(a, b), mergeProgress(b, a))));

  test("does not depend on grouping", () =>
    holds((a, b, c) => same(mergeProgress(mergeProgress(a, b), c), mergeProgress(a, mergeProgress(b, c)))));

  test("counts nothing twice", () => holds((a, b) => same([a, b, b, a].reduce(mergeProgress), mergeProgress(a, b))));

  test("loses no key and no solved puzzle, and invents none", () =>
    holds((a, b) => {
      const merged = mergeProgress(a, b);
      for (const name in merged) {
        expect(new Set(merged[name].keys())).toEqual(new Set([...a[name].keys(), ...b[name].keys()]));
      }
      for (const [id, { solved }] of merged.puzzles) {
        expect(solved).toBe([a, b].some(({ puzzles }) => puzzles.get(id)?.solved));
      }
    }));

  test("keeps the first result of a deal, and a first miss", () => {
    const [first, second] = [false, true].map((good, at) =>
      checkProgress({
        ladder: { deal: { at, rung: "goat", won: good } },
        puzzles: { p: { at, solved: good, firstTry: good, difficulty: 1 } },
      }),
    );
    const { ladder, puzzles } = mergeProgress(second, first);
    expect(ladder.get("deal").won).toBe(false);
    expect(puzzles.get("p")).toEqual({ at: 0, solved: true, firstTry: false, difficulty: 1 });
  });

  test("drops the oldest past the limit", () => {
    const facts = Array.from({ length: KINDS.corrected.limit + 1 }, (_, at) => [`g/${at}`, { at }]);
    const { corrected } = checkProgress({ corrected: Object.fromEntries(facts) });
    expect([...corrected]).toEqual(facts.slice(1));
  });
});

describe("erasing", () => {
  const erased = (progress, now = 0) => mergeProgress(progress, removalOf(progress, now));

  test("removes all that was known, even on a clock that is behind, and an old copy does not bring it back", () =>
    holds((a) => void expect(countFacts(mergeProgress(a, erased(a)))).toBe(0)));

  test("spares what another device did afterwards, whichever comes first", () =>
    holds((a, b) => {
      const later = oneFact("beaten", "goat", { at: 11 });
      const orders = [
        [erased(a, 10), b, later],
        [later, b, erased(a, 10)],
      ];
      for (const order of orders) expect(plainProgress(order.reduce(mergeProgress))).toEqual(plainProgress(later));
    }));

  test("does not stop an import, nor new results on a clock that is behind", () =>
    holds((a, b) => {
      const empty = erased(a, 10);
      expect(plainProgress(mergeProgress(empty, asNew(b, empty)))).toEqual(plainProgress(b));
      // This device imports before it has heard of the erasure.
      expect(plainProgress(mergeProgress(asNew(b, NO_PROGRESS, 11), empty))).toEqual(plainProgress(b));
    }));

  test("cannot be done by a file", () => {
    const file = { erased: { all: { at: 5 } }, deleted: { g: { at: 5 } } };
    same(readProgress(file).progress, NO_PROGRESS);
    expect(plainProgress(checkProgress(file))).toEqual(plainProgress(NO_PROGRESS));
  });
});

describe("reading", () => {
  test("gives back what was written", () =>
    holds((a) => {
      const { progress, damaged } = readProgress(JSON.parse(JSON.stringify(plainProgress(a))));
      same(progress, a);
      expect(damaged).toBe(0);
    }));

  test("keeps the sound facts and counts the others", () => {
    const text = `{"beaten":{"goat":{"at":1},"chick":{"at":"1"},"__proto__":{"at":1}},"puzzles":[1],"ladder":null}`;
    const { progress, damaged } = readProgress(JSON.parse(text));
    expect([[...progress.beaten.keys()], countFacts(progress), damaged]).toEqual([["goat"], 1, 3]);
    expect([undefined, null, "text", [], 7].map((data) => readProgress(data).damaged)).toEqual([0, 0, 1, 1, 1]);
  });

  test("forgives the case of a rung, and spaces round it", () => {
    const { ladder } = checkProgress({ ladder: { deal: { at: 0, rung: " Goat ", won: true } } });
    expect(ladder.get("deal").rung).toBe("goat");
  });

  test("refuses a newer version", () => {
    expect(() => readProgress({ version: 2 })).toThrow(expect.objectContaining({ code: "newer-record" }));
  });

  test.each(["my-games-progress-v1", "my-games-9e5dfd9"])("takes %s whole", (name) => {
    const stored = JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8")).progress;
    expect(plainProgress(checkProgress(stored))).toEqual({ ...stored, dailyZones: {} });
  });
});

describe("the rating", () => {
  const ratingAfter = (games) =>
    ladderRatingOf(
      checkProgress({ ladder: Object.fromEntries(games.map(([rung, won], at) => [`d${at}`, { at, rung, won }])) }),
    );

  test("is provisional for ten games, and moves less as they add up", () => {
    const games = Array.from({ length: 30 }, (_, game) => ["goat", game % 2 === 0]);
    expect([0, 9, 10].map((count) => ratingAfter(games.slice(0, count)).provisional)).toEqual([true, true, false]);
    const changes = ratingAfter(games).games.map(({ before, after }) => after - before);
    expect(changes[0]).toBe(60);
    expect(Math.abs(changes[29])).toBeLessThan(15);
  });

  test("finds a player who wins half their games against one rung", () => {
    const { rating } = ratingAfter(Array.from({ length: 120 }, (_, game) => ["rhino", game % 2 === 0]));
    expect(Math.abs(rating - LADDER.find(({ id }) => id === "rhino").rating)).toBeLessThan(25);
  });

  test("passes over a rung of a later release", () => {
    expect(ratingAfter([["unicorn", true]])).toEqual(ladderRatingOf(NO_PROGRESS));
  });

  test("has its height on the ladder", () => {
    const between = (LADDER[2].rating + LADDER[3].rating) / 2;
    expect([0, LADDER[1].rating, between, 9000].map(heightOf)).toEqual([0, 1, 2.5, 9]);
  });
});

test.each([
  [[], "chick"],
  [["chick", "giraffe"], "raccoon"],
  [["dragon"], undefined],
])("with %j beaten, %s is next", (rungs, next) => {
  const beaten = Object.fromEntries(rungs.map((rung) => [rung, { at: 0 }]));
  expect(nextRungOf(checkProgress({ beaten }))?.id).toBe(next);
});

test("the puzzle level follows first tries", () => {
  const after = (count, difficulty, firstTry) => {
    const tries = Array.from({ length: count }, (_, at) => [`p${at}`, { at, difficulty, firstTry, solved: true }]);
    return checkProgress({ puzzles: Object.fromEntries(tries) });
  };
  expect([NO_PROGRESS, after(3, 1, true), after(30, 5, true), after(30, 5, false)].map(puzzleLevelOf)).toEqual([
    1, 2, 5, 1,
  ]);
  expect(countSolved(after(3, 1, false))).toBe(3);
});

test("a game that was given up leaves the mean accuracy, even if an older copy has it", () => {
  const older = checkProgress({
    reviews: { g: { at: 1, accuracy: 60, mistakes: [] }, g2: { at: 2, accuracy: 100, mistakes: [] } },
  });
  const newer = checkProgress({ reviews: { g2: { at: 2, accuracy: null, mistakes: [], gaveUp: true } } });
  expect(accuracyTrend(mergeProgress(newer, older))).toEqual([60]);
});

test("a deleted game takes its accuracy and its practice with it, and nothing else", () => {
  const progress = checkProgress({
    reviews: { g: { at: 1, accuracy: 60, mistakes: [3, 5] }, g2: { at: 2, accuracy: 80, mistakes: [7, 9] } },
    corrected: { "g/3": { at: 3 }, "g2/7": { at: 3 } },
    ladder: { deal: { at: 1, rung: "goat", won: false } },
  });
  expect(accuracyTrend(progress)).toEqual([60, 70]);
  const rest = mergeProgress(progress, removalOf(progress, 0, "g"));
  expect([accuracyTrend(rest), practiceOf(rest), countFacts(rest)]).toEqual([[80], [{ gameId: "g2", move: 9 }], 3]);
});
