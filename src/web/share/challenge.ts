import { timeline } from "../../rules/game.ts";
import { type Match, resultOf } from "../../table/match.ts";
import { onlyPerson } from "../archive/summary.ts";

/** How the challenger fared. */
export interface ChallengeResult {
  outcome: "won" | "lost" | "gaveUp";
  assisted: boolean;
}

export interface Challenge extends ChallengeResult {
  seat: number;
  /** The same seats, bots and cards, before the first move. */
  fresh: Match;
}

/** Null unless one person has played bots to the end. Whoever takes up a challenge can download its whole deck. */
export function challengeFrom(match: Match): Challenge | null {
  const seat = onlyPerson(match);
  const result = resultOf(match);
  if (seat === null || !result) return null;
  return {
    seat,
    outcome: match.resigned.includes(seat) ? "gaveUp" : result.winner === seat ? "won" : "lost",
    assisted: match.assisted,
    fresh: { ...match, game: timeline(match.game)[0], resigned: [], assisted: false },
  };
}
