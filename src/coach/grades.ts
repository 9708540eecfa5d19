// How a review is graded and summed up. It needs no search, so a screen can import it without loading the bots.

/** Mildest first. */
export const VERDICTS = ["inaccuracy", "mistake", "blunder"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const LEAST_LOSS: Record<Verdict, number> = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 };

/** As chess annotates a move. */
export const VERDICT_MARKS: Record<Verdict, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const verdictFor = (loss: number): Verdict | null =>
  VERDICTS.findLast((verdict) => loss >= LEAST_LOSS[verdict]) ?? null;

export const chanceInPercent = (chance: number): number => Math.round(chance * 100);

/**
 * An option's chance in whole percent, for showing beside the best one's. Readers subtract the two, so where rounding
 * would make a loss of 9.6 points look like the 10 of a mistake, the option gets one point more.
 */
export function percentBeside(best: number, chance: number): number {
  const rounded = chanceInPercent(chance);
  const gap = chanceInPercent(best) - rounded;
  return verdictFor(gap / 100) === verdictFor(best - chance)
    ? rounded
    : rounded + Math.sign(gap / 100 - (best - chance));
}

/** What a move cost: the difference of the two percentages that are shown for it. */
export const pointsLost = ({ options, chance }: { options: readonly { chance: number }[]; chance: number }): number =>
  chanceInPercent(options[0].chance) - percentBeside(options[0].chance, chance);

/** How many of a seat's moves got a verdict. */
export const countVerdicts = (
  reviews: readonly { move: { seat: number }; verdict: Verdict | null }[],
  seat: number,
  verdict: Verdict,
): number => reviews.filter((review) => review.move.seat === seat && review.verdict === verdict).length;
