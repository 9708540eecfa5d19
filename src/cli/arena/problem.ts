import type { TerminalText } from "../../text/en/terminal/index.ts";

/** What a bot did wrong, as data: it crosses threads, and is worded in English for JSON and again for the reader. */
export interface Problem {
  kind: keyof TerminalText["arena"]["problems"];
  detail?: string | number;
}

export const problemText = ({ kind, detail = "" }: Problem, { arena }: TerminalText): string =>
  arena.problems[kind](String(detail));
