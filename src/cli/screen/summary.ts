// A scene in sentences: the whole of plain output, and the log of the full screen.
import { FUSE_LENGTH } from "../../rules/core.ts";
import type { TableState } from "../../table/table.ts";
import { countCards, narrate } from "../../text/en/narration.ts";
import type { ScreenContent } from "./screen.ts";
import { type CardStyle, dealLine } from "./words.ts";

/** The story of the game from move `from` on. From move 0, it begins with the deal. */
export function logLines(game: TableState, { people, intro }: ScreenContent, style: CardStyle, from: number): string[] {
  const moves = game.view.history.slice(from).map((move) => narrate(move, (seat) => people[seat], style));
  return from === 0 ? [...intro, dealLine(game, people, style), ...moves] : moves;
}

export function tableLines({ view }: TableState, { people }: ScreenContent, style: CardStyle): string[] {
  const seats = view.seats.map(({ handCount, stockCount }, seat) => {
    const { name, you } = people[seat];
    return `${you ? "You" : name}: ${handCount} in hand, ${stockCount} in stock.`;
  });
  const top = view.pile.at(-1);
  const pile = top ? `${countCards(view.pile.length)}, ${style(top)} on top` : "empty";
  const live = view.pile.length >= FUSE_LENGTH ? " Sevens are live." : "";
  const removed = view.removed.length > 0 ? ` Out of the game: ${view.removed.map(style).join(" ")}.` : "";
  const hand = view.hand.length > 0 ? [`Your hand: ${view.hand.map(style).join(" ")}`] : [];
  return [seats.join(" "), `Deck: ${view.deckCount}. Pile: ${pile}.${live}${removed}`, ...hand];
}

export const scoreLine = ({ seats }: TableState, { people }: ScreenContent): string =>
  `Games won: ${seats.map(({ score }, seat) => `${people[seat].name} (${score})`).join(", ")}.`;

export const clockNote = ({ deadline }: ScreenContent): string =>
  deadline === null ? "" : ` (${Math.max(0, Math.ceil((deadline - Date.now()) / 1000))} s left)`;
