// Readers for the values of flags. Each forgives letter case and spaces, and names what it cannot read.
import { InvalidArgumentError } from "commander";
import type { UsageText } from "../text/en/terminal/usage.ts";

/** `docker run --env-file` and Windows' `set` leave a value's quotes in it, and a file with CRLF leaves the CR. */
export const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, "$1")
    .trim();

/**
 * For errors, which repeat what was typed: a database's address may have been typed in the wrong place. A password may
 * hold spaces, unless it begins with a digit, as a port does. PASSWORD is the placeholder in our own examples.
 */
export const hidePasswords = (text: string): string =>
  text.replace(/(:\/\/[^:/\s]*:)(?!PASSWORD@)(\D.*|\S*)@/g, "$1***@").replace(/\b(password=)\S+/gi, "$1***");

export const list = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

export function wholeNumber(least: number, most: number, usage: UsageText): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(unquote(text)) ? Number(unquote(text)) : Number.NaN;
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
