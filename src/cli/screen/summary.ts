// The table in sentences: the whole of plain output, and the log of the full screen.

import { fuseOf, topCard } from "../../rules/facts.ts";
import { settledMoves } from "../../rules/settled.ts";
import { endingOf, type TableState } from "../../table/table.ts";
import type { CardStyle, Person } from "../../text/types.ts";
import { t } from "../language/languages.ts";
import type { ScreenContent, TableContent } from "./screen.ts";

export const dealLine = ({ view }: TableState, people: readonly Person[], style: CardStyle): string =>
  t.screen.deal(people[view.dealer], style(view.starter));

/** How the game ended, or null while it goes on. */
export function resultLine(game: TableState, people: readonly Person[]): string | null {
  const ending = endingOf(game);
  return ending && t.narration.result(ending, (seat) => people[seat]);
}

/** Why a game finished by itself, if it did. */
export function settledLines({ view }: TableState): string[] {
  const moves = settledMoves(view);
  return moves > 0 ? [t.narration.settled(moves)] : [];
}

/** The story of the game from move `from` on. From move 0, it begins with the deal. */
export function logLines(game: TableState, { people, intro }: TableContent, style: CardStyle, from: number): string[] {
  const moves = game.view.history.slice(from).map((move) => t.narration.move(move, (seat) => people[seat], style));
  return from === 0 ? [...intro, dealLine(game, people, style), ...moves] : moves;
}

export function tableLines({ view }: TableState, { people }: ScreenContent, style: CardStyle): string[] {
  const seats = view.seats.map(({ handCount, stockCount }, seat) => {
    const { name, you } = people[seat];
    return `${you ? t.players.you : name}: ${t.table.holding(handCount, stockCount)}.`;
  });
  const top = topCard(view);
  const fuse = fuseOf(view);
  const middle = [t.screen.middle(view.deckCount, view.pile.length, top && style(top))];
  if (fuse.state === "live") middle.push(t.screen.sevensLive);
  if (fuse.state === "spent") middle.push(`${t.table.fuse(fuse)}.`);
  if (view.removed.length > 0) middle.push(`${t.screen.removed(view.removed.map(style).join(" "), 0)}.`);
  const hand = view.hand.length > 0 ? [t.screen.hand(view.hand.map(style).join(" "))] : [];
  return [seats.join(" "), middle.join(" "), ...hand];
}

export const scoreLine = ({ seats }: TableState, { people }: ScreenContent): string =>
  t.screen.score(seats.map(({ score }, seat) => `${people[seat].name} (${score})`).join(", "));

export const clockNote = ({ deadline }: ScreenContent): string =>
  deadline === null ? "" : ` ${t.screen.secondsLeft(Math.max(0, Math.ceil((deadline - Date.now()) / 1000)))}`;
