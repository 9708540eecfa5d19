import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, longestStreakOf, streakOf } from "./daily.ts";
import { checkProgress, mergeProgress, NO_PROGRESS } from "./progress.ts";

const LOS_ANGELES = "America/Los_Angeles";
const AUCKLAND = "Pacific/Auckland";
const KIRITIMATI = "Pacific/Kiritimati";
const march = (date) => addDays("2027-02-28", date);

/** A puzzle solved on each of these dates of March. With no zone, it is as an earlier release noted it. */
const played = (...days) =>
  days
    .map(([date, zone]) =>
      checkProgress({
        dailyPuzzles: { [`${march(date)}/0`]: { at: date, solved: true, firstTry: true } },
        dailyZones: zone && { [`${march(date)}/${zone}`]: { at: date } },
      }),
    )
    .reduce(mergeProgress, NO_PROGRESS);

const streakOn = (progress, date, zone) => streakOf(progress, march(date), zone).length;

test("a streak runs over a year's end, stands until a day is missed, and takes no failed puzzle", () => {
  const deal = { at: 0, won: false, accuracy: null };
  const puzzle = (solved) => ({ at: 0, solved, firstTry: false });
  const progress = checkProgress({
    dailyDeals: { "2026-12-28": deal, "2026-12-30": deal, "2027-01-01": deal },
    dailyPuzzles: { "2026-12-31/2": puzzle(true), "2026-12-29/0": puzzle(false) },
    dailyZones: { "2027-01-01/UTC": { at: 0 } },
  });
  const lengths = ["2027-01-01", "2027-01-02", "2027-01-03"].map((day) => streakOf(progress, day, "UTC").length);
  expect(lengths).toEqual([3, 3, 0]);
  expect(longestStreakOf(progress)).toBe(3);
});

describe("a change of time zone", () => {
  const before = played([1, LOS_ANGELES], [2, LOS_ANGELES]);

  test("bridges one date, which adds nothing to the streak", () => {
    expect(streakOf(before, march(4), AUCKLAND)).toEqual({ length: 2, bridged: [march(3)] });
    const after = mergeProgress(before, played([4, AUCKLAND], [5, AUCKLAND]));
    expect([streakOn(after, 5, AUCKLAND), longestStreakOf(after)]).toEqual([4, 4]);
  });

  test("bridges neither two dates nor a later miss", () => {
    expect(streakOn(before, 5, AUCKLAND)).toBe(0);
    expect(streakOn(mergeProgress(before, played([4, AUCKLAND], [6, AUCKLAND])), 6, AUCKLAND)).toBe(1);
  });

  test("is needed for a bridge", () => {
    expect(streakOn(before, 4, LOS_ANGELES)).toBe(0);
    expect(longestStreakOf(mergeProgress(before, played([4, LOS_ANGELES])))).toBe(2);
  });

  test("back to an earlier date keeps the days that are now ahead", () => {
    const progress = played([1, KIRITIMATI], [2, KIRITIMATI], [3, KIRITIMATI]);
    expect([1, 2, 3, 4].map((date) => streakOn(progress, date, "Pacific/Pago_Pago"))).toEqual([3, 3, 3, 3]);
  });

  test("there and back is bridged too", () => {
    expect(streakOn(played([1, AUCKLAND], [1, LOS_ANGELES], [3, AUCKLAND]), 3, AUCKLAND)).toBe(2);
  });
});

describe("the upgrade from dates in UTC", () => {
  test("bridges one date, once", () => {
    expect([4, 5].map((date) => streakOn(played([1], [2]), date, AUCKLAND))).toEqual([2, 0]);
    expect(streakOn(played([1], [2], [4, AUCKLAND]), 4, AUCKLAND)).toBe(3);
    expect(streakOn(played([1], [2], [3, AUCKLAND]), 5, AUCKLAND)).toBe(0);
  });

  test("does not mend a streak that was broken before it", () => {
    expect(streakOn(played([1], [3], [4, AUCKLAND]), 4, AUCKLAND)).toBe(2);
  });

  test("keeps the streak of an earlier release's export", () => {
    const progress = checkProgress(JSON.parse(readFileSync("test/fixtures/my-games-9e5dfd9.json", "utf8")).progress);
    // In Los Angeles it was still December 29 when the 30th began in UTC.
    expect(streakOf(progress, "2026-12-29", LOS_ANGELES).length).toBe(3);
    expect(streakOf(progress, "2027-01-01", KIRITIMATI).length).toBe(3);
  });
});

test("merging in another device's days never shortens the longest streak", () => {
  const day = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.constantFrom(LOS_ANGELES, AUCKLAND));
  const device = fc.array(day).map((days) => played(...days));
  const law = (a, b) => longestStreakOf(mergeProgress(a, b)) >= Math.max(longestStreakOf(a), longestStreakOf(b));
  fc.assert(fc.property(device, device, law), { seed: 23, numRuns: 200 });
});
