// An event as stored text. Nearly all are plain moves, so those have a short form, `seat:card>target`. The rest are JSON.
import { formatMove, parseMove } from "../../rules/notation.ts";
import type { LogEntry, RoomEvent } from "../log/entries.ts";

/** For SQL's `like`. */
export const DEAL_PATTERN = '{%"kind":"deal"%';

export const formatEvent = (event: RoomEvent): string =>
  event.kind === "move" && !(event.by || event.absent || event.rest || event.away)
    ? formatMove(event)
    : JSON.stringify(event);

export const parseEntry = ({ at, event }: { at: number | string; event: string }): LogEntry => ({
  at: Number(at),
  event: event.startsWith("{") ? JSON.parse(event) : { kind: "move", ...parseMove(event) },
});
