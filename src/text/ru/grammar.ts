import type { Person } from "../types.ts";

const pluralRules = new Intl.PluralRules("ru");

export function counted(count: number, one: string, few: string, many: string): string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, few };
  return `${count.toLocaleString("ru")} ${forms[pluralRules.select(count)] ?? many}`;
}

export const cardsAsObject = (count: number): string => counted(count, "карту", "карты", "карт");
export const does = ({ name, you }: Person, yours: string, theirs: string): string =>
  you ? `Вы ${yours}` : `${name} ${theirs}`;

const AS_OBJECT: Partial<Record<string, string>> = {
  2: "двойку",
  3: "тройку",
  4: "четвёрку",
  5: "пятёрку",
  6: "шестёрку",
  7: "семёрку",
  8: "восьмёрку",
  9: "девятку",
  10: "десятку",
  Валет: "валета",
  Дама: "даму",
  Король: "короля",
  Туз: "туза",
  Джокер: "джокера",
};
export const aCard = (name: string): string => AS_OBJECT[name] ?? name;
