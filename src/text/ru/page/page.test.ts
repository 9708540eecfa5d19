import { expect, test } from "vitest";
import { page } from "./index.ts";

test.each([
  [1, "1 партия"],
  [3, "3 партии"],
  [5, "5 партий"],
  [11, "11 партий"],
  [21, "21 партия"],
  [112, "112 партий"],
])("Russian counts %i games as %j", (count, text) => {
  expect(page.myGames.count(count)).toBe(text);
});

test("Russian declines cards and counts in a sentence", () => {
  const move = { seat: 0, card: "7H", effect: "detonate", blast: { target: 1, count: 21, starter: "QS" } };
  const who = (seat) => ({ name: "Аня", you: seat === 1 });
  expect(page.narration.move(move, who, page.cards.aCard)).toBe(
    "Аня кладёт семёрку — взрыв! Вы получаете 21 карту. Из колоды открывают даму.",
  );
});
