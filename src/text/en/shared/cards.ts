import { type Card, type Rank, rankOf } from "../../../rules/cards.ts";

const NAMES: Partial<Record<Rank, string>> = { J: "Jack", Q: "Queen", K: "King", A: "Ace", X: "Joker" };

const name = (card: Card): string => NAMES[rankOf(card)] ?? rankOf(card);

/** Suits never matter, so in a sentence a card goes by its rank. */
export const cards = {
  /** What is printed in a card's corner. */
  index: (rank: Rank): string => (rank === "X" ? "★" : rank),
  name,
  /** As the object of a sentence. */
  aCard: (card: Card): string => `${/^[A8]/.test(card) ? "an" : "a"} ${name(card)}`,
};
