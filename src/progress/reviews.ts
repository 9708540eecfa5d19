import type { Progress } from "./progress.ts";

export interface Mistake {
  gameId: string;
  /** The move's number, from 1. */
  move: number;
}

export const mistakeKey = ({ gameId, move }: Mistake): string => `${gameId}/${move}`;

/** The mistakes not yet put right, the latest game's first. */
export const practiceOf = ({ reviews, corrected }: Progress): Mistake[] =>
  [...reviews]
    .reverse()
    .flatMap(([gameId, { mistakes }]) => mistakes.map((move) => ({ gameId, move })))
    .filter((mistake) => !corrected.has(mistakeKey(mistake)));

/** Of each reviewed game that had a decision and was not given up, oldest first. */
export const accuracyHistory = ({ reviews }: Progress): { at: number; accuracy: number }[] =>
  [...reviews.values()].flatMap(({ at, accuracy, gaveUp }) => (accuracy === null || gaveUp ? [] : [{ at, accuracy }]));

/** One game says little, so accuracy is shown as the mean of this many. */
export const RECENT_GAMES = 10;

/** After each reviewed game, the mean accuracy of the recent ones. */
export const accuracyTrend = (progress: Progress): number[] =>
  accuracyHistory(progress).map((_, last, history) => {
    const recent = history.slice(Math.max(0, last + 1 - RECENT_GAMES), last + 1);
    return recent.reduce((sum, { accuracy }) => sum + accuracy, 0) / recent.length;
  });
