import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { thrownText } from "../../test/faults.ts";
import { formatCollection, parseCollection } from "./collection.ts";

const text = readFileSync("test/fixtures/my-games-v1.json", "utf8");
const { games } = JSON.parse(text);
const collectionOf = (...items) => parseCollection(formatCollection(items.map((item) => JSON.stringify(item))));

test("the first release's export opens whole, also as Windows saves it", () => {
  for (const each of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    const collection = parseCollection(each);
    expect(collection.size).toBe(4);
    expect([0, 1, 2].map((index) => collection.game(index).record)).toEqual(games.slice(0, 3));
    expect(collection.game(3)).toEqual(games[3]);
  }
});

test("the deals that were seen travel with the games", () => {
  expect(parseCollection(formatCollection([], ["a1", "b2"])).seenDeals).toEqual(["a1", "b2"]);
  expect(parseCollection(text).seenDeals).toEqual([]);
});

test("a single record is not a collection", () => {
  expect(parseCollection(JSON.stringify(games[0]))).toBeNull();
});

test("a fault names its game, and leaves the others readable", () => {
  const collection = collectionOf(games[0], { ...games[1], moves: [] }, null);
  expect(collection.game(0).record).toEqual(games[0]);
  expect(thrownText(() => collection.game(1))).toBe("Game 2: It is not finished.");
  expect(thrownText(() => collection.game(2))).toContain("Game 3: This is not a Detonator record");
});

test.each([
  [text.slice(0, 200), /not valid JSON/],
  ['{"format":"detonator-games","version":2}', /newer release/],
  ['{"format":"detonator-games","version":1}', /no list of "games"/],
])("a damaged collection is refused (%#)", (damaged, message) => {
  expect(thrownText(() => parseCollection(damaged))).toMatch(message);
});
