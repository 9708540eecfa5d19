// Cards, names and house rules as the terminal writes them, at the table and in replays.
import { type Card, type Rank, rankOf, type Suit } from "../../rules/cards.ts";
import { type Rules, rulesInForce } from "../../rules/house-rules.ts";
import type { Move } from "../../rules/moves.ts";
import type { CardStyle } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import { canDraw } from "../terminal/paint.ts";
import { printable } from "../terminal/printable.ts";

const SUIT_SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

export const suitSign = (card: Card): string => SUIT_SIGNS[card.slice(-1)] ?? "★";

/** A card's corner shows what to type for it, and no keyboard has the page's star. */
export const rankIndex = (rank: Rank): string => (rank === "X" ? rank : t.cards.index(rank));
export const rankWord = (rank: Rank): string => (rank === "X" ? t.words.joker : rankIndex(rank));

/** `Q♥`, for the eye. */
export const withSign: CardStyle = (card) => rankWord(rankOf(card)) + (rankOf(card) === "X" ? "" : suitSign(card));

/** `QH`, for pipes and screen readers. */
export const inLetters: CardStyle = (card) =>
  rankWord(rankOf(card)) + (rankOf(card) === "X" ? "" : t.words.suitLetters[card.slice(-1) as Suit]);

/** For commands that print lines of text, and not the full screen. */
export const cardStyle = (plain = false): CardStyle => (canDraw() && !plain ? withSign : inLetters);

export const houseRules = (rules: Rules): string => rulesInForce(rules).map(t.words.houseRule).join(", ");

export const announcementOf = (notice: string | null): string | null => notice && printable(t.admin.notice(notice));

/** A move as the coach recommends it, in a hint or a review. Null is not jumping in. */
export function advice(move: Move | null, names: readonly string[]): string {
  if (!move) return t.game.wait;
  const rank = rankWord(rankOf(move.card));
  return move.target === undefined ? t.game.lay(rank) : t.game.fire(rank, names[move.target]);
}
