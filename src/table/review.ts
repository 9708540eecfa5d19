// What the page and the terminal both need to review a match. It loads no bot.
import { chanceInPercent, lossInPoints, verdictFor } from "../coach/grades.ts";
import type { Judgement } from "../coach/review.ts";
import { type Step, type Summary, summarize } from "../coach/summary.ts";
import { type Match, peopleAt, resultOf } from "./match.ts";

/** The seat that a review opens on: the reader's own, or else the first person's. */
export const seatToReview = (match: Match, own: number | null): number => own ?? peopleAt(match)[0] ?? 0;

/** The numbers of a seat's moves. */
export const movesOf = ({ moves }: { moves: readonly { seat: number }[] }, seat: number): number[] =>
  moves.flatMap((move, index) => (move.seat === seat ? [index + 1] : []));

/** Giving up is not bad luck, so the story of a seat that did ends at its last chance. */
export const wonBy = (match: Match, seat: number): boolean | null =>
  match.resigned.includes(seat) ? null : resultOf(match)?.winner === seat;

/** Of all of a seat's moves, in order. */
export const summaryOf = (match: Match, seat: number, judgements: readonly Judgement[]): Summary =>
  summarize(judgements, { players: match.players.length, won: wonBy(match, seat), moves: match.game.moveCount });

export type Sum = Pick<Summary, "start" | "luck" | "skill" | "result">;

/** In whole percent. Luck takes up the rounding, so that the figures on show add up too. */
export function sumInPercent(summary: Sum): Sum {
  const [start, skill, result] = [summary.start, summary.skill, summary.result].map(chanceInPercent);
  return { start, luck: result - start - skill, skill, result };
}

export const signed = (points: number): string => `${points < 0 ? "−" : points > 0 ? "+" : ""}${Math.abs(points)}`;

/** A change of chance that was no choice, in whole percent, and how many moves had been made by then. */
export type Swing = Omit<Step, "kind">;

const swingsOf = ({ steps }: Summary): Swing[] =>
  steps
    .filter(({ kind }) => kind === "event")
    .map(({ number, from, to }) => ({ number, from: chanceInPercent(from), to: chanceInPercent(to) }))
    .filter(({ from, to }) => from !== to);

export const eventAt = (summary: Summary, moves: number): Swing | undefined =>
  swingsOf(summary).findLast(({ number }) => number === moves);

/** The largest of them: what decided a game with no error in it. */
export const turningPoint = (summary: Summary): Swing | undefined =>
  swingsOf(summary).sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))[0];

/**
 * What a marked move cost: the difference of the two percentages that are shown beside it, unless their rounding would
 * make it that of a graver verdict.
 */
export function pointsLost({ options, chance, loss }: Pick<Judgement, "options" | "chance" | "loss">): number {
  const shown = chanceInPercent(options[0].chance) - chanceInPercent(chance);
  return verdictFor(shown / 100) === verdictFor(loss) ? shown : lossInPoints(loss);
}
