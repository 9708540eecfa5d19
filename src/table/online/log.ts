// An online table is a list of entries, and its state is what they add up to.
// Entries are stored, and replayed by every later release, so their meaning must never change.
import type { Level } from "../../bots/bot.ts";
import type { Game } from "../../rules/game.ts";
import type { Move } from "../../rules/moves.ts";
import { type Match, playInMatch, resign, resultOf, STAND_IN, startMatch } from "../match.ts";
import type { DealerChoice, Player } from "../table.ts";
import { type DealSource, seedOf } from "./fair-deal.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export type TableEvent =
  | { kind: "open"; settings: Settings; secret: string; key: string; name: string }
  | { kind: "sit"; seat: number; key: string; name: string }
  | { kind: "bot"; seat: number; level: Level; name: string }
  | { kind: "free"; seat: number }
  /** `kept` lists the old seat that each new one was. */
  | { kind: "configure"; settings: Settings; kept: number[] }
  | { kind: "share"; seat: number; share: string }
  /** `names` has one name a seat, for the bots that fill the empty ones. */
  | { kind: "deal"; dealer: DealerChoice; names: string[]; botSeed: string; nextSecret: string }
  /** `absent`: the clock made the move, with the player away. */
  | ({ kind: "move"; absent?: true } & Move)
  | { kind: "stand-in"; seat: number }
  | { kind: "return"; seat: number }
  | { kind: "leave"; seat: number };

export interface Entry {
  event: TableEvent;
  /** Milliseconds since 1970. */
  at: number;
}

export interface Occupant extends Player {
  /** The hash of the seat's token. Null for a bot, and once the person has left. */
  key: string | null;
  /** A bot plays for them until they return. */
  standIn: boolean;
  /** Their cards are being played without them, or were when the game ended. */
  absent: boolean;
  left: boolean;
}

export interface TableLog {
  /** The number of entries, which is also the number of the next. */
  readonly length: number;
  readonly settings: Settings;
  /** Null for an empty seat, which only a lobby has. */
  readonly seats: readonly (Occupant | null)[];
  /** The key of the person who is host whenever they are here. */
  readonly owner: string | null;
  /** The secret of the next deal, and the shares sent for it by key. */
  readonly next: { secret: string; shares: Readonly<Record<string, string>> };
  readonly match: Match | null;
  readonly source: DealSource | null;
  /** The game before this one, by which to recognise its last move if that is resent. */
  readonly lastGame: Game | null;
  readonly turnBeganAt: number;
}

export const EMPTY_LOG: TableLog = {
  length: 0,
  settings: DEFAULT_SETTINGS,
  seats: [],
  owner: null,
  next: { secret: "", shares: {} },
  match: null,
  source: null,
  lastGame: null,
  turnBeganAt: 0,
};

export const roundOf = ({ match }: TableLog): number => match?.round ?? 0;

/** The match, while a game is being played. */
export const matchInPlay = ({ match }: TableLog): Match | null => (match && !resultOf(match) ? match : null);

export function seatOf({ seats }: TableLog, key: string | null): number | null {
  const seat = key === null ? -1 : seats.findIndex((occupant) => occupant?.key === key);
  return seat === -1 ? null : seat;
}

/** The keys of the people at the table, clockwise from a seat and beginning with it. */
export const keysFrom = ({ seats }: TableLog, first: number): string[] =>
  seats.flatMap((_, gap) => seats[(first + gap) % seats.length]?.key ?? []);

/** Throws IllegalMoveError for a move that the rules forbid. All else is checked before it becomes an event. */
export const applyEntry = (log: TableLog, entry: Entry): TableLog => ({
  ...log,
  ...changesBy(log, entry),
  length: log.length + 1,
});

const occupant = (name: string, bot: Level | null, key: string | null): Occupant => ({
  name,
  bot,
  key,
  standIn: false,
  absent: false,
  left: false,
});

const amended = ({ seats }: TableLog, seat: number, change: Partial<Occupant>): TableLog["seats"] =>
  seats.with(seat, { ...(seats[seat] as Occupant), ...change });

function changesBy(log: TableLog, { event, at }: Entry): Partial<TableLog> {
  switch (event.kind) {
    case "move": {
      const match = playInMatch(log.match as Match, event);
      return { match, turnBeganAt: at, seats: event.absent ? amended(log, event.seat, { absent: true }) : log.seats };
    }
    case "open": {
      const { settings, secret, key, name } = event;
      const seats = Array.from({ length: settings.seats }, (_, seat) =>
        seat === 0 ? occupant(name, null, key) : null,
      );
      return { settings, seats, owner: key, next: { secret, shares: {} } };
    }
    case "sit":
      return {
        seats: log.seats.with(event.seat, occupant(event.name, null, event.key)),
        owner: log.owner ?? event.key,
      };
    case "bot":
      return { seats: log.seats.with(event.seat, occupant(event.name, event.level, null)) };
    case "free":
      return { seats: log.seats.with(event.seat, null), owner: ownerWithout(log, event.seat) };
    case "configure": {
      const { settings, kept } = event;
      return { settings, seats: Array.from({ length: settings.seats }, (_, seat) => log.seats[kept[seat]] ?? null) };
    }
    case "share": {
      const shares = Object.entries(log.next.shares).filter(([key]) => seatOf(log, key) !== null);
      shares.push([log.seats[event.seat]?.key as string, event.share]);
      return { next: { secret: log.next.secret, shares: Object.fromEntries(shares) } };
    }
    case "deal":
      return { ...dealt(log, event), turnBeganAt: at };
    case "stand-in":
      return { seats: amended(log, event.seat, { standIn: true, absent: true }) };
    case "return":
      return { seats: amended(log, event.seat, { standIn: false, ...(matchInPlay(log) && { absent: false }) }) };
    case "leave":
      return {
        seats: amended(log, event.seat, { key: null, left: true, standIn: false, absent: false }),
        owner: ownerWithout(log, event.seat),
        match: resign(log.match as Match, event.seat),
      };
  }
}

function ownerWithout(log: TableLog, seat: number): string | null {
  const going = log.seats[seat]?.key;
  return going === log.owner ? (keysFrom(log, seat).find((key) => key !== going) ?? null) : log.owner;
}

function dealt(log: TableLog, event: TableEvent & { kind: "deal" }): Partial<TableLog> {
  const { dealer, names, botSeed, nextSecret } = event;
  const seats = log.seats.map((seated, seat): Occupant => {
    if (!seated) return occupant(names[seat], STAND_IN, null);
    return { ...seated, bot: seated.left ? STAND_IN : seated.bot, absent: seated.standIn };
  });
  const source = { secret: log.next.secret, shares: seats.map(({ key }) => (key && log.next.shares[key]) ?? "") };
  const players = seats.map(({ name, bot }) => ({ name, bot }));
  const setup = { players, rules: log.settings.rules, dealer, botSeed, seed: seedOf(source) };
  return {
    settings: { ...log.settings, dealer },
    seats,
    source,
    next: { secret: nextSecret, shares: {} },
    match: startMatch(setup, log.match ?? undefined),
    lastGame: log.match?.game ?? null,
  };
}
