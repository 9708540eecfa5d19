// All that the first load knows of the rating.
import { rungOf } from "../../bots/levels.ts";
import type { Match } from "../../table/match.ts";

export const hasLadderBot = ({ players }: Match): boolean => players.some(({ bot }) => rungOf(bot));

/** Hands a ladder game to the code that counts it. That is fetched at the deal, and so is at hand for the end. */
export function rateGame(match: Match): void {
  if (hasLadderBot(match)) import("./ladder-game.ts").then((module) => module.countGame(match), console.warn);
}
