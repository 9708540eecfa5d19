// The game in words, for the table and for replays. The moves themselves are told by src/table/narration.ts.
import { type Card, type Rank, rankOf } from "../../rules/cards.ts";
import { type Rules, rulesInForce } from "../../rules/deal.ts";
import { namesToShow } from "../../table/names.ts";
import type { TableState } from "../../table/table.ts";
import { does, type Person } from "../../text/en/narration.ts";

export type CardStyle = (card: Card) => string;

const SUIT_SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

export const suitSign = (card: Card): string => SUIT_SIGNS[card.slice(-1)] ?? "★";
export const rankWord = (rank: Rank): string => (rank === "X" ? "joker" : rank);

/** `Q♥`, for the eye. */
export const withSign: CardStyle = (card) => (rankOf(card) === "X" ? "joker" : rankOf(card) + suitSign(card));

/** `QH`, for pipes and screen readers. */
export const inLetters: CardStyle = (card) => (rankOf(card) === "X" ? "joker" : card);

/** Names from a record or a server: safe to print, never blank and never alike. */
export const shownNames = (seats: readonly ({ name: string } | null)[]): string[] =>
  namesToShow(
    seats.map((seat) => seat?.name ?? ""),
    (seat) => `Seat ${seat}`,
  );

export const orList = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} or ${items.at(-1)}` : items.join("");

export const houseRules = (rules: Rules): string => rulesInForce(rules).join(", ");

export const dealLine = ({ view }: TableState, people: readonly Person[], style: CardStyle): string =>
  `${does(people[view.dealer], "deal")}. ${style(view.starter)} starts the pile.`;
