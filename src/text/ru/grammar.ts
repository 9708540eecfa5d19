import type { Person } from "../types.ts";

const pluralRules = new Intl.PluralRules("ru");

export function counted(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few };
  return `${count.toLocaleString("ru")} ${forms[pluralRules.select(count)] ?? many}`;
}

export const cardsAsObject = (count: number): string => counted(count, "карту", "карты", "карт");
export const does = ({ name, you }: Person, yours: string, theirs: string): string =>
  you ? `Вы ${yours}` : `${name} ${theirs}`;
