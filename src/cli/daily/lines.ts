// A puzzle in lines of text, with every card face up.
import { advance, type PuzzleState, type Refutation, shownDeck } from "../../puzzles/attempt.ts";
import type { Card } from "../../rules/cards.ts";
import { fuseOf } from "../../rules/facts.ts";
import { historyOf } from "../../rules/history.ts";
import type { Move } from "../../rules/moves.ts";
import { openHands, viewFor } from "../../rules/view.ts";
import type { CardStyle, Person } from "../../text/types.ts";
import { whyItFails } from "../../text/why-it-fails.ts";
import { t } from "../language/languages.ts";

/** Rivals have the names of colours, as a number could be taken for a card. */
export function peopleAt({ game, seat }: PuzzleState): Person[] {
  const { players } = game.deal;
  return Array.from({ length: players }, (_, each) => ({
    name: each === seat ? t.players.you : t.daily.rivals[(each - seat - 1 + players) % players],
    you: each === seat,
  }));
}

/** The solver comes first, and then the rivals in the order of play. */
export function boardLines(attempt: PuzzleState, style: CardStyle): string[] {
  const { game, seat, movesLeft } = attempt;
  const view = viewFor(game, seat);
  const people = peopleAt(attempt);
  const listed = (label: string, cards: readonly Card[]): string[] =>
    cards.length > 0 ? [`${label}: ${cards.map(style).join(" ")}.`] : [];
  const seats = openHands(game).map(({ hand, stock }, each) =>
    [...listed(people[each].name, hand), ...listed(t.puzzles.stock, stock)].join(" "),
  );
  const middle = t.screen.middle(view.deckCount, view.pile.length, view.pile.map(style).at(-1) ?? null);
  return [
    [middle, ...(fuseOf(view).state === "live" ? [t.screen.sevensLive] : [])].join(" "),
    ...listed(t.puzzles.deck, shownDeck(attempt)),
    ...seats.slice(seat),
    ...seats.slice(0, seat),
    `${t.puzzles.movesLeft(movesLeft)}.`,
  ];
}

export function moveLines(from: PuzzleState, moves: Move[], style: CardStyle): string[] {
  const people = peopleAt(from);
  const told = historyOf(moves.reduce(advance, from).game, from.game.moveCount);
  return told.map((move) => `  ${t.narration.move(move, (seat) => people[seat], style)}`);
}

export const refutationLines = (from: PuzzleState, refutation: Refutation, style: CardStyle): string[] => [
  ...moveLines(from, refutation.line, style),
  whyItFails(refutation, t.puzzles.setbacks, (seat) => peopleAt(from)[seat], style),
];
