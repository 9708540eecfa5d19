import fc from "fast-check";
import { expect, test } from "vitest";
import { deepFreeze } from "../rules/freeze.ts";
import { applyPatch, diff } from "./patch.ts";

const sent = (value) => JSON.parse(JSON.stringify(value));

/** Few keys and few leaves, so that two values often have parts in common. */
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, "1", true),
    fc.array(tie("json"), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom("value", "items", "fields"), tie("json"), { noNullPrototype: true }),
  ),
}));

test("a patch that has been through JSON turns any value into any other, and modifies neither", () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const patch = diff(deepFreeze(before), deepFreeze(after));
      expect(patch ? applyPatch(before, sent(patch)) : before).toEqual(after);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

const rows = Array.from({ length: 1000 }, (_, id) => ({ id }));

test("equal values need no patch, even if they share nothing", () => {
  expect(diff({ rows, name: "Club" }, sent({ rows, name: "Club" }))).toBeNull();
});

test("a list's patch holds only the new items, however the others have shifted", () => {
  const after = [...rows.slice(1).with(499, { id: "changed" }), { id: "added" }];
  const patch = diff({ rows, name: "Club" }, { rows: after, name: "Club" });
  const items = [[1, 499], { value: { id: "changed" } }, [501, 499], { value: { id: "added" } }];
  expect(patch).toEqual({ fields: { rows: { items } } });
  expect(applyPatch({ rows }, patch).rows[0]).toBe(rows[1]);
});
