// The coach at work. It brings the expert bot with it, so it is loaded only when asked for.
import { type Judgement, judgeMove, type MoveReview, reviewGame } from "../../coach/review.ts";
import { timeline } from "../../rules/game.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import type { Match } from "../../table/match.ts";

export type OnProgress = (done: number, total: number) => void;

/** Judges the moves of these numbers, one at a time. */
export function* judgeMoves({ game, automatic }: Match, numbers: readonly number[]): Generator<Judgement> {
  const games = timeline(game);
  const excused = new Set(automatic);
  for (const number of numbers) yield judgeMove(games[number], { automatic: excused.has(number) });
}

/** Every move, with the open-handed chances too. */
export const reviewMoves = (record: GameRecord, onProgress: OnProgress): MoveReview[] =>
  Array.from(reviewGame(record), (review) => {
    onProgress(review.number, record.moves.length);
    return review;
  });
