// A table's state, as the entries of its log add up to it. Stored logs are replayed through here, so an event must always
// lead to the same cards and moves.

import { isLevel } from "../../bots/levels.ts";
import { type DealSource, seedOf } from "../../protocol/fair-deal.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../protocol/settings.ts";
import { everyRule } from "../../rules/house-rules.ts";
import type { Move } from "../../rules/moves.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import {
  type Match,
  playAutomatically,
  playInMatch,
  resign,
  resultOf,
  STAND_IN,
  startMatch,
} from "../../table/match.ts";
import { remainingMoves } from "../../table/run-out.ts";
import { type EntryId, entryId, type LogEntry, type MoveEvent, type RoomEvent, type TimeLimits } from "./entries.ts";
import {
  botSeat,
  cardHolder,
  dealtIn,
  hasStandIn,
  isAbandoned,
  isAbsent,
  isHeldByProgram,
  PLAYING,
  personSeat,
  type Seat,
  type SeatStatus,
  vacated,
} from "./seat.ts";
import { TABLE_KINDS, type TableKind } from "./table-kind.ts";

/** What a deal will be made from. */
export interface NextDeal {
  secret: string;
  /** The id of the entry that drew the secret. Clients hold the server to the first commitment that they see under it. */
  promise: EntryId;
  /** By holder. The receipt is the entry that stored the share. */
  shares: Readonly<Record<string, { share: string; receipt: EntryId }>>;
  /** It takes the place of a deal that had been seen. */
  replacement: boolean;
}

/** What a deal was made from, and for whom. */
export interface CurrentDeal {
  source: DealSource;
  promise: EntryId;
  receipts: readonly (EntryId | null)[];
  holders: readonly (string | null)[];
}

export interface RoomState {
  /** The number of entries, which is also the number of the next. */
  readonly length: number;
  /** The time of the last entry. */
  readonly changedAt: number;
  readonly kind: TableKind;
  readonly settings: Settings;
  /** Null for an empty seat, which only a lobby has. */
  readonly seats: readonly (Seat | null)[];
  /** Who is host whenever they are here. */
  readonly owner: string | null;
  /** When the owner last opened, dealt or moved. */
  readonly ownerActedAt: number;
  readonly next: NextDeal;
  readonly match: Match | null;
  readonly deal: CurrentDeal | null;
  /** The table just before this deal: to recognise a resent last move, and to go back to if the game is called off. */
  readonly beforeDeal: Pick<RoomState, "settings" | "seats" | "match" | "deal" | "absentAtEnd"> | null;
  /** Once a game is over: the seats of the people who were absent as it ended. */
  readonly absentAtEnd: readonly number[];
  /** Before an arranged table is dealt, this is when it began to wait for shares. */
  readonly turnBeganAt: number;
  readonly dealtAt: number;
  /** The id of the club whose table it is. */
  readonly club: string | null;
  /** Those that a club set. Other tables have only the turn clock of their settings. */
  readonly timeLimits: TimeLimits | null;
}

const nextDeal = (secret: string, promise: EntryId): NextDeal => ({ secret, promise, shares: {}, replacement: false });

export const EMPTY_ROOM: RoomState = {
  length: 0,
  changedAt: 0,
  kind: TABLE_KINDS.friends,
  settings: DEFAULT_SETTINGS,
  seats: [],
  owner: null,
  ownerActedAt: 0,
  next: nextDeal("", entryId(0, 0)),
  match: null,
  deal: null,
  beforeDeal: null,
  absentAtEnd: [],
  turnBeganAt: 0,
  dealtAt: 0,
  club: null,
  timeLimits: null,
};

export const lastEntryId = ({ length, changedAt }: RoomState): EntryId => entryId(length - 1, changedAt);

export const roundOf = ({ match }: RoomState): number => match?.round ?? 0;

/** The match, while a game is being played. */
export const matchInPlay = ({ match }: RoomState): Match | null => (match && !resultOf(match) ? match : null);

export function seatOf({ seats }: RoomState, holder: string | null): number | null {
  const seat = holder === null ? -1 : seats.findIndex((occupant) => occupant?.holder === holder);
  return seat === -1 ? null : seat;
}

/** The seat whose cards are the holder's. A newcomer has none until the next deal. */
export function playingSeatOf(state: RoomState, holder: string | null): number | null {
  const seat = seatOf(state, holder);
  return seat === null || state.seats[seat]?.newcomer ? null : seat;
}

/** The people at the table, clockwise from a seat and beginning with it. */
export const holdersFrom = ({ seats }: RoomState, first: number): string[] =>
  seats.flatMap((_, gap) => seats[(first + gap) % seats.length]?.holder ?? []);

/** Those of them who may be host. A program would never deal. */
export const hostsFrom = (state: RoomState, first: number): string[] =>
  holdersFrom(state, first).filter(
    (holder) => !state.seats.some((seated) => seated?.holder === holder && isHeldByProgram(seated)),
  );

/** Throws IllegalMoveError for a move that the rules forbid. All else is checked before it becomes an event. */
export function applyEntry(state: RoomState, entry: LogEntry): RoomState {
  // A copy of one object is far cheaper to make than a literal that spreads two.
  const next = Object.assign({ ...state }, changesBy(state, entry), { length: state.length + 1, changedAt: entry.at });
  return endsGame(state, next) ? withOutcome(next, entry.event) : next;
}

/** If enough people leave an arranged table before the deal, its game is over as it is dealt. */
export function endsGame(before: RoomState, after: RoomState): boolean {
  if (!after.match || !resultOf(after.match)) return false;
  return after.deal === before.deal ? matchInPlay(before) !== null : roundOf(after) > roundOf(before);
}

/** Notes who was absent as the game ended. At a club's table the winner depends on it, so the match is told too. */
function withOutcome(state: RoomState, { away }: RoomEvent): RoomState {
  const absent = away ?? [...state.seats.keys()].filter((seat) => isAbsent(state.seats[seat] as Seat));
  const match = state.match as Match;
  return {
    ...state,
    absentAtEnd: absent,
    match: state.kind.clubScoring ? { ...match, clubScoring: { absent } } : match,
  };
}

/** A new entry, and the state after it. The rest of a game goes into the move that settles it, so both are stored or neither. */
export function entryFor(state: RoomState, event: RoomEvent, at: number): [LogEntry, RoomState] {
  const next = applyEntry(state, { event, at });
  const rest = event.kind === "move" && next.match && formatMoves(remainingMoves(next.match.game));
  if (!rest) return [{ event, at }, next];
  const entry = { event: { ...event, rest }, at };
  return [entry, applyEntry(state, entry)];
}

/** Settings stored before a house rule was added do not name it. */
const withEveryRule = (settings: Settings): Settings => ({
  ...settings,
  rules: everyRule((name) => settings.rules[name] ?? false),
});

const amended = ({ seats }: RoomState, seat: number, change: Partial<Seat>): RoomState["seats"] =>
  seats.with(seat, { ...(seats[seat] as Seat), ...change });

function changesBy(state: RoomState, { event, at }: LogEntry): Partial<RoomState> {
  switch (event.kind) {
    case "move": {
      const mover = state.seats[event.seat] as Seat;
      const status = statusAfterMove(state, mover.status, event);
      const seats = status === mover.status ? state.seats : amended(state, event.seat, { status });
      const byPlayer = !event.by && !event.absent;
      const automatic = (move: Move): boolean => hasStandIn(seats[move.seat] as Seat) || (move === event && !byPlayer);
      let match = state.match as Match;
      for (const move of event.rest ? [event, ...parseMoves(event.rest)] : [event]) {
        match = (automatic(move) ? playAutomatically : playInMatch)(match, move);
      }
      const ownerActedAt = byPlayer && mover.holder === state.owner ? at : state.ownerActedAt;
      return { match, turnBeganAt: at, seats, ownerActedAt };
    }
    case "finish":
      return { match: parseMoves(event.moves).reduce(playAutomatically, state.match as Match) };
    case "open": {
      const { settings, secret, key: holder } = event;
      const seats = Array.from({ length: settings.seats }, (_, seat) =>
        seat === 0 ? personSeat(event, holder) : null,
      );
      return {
        kind: event.club ? TABLE_KINDS.club : TABLE_KINDS.friends,
        settings: withEveryRule(settings),
        seats,
        owner: holder,
        ownerActedAt: at,
        club: event.club ?? null,
        next: nextDeal(secret, entryId(state.length, at)),
      };
    }
    case "arrange": {
      const { settings, secret, people, club, limits } = event;
      const seats = people.map((seated) => seated && personSeat(seated, seated.key));
      return {
        kind: TABLE_KINDS.arranged,
        settings: withEveryRule(settings),
        seats,
        club,
        timeLimits: limits,
        turnBeganAt: at,
        next: nextDeal(secret, entryId(state.length, at)),
      };
    }
    case "sit": {
      const { seat, key: holder, name, portrait, external } = event;
      return {
        seats: state.match
          ? amended(state, seat, { holder, newcomer: { name, portrait, ...(external && { external }) } })
          : state.seats.with(seat, personSeat(event, holder)),
        owner: state.owner ?? (external ? null : holder),
      };
    }
    case "bot":
      return { seats: state.seats.with(event.seat, botSeat(event.name, event.level)) };
    case "free":
      return { seats: state.seats.with(event.seat, null), owner: ownerWithout(state, event.seat) };
    case "configure": {
      const { settings, kept } = event;
      return {
        settings: withEveryRule(settings),
        seats: Array.from({ length: settings.seats }, (_, seat) => state.seats[kept[seat]] ?? null),
      };
    }
    case "share": {
      const shares = Object.entries(state.next.shares).filter(([holder]) => seatOf(state, holder) !== null);
      shares.push([
        state.seats[event.seat]?.holder as string,
        { share: event.share, receipt: entryId(state.length, at) },
      ]);
      return { next: { ...state.next, shares: Object.fromEntries(shares) } };
    }
    case "deal":
      return {
        ...dealt(state, event),
        next: nextDeal(event.nextSecret, entryId(state.length, at)),
        turnBeganAt: at,
        dealtAt: at,
        ownerActedAt: at,
      };
    case "stand-in": {
      const reason = isLevel(state.seats[event.seat]?.bot) ? "bot-failed" : event.idle ? "idle" : "away";
      return { seats: amended(state, event.seat, { status: { type: "stand-in", reason } }) };
    }
    case "return": {
      // The time for which the bot held the turn is not theirs.
      const takesTurn = hasStandIn(state.seats[event.seat] as Seat) && state.match?.game.position.turn === event.seat;
      return {
        seats: amended(state, event.seat, { status: PLAYING }),
        turnBeganAt: takesTurn ? at : state.turnBeganAt,
      };
    }
    case "leave":
      return { ...givenUp(state, event.seat, false), match: state.match && resign(state.match, event.seat) };
    case "release":
      return givenUp(state, event.seat, hasStandIn(state.seats[event.seat] as Seat));
    case "extend":
    case "restart-turn":
      return {};
    case "withdraw":
      return {
        ...(event.inPlay && cancelled(state)),
        ...((event.inPlay || !state.match) && { turnBeganAt: at }),
        next: { ...nextDeal(event.secret, entryId(state.length, at)), replacement: true },
      };
  }
}

function statusAfterMove({ kind }: RoomState, status: SeatStatus, { by, absent, standIn }: MoveEvent): SeatStatus {
  if (standIn) return { type: "stand-in", reason: standIn };
  if (status.type === "left") return status;
  // Where stand-ins come by themselves, a move of one's own ends one. The oldest logs do not mark a stand-in's moves.
  if (status.type === "stand-in") return !kind.hosted && !by && status.reason !== "bot-failed" ? PLAYING : status;
  if (by !== "clock" && !absent) return PLAYING;
  const away = absent === true || (status.type === "timed-out" && status.away);
  return status.type === "timed-out" && status.away === away ? status : { type: "timed-out", away };
}

const givenUp = (state: RoomState, seat: number, standIn: boolean): Partial<RoomState> => ({
  seats: state.seats.with(seat, vacated(state.seats[seat] as Seat, standIn)),
  owner: ownerWithout(state, seat),
});

function ownerWithout(state: RoomState, seat: number): string | null {
  const going = state.seats[seat]?.holder;
  return going === state.owner ? (hostsFrom(state, seat).find((holder) => holder !== going) ?? null) : state.owner;
}

/** A bot takes the place of someone who has left. But a club's round deals them in all the same, and they rank last. */
export const getsNewBot = ({ kind }: RoomState, seat: Seat): boolean => kind.hosted && isAbandoned(seat);

function dealt(state: RoomState, event: RoomEvent & { kind: "deal" }): Partial<RoomState> {
  const { dealer, names, botSeed, botsVersion } = event;
  const seats = state.seats.map((seat, index) =>
    seat && !getsNewBot(state, seat) ? dealtIn(seat) : botSeat(names[index], STAND_IN),
  );
  const sent = seats.map(({ holder }) => (holder === null ? undefined : state.next.shares[holder]));
  const holders = seats.map(cardHolder);
  const source = { secret: state.next.secret, shares: sent.map((each) => each?.share ?? "") };
  const players = seats.map(({ name, bot }) => ({ name, bot }));
  const setup = { players, rules: state.settings.rules, dealer, botSeed, seed: seedOf(source) };
  const match = startMatch(setup, state.match ?? undefined);
  // Wins stay with a name. In older logs, a bot played on under the name of whoever had left.
  const earlierScore = match.earlierScore.map((score, seat) =>
    state.seats[seat]?.newcomer || state.seats[seat]?.name !== seats[seat].name ? 0 : score,
  );
  const resigned = [...seats.keys()].filter((seat) => seats[seat].status.type === "left");
  return {
    settings: { ...state.settings, dealer },
    seats,
    deal: { source, promise: state.next.promise, receipts: sent.map((each) => each?.receipt ?? null), holders },
    match: { ...match, botsVersion, earlierScore, resigned },
    absentAtEnd: [],
    beforeDeal: {
      settings: state.settings,
      seats: state.seats,
      match: state.match,
      deal: state.deal,
      absentAtEnd: state.absentAtEnd,
    },
  };
}

/** The table as it was before the deal, but whoever has left or come since stays so. */
function cancelled(state: RoomState): Partial<RoomState> {
  const before = state.beforeDeal as NonNullable<RoomState["beforeDeal"]>;
  const isLobby = state.kind.hosted && !before.match;
  const seats = before.seats.map((seat, index) => {
    const { status, holder, newcomer } = state.seats[index] as Seat;
    if (status.type !== "left" && !newcomer) return seat;
    if (!seat || isLobby) return newcomer ? personSeat(newcomer, holder as string) : null;
    return { ...vacated(seat, false), holder, newcomer };
  });
  return { ...before, seats, beforeDeal: null };
}
