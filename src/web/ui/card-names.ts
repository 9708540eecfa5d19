import { type Card, type Rank, rankOf } from "../../rules/cards.ts";
import { words } from "../platform/language.ts";

/** The index printed on a card. */
export const rankIndex = (rank: Rank): string => words().indices[rank] ?? rank;

/** A card in a sentence. Suits never matter, so it goes by its rank. */
export const cardWord = (card: Card): string => words().rankNames[rankOf(card)] ?? rankOf(card);

export const aCard = (card: Card): string => words().aCard(cardWord(card));
