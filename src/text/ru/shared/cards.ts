import { type Rank, rankOf } from "../../../rules/cards.ts";
import type { cards as english } from "../../en/shared/cards.ts";
import { aCard } from "../grammar.ts";

const INDICES: Partial<Record<Rank, string>> = { J: "В", Q: "Д", K: "К", A: "Т", X: "★" };
const NAMES: Partial<Record<Rank, string>> = { J: "Валет", Q: "Дама", K: "Король", A: "Туз", X: "Джокер" };

export const cards: typeof english = {
  index: (rank) => INDICES[rank] ?? rank,
  name: (card) => NAMES[rankOf(card)] ?? rankOf(card),
  aCard: (card) => aCard(cards.name(card)),
};
