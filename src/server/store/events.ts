// An event as stored text. Nearly all are plain moves, so those have a short form, `seat:card>target`. The rest are JSON.
import type { Card } from "../../rules/cards.ts";
import type { TableEvent } from "../../table/online/log.ts";

/** For SQL's `like`. */
export const DEAL_PATTERN = '{%"kind":"deal"%';

export function formatEvent(event: TableEvent): string {
  if (event.kind !== "move" || event.absent) return JSON.stringify(event);
  return `${event.seat}:${event.card}${event.target === undefined ? "" : `>${event.target}`}`;
}

export function parseEvent(text: string): TableEvent {
  if (text.startsWith("{")) return JSON.parse(text);
  const [card, target] = text.slice(2).split(">");
  return { kind: "move", seat: Number(text[0]), card: card as Card, target: target ? Number(target) : undefined };
}
