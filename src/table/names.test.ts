import { expect, test } from "vitest";
import { cleanName, distinctNames, MAX_NAME_LENGTH } from "./names.ts";

test.each([
  ["  Ada \t Lovelace\r\n", "Ada Lovelace"],
  ["\uFEFFAda", "Ada"],
  ["\u001b[2JAda\u202e", "[2JAda"],
  ["Zoe\u0308", "Zoë"],
  ["👩‍🚀", "👩‍🚀"],
  ["\u200d \u200d", ""],
  ["🙂".repeat(50), "🙂".repeat(MAX_NAME_LENGTH)],
])("the name %j becomes %j", (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test("names that look alike are told apart", () => {
  expect(distinctNames(["Ada", "ADA", "Ａda"])).toEqual(["Ada", "ADA 2", "Ａda 3"]);
});
