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
export function findChoice<Choice extends string>(choices: readonly Choice[], word: string): Choice | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");
  return choices.find((each) => fold(each) === fold(word));
}

export function oneOf<Choice extends string>(choices: readonly Choice[], word: string, usage: UsageText): Choice {
  const choice = findChoice(choices, word);
  if (choice) return choice;
  throw new InvalidArgumentError(usage.notOneOf(word, choices));
}

/** The page's address for a club's table names the club first. */
export const withoutClub = (typed: string): string => typed.replace(/#\/c\/[^/]+\/t\//i, "#/t/");

const MAX_ELO = 1000;

/** Two leads in Elo, such as `0,20`. */
export function eloBounds(text: string, usage: UsageText): { elo0: number; elo1: number } {
  const [elo0, elo1, ...more] = list(text).map(Number);
  if (more.length === 0 && -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) return { elo0, elo1 };
  throw new InvalidArgumentError(usage.notEloBounds(MAX_ELO));
}
