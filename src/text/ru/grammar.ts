import { shortDuration } from "../duration.ts";
import type { Person } from "../types.ts";

const pluralRules = new Intl.PluralRules("ru");

export function plural(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few };
  return forms[pluralRules.select(count)] ?? many;
}

export const counted = (count: number, one: string, few: string, many: string): string =>
  `${count.toLocaleString("ru")} ${plural(count, one, few, many)}`;

export const cardsAsObject = (count: number): string => counted(count, "карту", "карты", "карт");
export const does = ({ name, you }: Person, yours: string, theirs: string): string =>
  you ? `Вы ${yours}` : `${name} ${theirs}`;

export const duration = (seconds: number): string =>
  shortDuration(seconds, { second: "с", minute: "мин", hour: "ч", day: "дн." });
