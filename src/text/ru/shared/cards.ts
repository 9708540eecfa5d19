import { type Rank, rankOf } from "../../../rules/cards.ts";
import type { cards as english } from "../../en/shared/cards.ts";

const INDICES: Partial<Record<Rank, string>> = { J: "В", Q: "Д", K: "К", A: "Т", X: "★" };
const NAMES: Partial<Record<Rank, string>> = { J: "Валет", Q: "Дама", K: "Король", A: "Туз", X: "Джокер" };
const AS_OBJECT: Record<Rank, string> = {
  2: "двойку",
  3: "тройку",
  4: "четвёрку",
  5: "пятёрку",
  6: "шестёрку",
  7: "семёрку",
  8: "восьмёрку",
  9: "девятку",
  10: "десятку",
  J: "валета",
  Q: "даму",
  K: "короля",
  A: "туза",
  X: "джокера",
};

export const cards: typeof english = {
  index: (rank) => INDICES[rank] ?? rank,
  name: (card) => NAMES[rankOf(card)] ?? rankOf(card),
  aCard: (card) => AS_OBJECT[rankOf(card)],
};
