// Time left on a clock, in the unit that a person would say it in.

export type TimeUnit = "second" | "minute" | "hour" | "day";

/** Each unit's length in seconds, and the largest count that is shown in it. */
const UNITS: [unit: TimeUnit, seconds: number, most: number][] = [
  ["second", 1, 90],
  ["minute", 60, 90],
  ["hour", 3600, 48],
  ["day", 86_400, Number.POSITIVE_INFINITY],
];

/** Rounded to the nearest whole unit, such as "24 h". `names` are the units in the reader's language. */
export function shortDuration(seconds: number, names: Record<TimeUnit, string>): string {
  const [unit, length] = UNITS.find(([, each, most]) => Math.round(seconds / each) <= most) as (typeof UNITS)[number];
  return `${Math.round(seconds / length)} ${names[unit]}`;
}
