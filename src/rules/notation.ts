// The one way to write a move: `seat:card`, or `seat:card>target`. The server's logs are stored in it.
import type { Card } from "./cards.ts";
import { type Move, makeMove } from "./moves.ts";

export const formatMove = ({ seat, card, target }: Move): string =>
  `${seat}:${card}${target === undefined ? "" : `>${target}`}`;

/** Reads what `formatMove` wrote. Whether it is a move at all is for the rules to say. */
export function parseMove(text: string): Move {
  const [card, target] = text.slice(2).split(">");
  return makeMove(Number(text[0]), card as Card, target ? Number(target) : undefined);
}

export const formatMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(" ");
export const parseMoves = (text: string): Move[] => (text ? text.split(" ").map(parseMove) : []);
