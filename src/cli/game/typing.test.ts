import { expect, test } from "vitest";
import { fullPack, rankOf } from "../../rules/cards.ts";
import { LANGUAGES, setLanguage } from "../language/languages.ts";
import { inLetters, withSign } from "../screen/words.ts";
import { findName, readCard } from "./typing.ts";

test.each([
  ["q", "Q", null],
  ["QH", "Q", "QH"],
  ["q♥", "Q", "QH"],
  ["q ♥️", "Q", "QH"],
  ["♠10", "10", "10S"],
  ["Queen of Hearts", "Q", "QH"],
  ["10", "10", null],
  ["１０", "10", null],
  ["\ufeff 7 \r", "7", null],
  ["В", "J", null],
  ["д", "Q", null],
  ["К", "K", null],
  ["Т", "A", null],
  ["тп", "A", "AS"],
  ["B", "J", null],
  ["D", "Q", null],
  ["dd", "Q", "QD"],
  ["as", "A", "AS"],
  ["joker", "X", null],
])("%s is read as a card", (line, rank, card) => {
  expect(readCard(line)).toEqual({ rank, card, target: null });
});

test.each(LANGUAGES)("every card is read as records write it and as the screens show it in %s", async (language) => {
  await setLanguage(language);
  for (const card of fullPack(false)) expect(readCard(inLetters(card))).toMatchObject({ card });
  for (const card of fullPack(true)) expect(readCard(card)).toMatchObject({ card });
  for (const card of fullPack(true)) expect(readCard(withSign(card))).toMatchObject({ rank: rankOf(card) });
});

test.each([
  ["7 Dan", null, "dan"],
  ["7h at easy bot", "7H", "easy bot"],
  ["7>2", null, "2"],
  ["fire 7 2", null, "2"],
])("%s names a target", (line, card, target) => {
  expect(readCard(line)).toEqual({ rank: "7", card, target });
});

test.each(["t", "T", "TH", "t♠"])("the Latin %s could be a ten or an ace", (line) => {
  expect(readCard(line)).toBe("ambiguous");
});

test.each(["", "1", "11", "77", "quit", "qq", "♥"])("%j is no card", (line) => {
  expect(readCard(line)).toBeNull();
});

test("a name is found by its start, unless two begin alike", () => {
  const names = ["Ann", "Anna", "Bob"];
  expect([" ANN ", "anna", "b", "an", "", "z"].map((typed) => findName(typed, names))).toEqual([
    0,
    1,
    2,
    null,
    null,
    null,
  ]);
});
