// What a local game puts at stake, and so what it costs to leave it.
import { type RungId, rungOf } from "../../bots/levels.ts";
import { isForced } from "../../rules/facts.ts";
import { legalMoves, timeline, turnOf } from "../../rules/game.ts";
import { rulesInForce } from "../../rules/house-rules.ts";
import { type Match, resultOf } from "../../table/match.ts";
import { dealHash, onlyPerson } from "../archive/summary.ts";
import { dayCountedFor } from "./deal-day.ts";

export interface LadderGame {
  rung: RungId;
  /** The hash of its deck, under which it is counted. */
  deal: string;
  /** Why it does not count. A deal from a link or a file may have been read beforehand, and help must not undo a loss. */
  unrated: "assisted" | "knownDeal" | null;
  result: "won" | "lost" | null;
}

/** Null unless one person plays one ladder bot under the usual rules, as its rating was measured. */
export function ladderGameOf(match: Match): LadderGame | null {
  const { players, game, assisted, attempt } = match;
  const seat = onlyPerson(match);
  if (seat === null || players.length !== 2 || rulesInForce(game.deal.rules).length > 0) return null;
  const rung = rungOf(players[1 - seat].bot);
  if (!rung) return null;
  const result = resultOf(match);
  const lost = result !== null && result.winner !== seat;
  return {
    rung,
    deal: dealHash(game.deal.deck),
    unrated: attempt ? "knownDeal" : assisted && !lost ? "assisted" : null,
    result: result && (lost ? "lost" : "won"),
  };
}

/** What the game counts for, apart from the wins and losses in My games. */
export function stakeOf(match: Match): "ladder" | "daily" | null {
  if (dayCountedFor(match)) return "daily";
  const game = ladderGameOf(match);
  return game && game.unrated !== "knownDeal" ? "ladder" : null;
}

/** Until a person has moved, leaving costs nothing. A forced move does not count, since the page may have made it. */
export const hasMoved = ({ game, players }: Match): boolean =>
  timeline(game).some(({ previous, lastMove }) => {
    if (!previous || !lastMove || players[lastMove.seat].bot) return false;
    return turnOf(previous) !== lastMove.seat || !isForced(legalMoves(previous, lastMove.seat));
  });
