// From a player's own games to their progress.
import type { Judgement } from "../../coach/review.ts";
import type { Summary } from "../../coach/summary.ts";
import { type Match, matchFromRecord } from "../../table/match.ts";
import type { KeptRecord } from "../../table/played.ts";
import { movesOf, summaryOf } from "../../table/review.ts";
import { ownSeat, summarise } from "../archive/summary.ts";
import { me, pendingCleanup } from "../player/me.ts";
import { noteReview } from "../progress/progress.ts";
import { judgeMoves } from "./judges.ts";

/**
 * The seat whose play counts for the progress. A game round one device is nobody's own. A try that had help
 * may begin with moves that were counted already, or that someone else made.
 */
export const seatThatCounts = (record: KeptRecord, match: Match): number | null =>
  match.attempt && match.assisted ? null : ownSeat(record, match);

const isClearMistake = ({ verdict }: Judgement): boolean => verdict === "mistake" || verdict === "blunder";

/**
 * Takes all of a seat's moves, and notes them if they count. Hints and take-backs would flatter the accuracy, and so
 * would giving up after a few easy moves.
 */
export function noteJudged(record: KeptRecord, match: Match, seat: number, judgements: readonly Judgement[]): void {
  if (seat !== seatThatCounts(record, match)) return;
  const { id, at } = summarise(record, match);
  const gaveUp = match.resigned.includes(seat);
  noteReview(id, {
    at,
    accuracy: match.assisted || gaveUp ? null : summaryOf(match, seat, judgements).accuracy,
    mistakes: judgements.filter(isClearMistake).map(({ number }) => number),
    ...(gaveUp && { gaveUp }),
  });
}

/** Sums up a seat's play in a finished game, on a worker. If the seat is the player's own, the progress gets it too. */
export async function judgeSeat(record: KeptRecord, seat: number): Promise<Summary> {
  const match = matchFromRecord(record);
  const owner = me.peek()?.key;
  // Between a sign-out and its clean-up, the games in the browser still belong to the player who has left.
  const hasOwnerLeft = pendingCleanup.peek() !== null;
  const judgements = await judgeMoves(record, movesOf(record, seat));
  // Someone may have signed in or out while the coach was thinking.
  if (!hasOwnerLeft && me.peek()?.key === owner) noteJudged(record, match, seat, judgements);
  return summaryOf(match, seat, judgements);
}
