// Everything at a table that happens with the passing of time. These are pure functions of the table's log and of who
// is connected. The room sets its one timer to the earlier of `nextTaskAt` and `nextPermissionAt`.
import { PATIENCE, SLOW_PATIENCE } from "../../protocol/settings.ts";
import { turnOf } from "../../rules/game.ts";
import { formatMoves } from "../../rules/notation.ts";
import type { Match } from "../../table/match.ts";
import { movesToEnd, plainMove } from "../../table/run-out.ts";
import { RECONNECT_TIME, type ServiceClock } from "../clock.ts";
import { botIsOnTurn, gameLimit, turnLimit } from "../log/due.ts";
import type { MoveEvent, RoomEvent } from "../log/entries.ts";
import { hasStandIn, isAbsent, type Seat } from "../log/seat.ts";
import { holdersFrom, hostsFrom, matchInPlay, type RoomState, seatOf } from "../log/state.ts";
import type { Presence } from "../presence.ts";
import { dealEvent } from "./lobby.ts";

/** The stored dates that waits count from. */
export const START_TIMES = ["turnBeganAt", "dealtAt", "changedAt", "ownerActedAt"] as const;

/** What is true at a table now and is not in its log. All times here are on the service's clock. */
export interface LiveContext {
  now: number;
  starts: Record<(typeof START_TIMES)[number], number>;
  clock: Pick<ServiceClock, "deadline">;
  presence: Presence;
}

const NEVER = Number.POSITIVE_INFINITY;
/** How long the server waits for everyone's share of the deal. */
const SHARES_WAIT = 5000;
/** Someone who is connected may think for this long before the table speaks of going on without them. */
const THINKING_TIME = PATIENCE / 2;
/** A host who has done nothing for this long, and whom this node has not seen, is not about to come back. */
const HOST_LONG_GONE = 86_400_000;

const isSlow = ({ settings }: RoomState): boolean => settings.pace === "slow";

/** When someone will have been away for a time. Never, if they are connected. */
const awayFor = (wait: number, holder: string, { presence, clock }: LiveContext): number =>
  presence.isPresent(holder) ? NEVER : clock.deadline(presence.changedAt(holder), wait);

// What the server does by itself

/** When the clock moves for the person on turn. */
export function turnEndsAt(state: RoomState, { clock, starts }: LiveContext): number {
  const limit = turnLimit(state);
  const match = limit === null ? null : matchInPlay(state);
  return match && !botIsOnTurn(state, match) ? clock.deadline(starts.turnBeganAt, limit as number) : NEVER;
}

/** When the game's time is up. */
export function gameEndsAt(state: RoomState, { clock, starts }: LiveContext): number {
  const limit = gameLimit(state);
  return limit !== null && matchInPlay(state) ? clock.deadline(starts.dealtAt, limit) : NEVER;
}

interface Task {
  at(state: RoomState, context: LiveContext): number;
  event(state: RoomState, context: LiveContext): RoomEvent;
}

/** To add a timer, add a task. If it must run with nobody connected, `dueAt` in `log/due.ts` must know of it too. */
const TASKS: Task[] = [
  // Someone who was away has connected again, and gets their cards back.
  {
    at: (state, context) => (returningSeat(state, context) === -1 ? NEVER : context.now),
    event: (state, context) => ({ kind: "return", seat: returningSeat(state, context) }),
  },
  // A table with no host is dealt.
  {
    at(state, { now, clock, starts }) {
      if (state.kind.hosted || state.match) return NEVER;
      const allSent = holdersFrom(state, 0).every((holder) => state.next.shares[holder]);
      return allSent ? now : clock.deadline(starts.turnBeganAt, SHARES_WAIT);
    },
    event: (state) => dealEvent(state, state.settings.dealer),
  },
  // Bots finish a game whose time is up. Absence costs the game, so a connection that has just dropped is waited for.
  {
    at(state, context) {
      const end = gameEndsAt(state, context);
      if (end === NEVER || isSlow(state)) return end;
      const known = state.seats.map((seat) =>
        seat?.holder && !hasStandIn(seat) ? awayFor(RECONNECT_TIME, seat.holder, context) : NEVER,
      );
      const latest = context.clock.deadline(Math.max(end, context.presence.since), RECONNECT_TIME);
      return Math.min(Math.max(end, ...known.filter(Number.isFinite)), latest);
    },
    event: (state) => ({ kind: "finish", moves: formatMoves(movesToEnd((state.match as Match).game)) }),
  },
  // The clock moves for someone whose turn has run out.
  {
    at(state, context) {
      const end = turnEndsAt(state, context);
      return end < gameEndsAt(state, context) ? end : NEVER;
    },
    event: clockMove,
  },
];

/** The event that the server owes the table now, if any. */
export function dueEvent(state: RoomState, context: LiveContext): RoomEvent | null {
  return TASKS.find((task) => task.at(state, context) <= context.now)?.event(state, context) ?? null;
}

export const nextTaskAt = (state: RoomState, context: LiveContext): number =>
  TASKS.reduce((first, task) => Math.min(first, task.at(state, context)), NEVER);

/** Only the node that someone is connected to stores their return. */
const returningSeat = (state: RoomState, { presence }: LiveContext): number =>
  state.seats.findIndex((seat) => {
    const status = seat?.status;
    const wasAway =
      (status?.type === "stand-in" && status.reason === "away") ||
      (status?.type === "timed-out" && status.away && matchInPlay(state));
    return wasAway && presence.local.people.includes(seat?.holder as string);
  });

function clockMove(state: RoomState, context: LiveContext): MoveEvent {
  const move: MoveEvent = { kind: "move", ...plainMove((state.match as Match).game), by: "clock" };
  const { holder, status } = state.seats[move.seat] as Seat;
  if (context.presence.isPresent(holder as string)) {
    return !state.kind.hosted && status.type === "timed-out" ? { ...move, standIn: "idle" } : move;
  }
  // In a slow game it is normal to be offline, so the missed turn alone shows that they are gone.
  const isGone = isSlow(state) || context.now >= awayFor(state.kind.standInAfter, holder as string, context);
  if (isGone) return { ...move, standIn: "away" };
  return state.kind.hosted ? { ...move, absent: true } : move;
}

/** The seats of the people who are absent as a game with no host ends. Any doubt is in the player's favour. */
export function absentSeats(state: RoomState, context: LiveContext): number[] {
  return [...state.seats.keys()].filter((index) => {
    const seat = state.seats[index] as Seat;
    if (!seat.holder) return false;
    if (seat.status.type !== "stand-in") {
      return !isSlow(state) && context.now >= awayFor(RECONNECT_TIME, seat.holder, context);
    }
    return isAbsent(seat) && (seat.status.reason === "idle" || !context.presence.isPresent(seat.holder));
  });
}

// What the players may do once they have waited

/** When the next person who is connected becomes host in the owner's place. */
function actingHostAt({ owner }: RoomState, context: LiveContext): number {
  if (owner === null) return NEVER;
  const { presence, clock, starts } = context;
  const longGone = presence.hasSeen(owner) ? NEVER : clock.deadline(starts.ownerActedAt, HOST_LONG_GONE);
  return Math.min(awayFor(PATIENCE, owner, context), longGone);
}

export function hostOf(state: RoomState, context: LiveContext): number | null {
  const owner = seatOf(state, state.owner);
  if (owner === null || context.now < actingHostAt(state, context)) return owner;
  return seatOf(state, hostsFrom(state, owner).find((each) => context.presence.isPresent(each)) ?? state.owner);
}

/** When the others may hand the seat on turn to a stand-in, and from when the table tells them so. */
function standInOffer(state: RoomState, context: LiveContext): { at: number; announcedAt: number } {
  const match = state.kind.hosted ? matchInPlay(state) : null;
  const seat = match && (state.seats[turnOf(match.game) as number] as Seat);
  if (!seat?.holder || seat.newcomer || hasStandIn(seat)) return { at: NEVER, announcedAt: NEVER };
  const { presence, clock, starts } = context;
  if (isSlow(state)) {
    const at = clock.deadline(starts.turnBeganAt, SLOW_PATIENCE);
    return { at, announcedAt: at };
  }
  // A clock ends each turn in less than the wait, so there the wait counts from when the player went.
  if (state.settings.pace === "clock") return { at: awayFor(PATIENCE, seat.holder, context), announcedAt: 0 };
  const since = Math.max(presence.changedAt(seat.holder), starts.turnBeganAt);
  const announcedAt = presence.isPresent(seat.holder) ? clock.deadline(since, THINKING_TIME) : 0;
  return { at: clock.deadline(since, PATIENCE), announcedAt };
}

/** From when the seat on turn may be handed to a stand-in. Never, until the table has announced it. */
export function standInAt(state: RoomState, context: LiveContext): number {
  const { at, announcedAt } = standInOffer(state, context);
  return context.now >= announcedAt ? at : NEVER;
}

/** When the others may take a seat from its holder. During a game, a bot must have the cards first. */
export function releasableAt(state: RoomState, index: number, context: LiveContext): number {
  const seat = state.seats[index];
  if (!seat?.holder || !state.match || !state.kind.hosted || context.presence.isPresent(seat.holder)) return NEVER;
  if (matchInPlay(state) && !hasStandIn(seat) && !seat.newcomer) return NEVER;
  if (!isSlow(state)) return awayFor(PATIENCE, seat.holder, context);
  return hasStandIn(seat) && !seat.newcomer ? 0 : context.clock.deadline(context.starts.changedAt, SLOW_PATIENCE);
}

/** When the players must next be told that they may do one of those things. */
export function nextPermissionAt(state: RoomState, context: LiveContext): number {
  const releases = state.seats.map((_, seat) => releasableAt(state, seat, context));
  const times = [actingHostAt(state, context), standInOffer(state, context).announcedAt, ...releases];
  return times.reduce((first, time) => (time > context.now ? Math.min(first, time) : first), NEVER);
}
