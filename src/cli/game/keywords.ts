// The words that a player can type besides cards and names.
import type { Keyword } from "../../text/en/terminal/game.ts";
import { t } from "../language/languages.ts";
import { tidy } from "./typing.ts";

/** They work in every language, so that scripts and habits do. */
const ENGLISH: Record<Keyword, string[]> = {
  hint: ["hint"],
  undo: ["undo", "take back"],
  show: ["show"],
  hide: ["hide"],
  resign: ["resign", "give up"],
  link: ["link"],
  sit: ["sit"],
  bot: ["bot"],
  back: ["back"],
  leave: ["resign", "give up", "leave"],
  out: ["out", "sit out"],
  in: ["in"],
  watch: ["watch"],
  club: ["club"],
  device: ["device"],
  last: ["last"],
  void: ["void"],
  release: ["release"],
  log: ["log"],
  review: ["review"],
  solution: ["solution"],
  rules: ["rules"],
  help: ["help", "?", "h"],
  quit: ["quit", "exit", ":q"],
  start: ["start"],
  cancel: ["cancel"],
  lot: ["lot"],
};

/** The first is the one to show. */
export const spellings = (keyword: Keyword): string[] => [...(t.game.keywords[keyword] ?? []), ...ENGLISH[keyword]];

export const isKeyword = (line: string, keyword: Keyword): boolean => spellings(keyword).includes(tidy(line));
