import type { Attempt, DailyDeal } from "./facts.ts";
import type { Progress } from "./progress.ts";

const PUZZLES_A_DAY = 3;
const DAY_MS = 86_400_000;

/** Null for what has not been tried. */
export interface Daily {
  puzzles: (Attempt | null)[];
  deal: DailyDeal | null;
}

export const dailyOf = ({ dailyPuzzles, dailyDeals }: Progress, day: string): Daily => ({
  puzzles: Array.from({ length: PUZZLES_A_DAY }, (_, index) => dailyPuzzles.get(`${day}/${index}`) ?? null),
  deal: dailyDeals.get(day) ?? null,
});

/** A day counts once one of its puzzles is solved, or its deal is played out. */
export const isDone = ({ puzzles, deal }: Daily): boolean =>
  puzzles.some((attempt) => attempt?.solved) || (deal !== null && !deal.gaveUp);

/** Dates are plain labels here, so this is the same in every time zone. */
export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** Stands for the zone of a day that has none. Earlier releases noted no zone, and began each day at midnight UTC. */
const BEFORE_UPGRADE = "";

/** Clocks round the world differ by up to 26 hours, so a traveller may have played a date this far ahead of today. */
const MOST_DAYS_AHEAD = 2;

/** The days that count, each with the time zones in which it was played. */
type DaysDone = Map<string, string[]>;

function daysDone(progress: Progress): DaysDone {
  const zones = new Map<string, string[]>();
  for (const key of progress.dailyZones.keys()) {
    const [day, ...zone] = key.split("/");
    zones.set(day, [...(zones.get(day) ?? []), zone.join("/")]);
  }
  const tried = [...progress.dailyPuzzles.keys(), ...progress.dailyDeals.keys()].map((key) => key.split("/")[0]);
  const done = tried.filter((day) => Number.isFinite(Date.parse(day)) && isDone(dailyOf(progress, day)));
  return new Map(done.map((day) => [day, zones.get(day) ?? [BEFORE_UPGRADE]]));
}

/**
 * The day before this one in a streak. A change of time zone can make a date pass with no chance to play it, so one
 * missing date is bridged if the days on either side of it were played in different zones.
 */
function previousDay(done: DaysDone, day: string): string | undefined {
  const [yesterday, dayBefore] = [addDays(day, -1), addDays(day, -2)];
  if (done.has(yesterday)) return yesterday;
  const hasMoved = done.get(dayBefore)?.some((earlier) => done.get(day)?.some((later) => later !== earlier));
  return hasMoved ? dayBefore : undefined;
}

export interface Streak {
  /** The number of days done. A bridged date keeps the streak, but adds nothing to it. */
  length: number;
  bridged: string[];
}

/** The streak of a player for whom it is now `today` in `zone`. It stands for as long as playing today would extend it. */
export function streakOf(progress: Progress, today: string, zone: string): Streak {
  const done = daysDone(progress);
  // Today is treated as done, and then left out of the count if it is not.
  const days: DaysDone = new Map(done).set(today, done.get(today) ?? [zone]);
  let last = today;
  while (last < addDays(today, MOST_DAYS_AHEAD) && done.has(addDays(last, 1))) last = addDays(last, 1);

  const streak: Streak = { length: 0, bridged: [] };
  for (let day: string | undefined = last; day; ) {
    if (done.has(day)) streak.length++;
    const previous = previousDay(days, day);
    if (previous === addDays(day, -2)) streak.bridged.push(addDays(day, -1));
    day = previous;
  }
  return streak;
}

export function longestStreakOf(progress: Progress): number {
  const done = daysDone(progress);
  const lengths = new Map<string | undefined, number>();
  for (const day of [...done.keys()].sort()) lengths.set(day, 1 + (lengths.get(previousDay(done, day)) ?? 0));
  return Math.max(0, ...lengths.values());
}
