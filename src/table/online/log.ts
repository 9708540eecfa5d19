// An online table is a list of entries, and its state is what they add up to.
// Entries are stored, and replayed by every later release, so their meaning must never change.
import type { Level } from "../../bots/bot.ts";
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
  /** `idle`: the player was connected, so being there does not end it. */
  | { kind: "stand-in"; seat: number; idle?: true }
  | { kind: "return"; seat: number }
  | { kind: "leave"; seat: number }
  /** The turn begins again, because the server was out of action for some of it. */
  | { kind: "restart-turn" }
  /** A secret has been seen, so the next deal gets a new one. `inPlay`: the game under way is called off. */
  | { kind: "withdraw"; secret: string; inPlay?: true };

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
  /** The bot came while they were connected, so they return by asking. */
  idle: boolean;
  /** Their cards are being played without them, or were when the game ended. */
  absent: boolean;
  left: boolean;
}

/** Names an entry by its number and time, which tells it from one that took its place after a lost commit. */
export type Mark = `${number}@${number}`;

export const markOf = (number: number, at: number): Mark => `${number}@${at}`;

/** What a deal will be made from. */
export interface Undealt {
  secret: string;
  /** The entry that drew the secret. */
  promise: Mark;
  /** By key. The receipt is the entry that stored the share. */
  shares: Readonly<Record<string, { share: string; receipt: Mark }>>;
  /** It takes the place of a deal that had been seen. */
  replacement: boolean;
}

/** What a deal was made from, and for whom. */
export interface Dealt {
  source: DealSource;
  promise: Mark;
  receipts: readonly (Mark | null)[];
  keys: readonly (string | null)[];
}

export interface TableLog {
  /** The number of entries, which is also the number of the next. */
  readonly length: number;
  /** The time of the last entry. */
  readonly changedAt: number;
  readonly settings: Settings;
  /** Null for an empty seat, which only a lobby has. */
  readonly seats: readonly (Occupant | null)[];
  /** The key of the person who is host whenever they are here. */
  readonly owner: string | null;
  readonly next: Undealt;
  readonly match: Match | null;
  readonly deal: Dealt | null;
  /** The table just before this deal: to recognise a resent last move, and to go back to if the game is called off. */
  readonly beforeDeal: Pick<TableLog, "settings" | "seats" | "match" | "deal"> | null;
  readonly turnBeganAt: number;
}

const undealt = (secret: string, promise: Mark): Undealt => ({ secret, promise, shares: {}, replacement: false });

export const EMPTY_LOG: TableLog = {
  length: 0,
  changedAt: 0,
  settings: DEFAULT_SETTINGS,
  seats: [],
  owner: null,
  next: undealt("", markOf(0, 0)),
  match: null,
  deal: null,
  beforeDeal: null,
  turnBeganAt: 0,
};

export const lastMark = ({ length, changedAt }: TableLog): Mark => markOf(length - 1, changedAt);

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
  changedAt: entry.at,
});

const occupant = (name: string, bot: Level | null, key: string | null): Occupant => ({
  name,
  bot,
  key,
  standIn: false,
  idle: false,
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
      return { settings, seats, owner: key, next: undealt(secret, markOf(log.length, at)) };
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
      shares.push([log.seats[event.seat]?.key as string, { share: event.share, receipt: markOf(log.length, at) }]);
      return { next: { ...log.next, shares: Object.fromEntries(shares) } };
    }
    case "deal":
      return { ...dealt(log, event), next: undealt(event.nextSecret, markOf(log.length, at)), turnBeganAt: at };
    case "stand-in":
      return { seats: amended(log, event.seat, { standIn: true, idle: event.idle ?? false, absent: true }) };
    case "return":
      return {
        seats: amended(log, event.seat, { standIn: false, idle: false, ...(matchInPlay(log) && { absent: false }) }),
        // The time for which the bot held the turn is not theirs.
        turnBeganAt:
          log.seats[event.seat]?.standIn && log.match?.game.position.turn === event.seat ? at : log.turnBeganAt,
      };
    case "leave":
      return {
        seats: amended(log, event.seat, { key: null, left: true, standIn: false, absent: false }),
        owner: ownerWithout(log, event.seat),
        match: resign(log.match as Match, event.seat),
      };
    case "restart-turn":
      return { turnBeganAt: at };
    case "withdraw":
      return {
        ...(event.inPlay && calledOff(log)),
        next: { ...undealt(event.secret, markOf(log.length, at)), replacement: true },
      };
  }
}

function ownerWithout(log: TableLog, seat: number): string | null {
  const going = log.seats[seat]?.key;
  return going === log.owner ? (keysFrom(log, seat).find((key) => key !== going) ?? null) : log.owner;
}

function dealt(log: TableLog, event: TableEvent & { kind: "deal" }): Partial<TableLog> {
  const { dealer, names, botSeed } = event;
  const seats = log.seats.map((seated, seat): Occupant => {
    if (!seated) return occupant(names[seat], STAND_IN, null);
    return { ...seated, bot: seated.left ? STAND_IN : seated.bot, absent: seated.standIn };
  });
  const keys = seats.map(({ key }) => key);
  const sent = keys.map((key) => (key === null ? undefined : log.next.shares[key]));
  const source = { secret: log.next.secret, shares: sent.map((each) => each?.share ?? "") };
  const players = seats.map(({ name, bot }) => ({ name, bot }));
  const setup = { players, rules: log.settings.rules, dealer, botSeed, seed: seedOf(source) };
  return {
    settings: { ...log.settings, dealer },
    seats,
    deal: { source, promise: log.next.promise, receipts: sent.map((each) => each?.receipt ?? null), keys },
    match: startMatch(setup, log.match ?? undefined),
    beforeDeal: { settings: log.settings, seats: log.seats, match: log.match, deal: log.deal },
  };
}

/** The table as it was before the deal, but whoever has left since stays gone. */
function calledOff(log: TableLog): Partial<TableLog> {
  const before = log.beforeDeal as NonNullable<TableLog["beforeDeal"]>;
  const seats = before.seats.map((seated, seat) => {
    if (!seated || !log.seats[seat]?.left) return seated;
    return before.match && { ...seated, key: null, left: true, standIn: false };
  });
  return { ...before, seats, beforeDeal: null };
}
