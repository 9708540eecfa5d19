// Readers for the values of flags. Each forgives letter case and spaces, and names what it cannot read.
import { InvalidArgumentError } from "commander";
import type { UsageText } from "../text/en/terminal/usage.ts";

export const list = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

export function wholeNumber(least: number, most: number, usage: UsageText): (text: string) => number {
  return (text) => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(usage.notWholeNumber(least, most));
  };
}

/** The choice that a word names, where `jump-in` and `JUMPIN` both name `jumpIn`. */
export function oneOf<Choice extends string>(choices: readonly Choice[], word: string, usage: UsageText): Choice {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  const choice = choices.find((each) => fold(each) === fold(word));
  if (choice) return choice;
  throw new InvalidArgumentError(usage.notOneOf(word, choices));
}
