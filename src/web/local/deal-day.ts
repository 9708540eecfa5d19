// This much of the daily is in the first load, so that the saved game is known for what it is.
import type { Match } from "../../table/match.ts";

export const botSeedOf = (day: string): string => `bots/${day}`;

/** The date whose deal this is. Its bots' seeds name it, as they do in the saves and links of every release. */
export const dayOfDeal = (match: Match): string | undefined =>
  /^bots\/(\d{4}-\d\d-\d\d)\/1$/.exec(match.botSeeds[1])?.[1];

/**
 * The date whose daily this game counts for. A try that began on another date, as from a friend's challenge, is an
 * ordinary game. Tries saved by earlier releases carry no date, and count as they did then.
 */
export function dayCountedFor(match: Match): string | undefined {
  const day = dayOfDeal(match);
  const begun = /^(\d{4}-\d\d-\d\d)\//.exec(match.attempt ?? "")?.[1] ?? day;
  return begun === day ? day : undefined;
}
