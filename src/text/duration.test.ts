import { expect, test } from "vitest";
import { screen as english } from "./en/terminal/screen.ts";
import { screen as russian } from "./ru/terminal/screen.ts";

test.each([
  [0, "0 s", "0 с"],
  [90, "90 s", "90 с"],
  [91, "2 min", "2 мин"],
  [3660, "61 min", "61 мин"],
  [86_372, "24 h", "24 ч"],
  [49 * 3600, "2 days", "2 дн."],
  [7 * 86_400 - 5, "7 days", "7 дн."],
])("a clock with %i seconds left reads %s", (seconds, inEnglish, inRussian) => {
  expect(english.secondsLeft(seconds)).toBe(`(${inEnglish} left)`);
  expect(russian.secondsLeft(seconds)).toBe(`(осталось ${inRussian})`);
});
