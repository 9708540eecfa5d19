// What the page and the terminal both need to review a match. It loads no bot.
import { chanceInPercent, percentBeside } from "../coach/grades.ts";
import type { Judgement } from "../coach/review.ts";
import { type Step, type Summary, summarize } from "../coach/summary.ts";
import { type Match, peopleAt, resultOf } from "./match.ts";

/** The seat that a review opens on: the reader's own, or else the first person's. */
export const seatToReview = (match: Match, own: number | null): number => own ?? peopleAt(match)[0] ?? 0;

/** The numbers of a seat's moves. */
export const movesOf = ({ moves }: { moves: readonly { seat: number }[] }, seat: number): number[] =>
  moves.flatMap((move, index) => (move.seat === seat ? [index + 1] : []));

/** Null for a seat that gave up or was passed over. Leaving is not bad luck, so its review ends at its last chance. */
export const wonBy = (match: Match, seat: number): boolean | null =>
  match.resigned.includes(seat) || resultOf(match)?.passedOver === seat ? null : resultOf(match)?.winner === seat;

/** Of all of a seat's moves, in order. */
export const summaryOf = (match: Match, seat: number, judgements: readonly Judgement[]): Summary =>
  summarize(judgements, { players: match.players.length, won: wonBy(match, seat), moves: match.game.moveCount });

/** The steps in whole percent, with the figures that each move's options show. Every view of a summary reads these. */
export function stepsInPercent({ start, steps }: Summary): Step[] {
  let shown = chanceInPercent(start);
  return steps.map((step, index) => {
    const from = shown;
    // Steps come in pairs: up to the best chance that a move offered, and from there to that of the move played.
    shown = index % 2 === 1 ? percentBeside(step.from, step.to) : chanceInPercent(step.to);
    return { ...step, from, to: shown };
  });
}

export type Sum = Pick<Summary, "start" | "luck" | "skill" | "result">;

/** In whole percent. Skill is the sum of the costs as they are shown, so that a reader who adds them up gets it too. */
export function sumInPercent(summary: Summary): Sum {
  const steps = stepsInPercent(summary);
  const start = chanceInPercent(summary.start);
  const skill = steps.reduce((sum, { kind, from, to }) => (kind === "choice" ? sum + to - from : sum), 0);
  // A loss is 0% even when the last option is shown with one point more.
  const result = summary.result === 0 ? 0 : (steps.at(-1)?.to ?? start);
  return { start, luck: result - start - skill, skill, result };
}

export const signed = (points: number): string => `${points < 0 ? "−" : points > 0 ? "+" : ""}${Math.abs(points)}`;

/** A change of chance that was no choice, in whole percent, and how many moves had been made by then. */
export type Swing = Omit<Step, "kind">;

const swingsOf = (summary: Summary): Swing[] =>
  stepsInPercent(summary).flatMap(({ kind, ...swing }) => (kind === "event" && swing.from !== swing.to ? [swing] : []));

export const eventAt = (summary: Summary, moves: number): Swing | undefined =>
  swingsOf(summary).findLast(({ number }) => number === moves);

/** The largest of them: what decided a game with no error in it. */
export const turningPoint = (summary: Summary): Swing | undefined =>
  swingsOf(summary).sort((a, b) => Math.abs(b.to - b.from) - Math.abs(a.to - a.from))[0];
