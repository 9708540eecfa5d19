// An event as stored text. Nearly all are plain moves, so those have a short form, `seat:card>target`. The rest are JSON.
import type { Card } from "../../rules/cards.ts";
import { type Move, makeMove } from "../../rules/moves.ts";
import type { Entry, TableEvent } from "../../table/online/log.ts";

/** For SQL's `like`. */
export const DEAL_PATTERN = '{%"kind":"deal"%';

export const formatMove = ({ seat, card, target }: Move): string =>
  `${seat}:${card}${target === undefined ? "" : `>${target}`}`;

export function parseMove(text: string): Move {
  const [card, target] = text.slice(2).split(">");
  return makeMove(Number(text[0]), card as Card, target ? Number(target) : undefined);
}

export const formatEvent = (event: TableEvent): string =>
  event.kind === "move" && !event.absent ? formatMove(event) : JSON.stringify(event);

export const parseEntry = ({ at, event }: { at: number | string; event: string }): Entry => ({
  at: Number(at),
  event: event.startsWith("{") ? JSON.parse(event) : { kind: "move", ...parseMove(event) },
});
