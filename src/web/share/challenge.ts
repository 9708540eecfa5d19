import { type Outcome, outcomeFor } from "../../rules/ending.ts";
import { timeline } from "../../rules/game.ts";
import { botsVersionFor, hasExternalBot, type Match, stateFor } from "../../table/match.ts";
import { endingOf } from "../../table/table.ts";
import { onlyPerson } from "../archive/summary.ts";

export interface Challenge {
  /** Where the challenger sat, and how they fared. */
  seat: number;
  outcome: Outcome;
  assisted: boolean;
  /** The same seats, bots and cards, before the first move. */
  fresh: Match;
}

/** Null unless one person has played bots to the end. Whoever takes up a challenge can download its whole deck. */
export function challengeFrom(match: Match): Challenge | null {
  const seat = onlyPerson(match);
  const ending = endingOf(stateFor(match, null));
  // The friend's page could not run an external bot.
  if (seat === null || !ending || hasExternalBot(match)) return null;
  return {
    seat,
    outcome: outcomeFor(ending, seat),
    assisted: match.assisted,
    fresh: {
      ...match,
      botsVersion: botsVersionFor(match.players),
      game: timeline(match.game)[0],
      resigned: [],
      assisted: false,
    },
  };
}
