import fc from "fast-check";
import { expect, test } from "vitest";
import { fit, widthOf, wrap } from "./paint.ts";

test("text breaks between sentences, then words, then anywhere", () => {
  expect(wrap("Ann lays a king. Bob pays.", 22)).toEqual(["Ann lays a king.", "Bob pays."]);
  expect(wrap("Ann lays a king.", 10)).toEqual(["Ann lays a", "king."]);
  expect(wrap("山".repeat(7), 11)).toEqual(["山".repeat(5), "山山"]);
});

test("no row is too wide, and no letter is lost", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", ". ", "я", "山", "💣", "♥", "e\u0301", "Ａ"),
    size: "medium",
  });
  fc.assert(
    fc.property(text, fc.integer({ min: 10, max: 40 }), (words, width) => {
      const rows = wrap(words, width);
      expect(rows.filter((row) => widthOf(row) > width || !row.isWellFormed())).toEqual([]);
      expect(rows.join("").replaceAll(" ", "")).toBe(words.replaceAll(" ", ""));
      expect(widthOf(fit(words, width))).toBe(width);
    }),
    { seed: 7, numRuns: 500 },
  );
});
