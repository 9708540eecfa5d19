// Pages to read at the table.
import { HOUSE_RULES, type Rules } from "../../rules/house-rules.ts";
import type { CardStyle } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import type { TableContent } from "../screen/screen.ts";
import { logLines } from "../screen/summary.ts";
import type { Feedback, TypedCommand } from "./controller.ts";
import { spellings } from "./keywords.ts";

export const rulesPage = (rules: Rules): string[] => [
  ...t.pages.rules,
  "",
  ...HOUSE_RULES.map(
    (name) => `${name.padEnd(10)}${rules[name] ? t.pages.on : t.pages.off} ${t.pages.houseRules[name]}`,
  ),
  "",
  t.pages.credit,
];

/** Every move so far, numbered as in a review. */
export function logPage(content: TableContent, style: CardStyle): Feedback {
  if (!content.game) return t.game.notStarted;
  const [deal, ...moves] = logLines(content.game, { ...content, intro: [] }, style, 0);
  return { page: [deal, ...moves.map((move, index) => `${index + 1}. ${move}`)] };
}

const row = (typed: string, meaning: string): string => `${typed.padEnd(12)}${meaning}`;

export const helpPage = (commands: readonly TypedCommand[], withCards: boolean): string[] => [
  ...(withCards ? [t.pages.help, "", ...t.pages.typing.map(([typed, meaning]) => row(typed, meaning)), ""] : []),
  ...commands.map(({ name }) => row(spellings(name)[0], t.game.commands[name])),
];
