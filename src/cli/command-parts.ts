// What the definitions of all commands are made from.
import { Option } from "commander";
import type { UsageText } from "../text/en/terminal/usage.ts";
import { unquote, wholeNumber } from "./flags.ts";
import { type Language, setLanguage } from "./language/languages.ts";

/** A flag that an environment variable can also set. An empty variable counts as not set. */
export function setting(flags: string, variable: string, description: string): Option {
  if (unquote(process.env[variable] ?? "") === "") delete process.env[variable];
  return new Option(flags, description).env(variable).argParser(unquote);
}

export interface CommandParts {
  usage: UsageText;
  examples(...lines: string[]): string;
  between(least: number, most: number): (text: string) => number;
  /** Loads the language's messages beside a command's code. */
  withText<Code>(code: Promise<Code>): Promise<Code>;
}

export const commandParts = (language: Language, usage: UsageText): CommandParts => ({
  usage,
  examples: (...lines) => `\n${[usage.examples, ...lines].join("\n  ")}`,
  between: (least, most) => wholeNumber(least, most, usage),
  withText: async (code) => (await Promise.all([code, setLanguage(language)]))[0],
});
