// What the server does for a club by itself: its next round, tables for those who wait, and a working organiser. As for a
// table, these are pure functions of the log and of who is connected, behind the room's one timer.
import type { ClubEvent } from "../../club/entries.ts";
import type { Occasion } from "../../club/game.ts";
import { type Member, organiserQueue } from "../../club/members.ts";
import { type ClubState, memberOf } from "../../club/state.ts";
import { breakLength, isRunning, nextRoundAt, quickTableOf } from "../../club/tournament.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/deal.ts";
import type { ServiceClock } from "../clock.ts";
import type { Presence } from "../presence.ts";
import type { ClubStore } from "../store/index.ts";
import { entrantsOf, nextNightRound, nextRound, pairings } from "./rounds.ts";

/** What is true of a club now and is not in its log. All times here are on the service's clock. */
export interface LiveContext {
  now: number;
  clock: Pick<ServiceClock, "deadline" | "fromDate">;
  presence: Presence;
  /** When the night's latest round ended. */
  breakBeganAt: number;
  /** Since when enough people for a table have been waiting for quick play. */
  queueReadyAt: number;
}

const NEVER = Number.POSITIVE_INFINITY;
/** A night that nobody attends ends after this long. */
const EMPTY_NIGHT_TIMEOUT = 10 * 60_000;
/** Two or three people in the quick play queue wait this long, in case a fourth comes. */
const QUICK_PLAY_WAIT = 3000;
const DAY = 86_400_000;
/** When no organiser has opened the club for this long, a member becomes one. */
const ORGANISER_ABSENCE = 14 * DAY;

/** Members who are in the queue for quick play, and have no table yet. */
export function waitingMembers(state: ClubState, presence: Presence): string[] {
  const unseated = ([id, since]: [string, number]): unknown => memberOf(state, id) && !quickTableOf(state, id, since);
  return [...presence.queue].filter(unseated).map(([id]) => id);
}

const hasOrganiserHere = ({ members }: ClubState, { presence }: LiveContext): boolean =>
  members.some(({ id, organiser }) => organiser && presence.isPresent(id));

/** The member who is due to become an organiser. They must have been in the club for the whole of the absence. */
function nextOrganiser(state: ClubState, context: LiveContext): Member | undefined {
  const { now, clock, presence } = context;
  const isLongAgo = (date: number): boolean => clock.deadline(clock.fromDate(date), ORGANISER_ABSENCE) <= now;
  if (state.open || !isLongAgo(state.organiserSeenAt) || hasOrganiserHere(state, context)) return undefined;
  return organiserQueue(state.members).find(({ id, joinedAt }) => presence.isPresent(id) && isLongAgo(joinedAt));
}

interface Task {
  at(state: ClubState, context: LiveContext): number;
  event(state: ClubState, context: LiveContext, store: ClubStore): ClubEvent | Promise<ClubEvent>;
}

/** To add a timer, add a task. If it must run with nobody connected, `roundDueAt` in `club/state.ts` must know of it. */
const TASKS: Task[] = [
  // A night's break is over. If no player has come back, the night ends, and is not played out by bots.
  {
    at(state, { clock, presence, breakBeganAt }) {
      const { night } = state;
      if (!night || nextRoundAt(night) === null) return NEVER;
      const breakEnd = clock.deadline(breakBeganAt, breakLength(night));
      if (entrantsOf(state, "night", presence.people).length > 0) return breakEnd;
      return clock.deadline(
        Math.max(breakEnd, ...state.members.map(({ id }) => presence.changedAt(id))),
        EMPTY_NIGHT_TIMEOUT,
      );
    },
    event: (state, { presence }, store) => nextNightRound(state, presence.people, store),
  },
  // A league's round is over.
  {
    at: ({ league }, { now }) => (nextRoundAt(league) === null ? NEVER : now),
    event: (state, { presence }) => nextRound(state, "league", presence.people),
  },
  // Enough people are waiting for quick play.
  {
    at(state, { now, presence, queueReadyAt }) {
      const { length } = waitingMembers(state, presence);
      return length >= MAX_PLAYERS ? now : length >= MIN_PLAYERS ? queueReadyAt + QUICK_PLAY_WAIT : NEVER;
    },
    event: (state, { presence }) => ({ kind: "quick-play", tables: pairings(waitingMembers(state, presence), null) }),
  },
  // An organiser is here, so their absence counts afresh.
  {
    at: (state, context) =>
      hasOrganiserHere(state, context) ? context.clock.fromDate(state.organiserSeenAt) + DAY : NEVER,
    event: () => ({ kind: "organiser-seen" }),
  },
  // The organisers have been away for too long. They keep their role, and share it with a member who is here.
  {
    at: (state, context) => (nextOrganiser(state, context) ? context.now : NEVER),
    event: (state, context) => ({
      kind: "flags",
      id: (nextOrganiser(state, context) as Member).id,
      flags: { organiser: true },
    }),
  },
];

export const nextTaskAt = (state: ClubState, context: LiveContext): number =>
  Math.min(...TASKS.map((task) => task.at(state, context)));

/** The event that is due now, if any. */
export async function dueEvent(state: ClubState, context: LiveContext, store: ClubStore): Promise<ClubEvent | null> {
  return TASKS.find((task) => task.at(state, context) <= context.now)?.event(state, context, store) ?? null;
}

/** By how many milliseconds downtime has put off the end of a tournament's round or break. */
export function delayOf(state: ClubState, occasion: Occasion, clock: ServiceClock): number {
  const tournament = state[occasion];
  if (!isRunning(tournament)) return 0;
  const { roundBeganAt, roundEndedAt, settings } = tournament;
  const start = clock.fromDate(roundEndedAt ?? roundBeganAt);
  const wait = roundEndedAt === null ? settings.roundSeconds * 1000 : breakLength(tournament);
  const delay = clock.deadline(start, wait) - start - wait;
  return delay === NEVER ? 0 : Math.round(delay);
}
