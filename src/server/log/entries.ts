// An online table is stored as a log: a list of numbered entries, which every later release must still read.
import type { Level } from "../../bots/bot.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { Move } from "../../rules/moves.ts";
import { formatMove, parseMove } from "../../rules/notation.ts";
import type { Portrait } from "../../table/profile.ts";
import type { DealerChoice } from "../../table/table.ts";

export interface Seated {
  key: string;
  name: string;
  portrait: Portrait;
}

/** At a table that a club has arranged. */
export interface TimeLimits {
  turnSeconds: number;
  /** From the deal until bots finish the game. */
  gameSeconds: number;
}

export interface MoveEvent extends Move {
  kind: "move";
  /** Who made a person's move, if they did not. */
  by?: "clock" | "stand-in";
  /** The clock made the move, with the player away. */
  absent?: true;
  /** The clock made the move, and a stand-in plays from now on. */
  standIn?: "away" | "idle";
  /** It settled the game, and these moves finish it. */
  rest?: string;
}

/** At an arranged table, the event that ends the game lists in `away` the seats of all who are absent. */
export type RoomEvent = PlainEvent & { away?: number[] };

/** `key` is the holder of a seat, and not a device's key. Stored logs fix the field's name. */
type PlainEvent =
  | { kind: "open"; settings: Settings; secret: string; key: string; name: string; portrait?: Portrait; club?: string }
  /** Opens a table in place of `open`, with everyone seated and no host. Null is a seat for a bot. */
  | { kind: "arrange"; settings: Settings; secret: string; people: (Seated | null)[]; club: string; limits: TimeLimits }
  /** Once there has been a deal, it takes a bot's seat or one that was left, from the next deal on. `external`: a program plays it. */
  | { kind: "sit"; seat: number; key: string; name: string; portrait?: Portrait; external?: true }
  | { kind: "bot"; seat: number; level: Level; name: string }
  | { kind: "free"; seat: number }
  /** `kept` lists the old seat that each new one was. */
  | { kind: "configure"; settings: Settings; kept: number[] }
  | { kind: "share"; seat: number; share: string }
  /** `names` has one name a seat, for the bots that fill those that are empty or were left. */
  | { kind: "deal"; dealer: DealerChoice; names: string[]; botSeed: string; botsVersion?: string; nextSecret: string }
  | MoveEvent
  /** The game's time is up, and the medium bot makes these moves for everyone. */
  | { kind: "finish"; moves: string }
  /** `idle`: the player was connected, so being there does not end it. In a bot's seat, that bot has failed. */
  | { kind: "stand-in"; seat: number; idle?: true }
  | { kind: "return"; seat: number }
  | { kind: "leave"; seat: number }
  /** The seat is no longer its holder's, but they have not given up: a stand-in plays on. */
  | { kind: "release"; seat: number }
  /** Older releases gave downtime back with these two. The service's clock does that now, so they change nothing. */
  | { kind: "extend" | "restart-turn" }
  /** A secret has been seen, so the next deal gets a new one. `inPlay`: the game under way is called off. */
  | { kind: "withdraw"; secret: string; inPlay?: true };

export interface LogEntry {
  event: RoomEvent;
  /** Milliseconds since 1970. */
  at: number;
}

/** Names an entry by its number and time, which tells it from one that took its place after a lost commit. */
export type EntryId = `${number}@${number}`;

export const entryId = (number: number, at: number): EntryId => `${number}@${at}`;

// An event as stored text. Nearly all are plain moves, so those have a short form, `seat:card>target`. The rest are JSON.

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
