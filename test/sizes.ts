// A test that is slow at its full size has a quick one too. `npm test` runs it at the quick size, and
// `npm run test:long` at the full one:
//
//   test("many games end", LONG, () => { for (const seed of sized(["a"], ["a", "b", "c"])) … });
//
// Both sizes make the same checks. Before you make a test long, see whether it only waits (`fake-time.ts`).
import { test } from "vitest";

/** The options of a test that calls `sized`. Without them, its full size would never run. */
export const LONG = { tags: ["long"] };

const isQuick = process.env.TEST_SIZE === "quick";

export const sized = (quick, full) => (isQuick ? quick : full);

/** Every nth item at the quick size, starting with the last, and all of them at the full size. */
export const everyNth = (n, items) => items.filter((_, index) => !isQuick || (items.length - 1 - index) % n === 0);

/** A test that has no smaller size, and runs only in `npm run test:long`. A quick test of the same kind must remain. */
export function longTest(name, run) {
  if (!isQuick) test(name, LONG, run);
}
