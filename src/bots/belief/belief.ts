// What the moves so far suggest about each rival: how they play, and what they hold.
import type { View } from "../../rules/view.ts";
import { exponential, softmax } from "../math.ts";
import { type Rng, sampleIndex } from "../rng.ts";
import { type Cohort, handConstraints } from "./constraints.ts";
import { observationsOf } from "./observations.ts";
import { type Evidence, logOdds, type OpponentModel } from "./opponent-model.ts";
import { ALIKE, LEARNED, STRANGER, STYLE_COUNT, STYLE_PRIOR, type Styles } from "./styles.ts";

/** A style with less chance than this has no say in what a rival holds. */
const UNLIKELY = 0.02;

export interface Belief {
  /** For each seat, the chance of each style. The viewer is LEARNED. */
  chances: (readonly number[])[];
  /** For each seat, the unseen cards in its hand. Without it, any card is as likely in one place as in another. */
  hands?: Cohort[][];
}

const fit = new Float64Array(STYLE_COUNT);
const ONLY_LEARNED = STYLE_PRIOR.map((_, style) => (style === LEARNED ? 1 : 0));
const sum = (values: number[]): number => values.reduce((total, value) => total + value);

/** The belief of a viewer who has not looked at the moves. */
export const priorBelief = (view: View): Belief => ({
  chances: view.seats.map((_, seat) => (seat === view.seat ? ONLY_LEARNED : STYLE_PRIOR)),
});

export function inferBelief(view: View, model: OpponentModel): Belief {
  const observations = observationsOf(view);
  const evidence = model.evidence(view, observations);
  const fits = evidence.map(styleLikelihoods);
  const chances = fits.map((own, seat) => {
    const others = fits.filter((_, other) => other !== seat && other !== view.seat);
    return seat === view.seat ? ONLY_LEARNED : stylePosterior(own, others);
  });
  const hands = handConstraints(view, observations).map((cohorts, seat) =>
    cohorts.map((cohort) => (cohort.count > 0 ? weighed(cohort, evidence[seat], chances[seat]) : cohort)),
  );
  return { chances, hands };
}

/** Draws a style for each seat. */
export const sampleStyles = ({ chances }: Belief, viewer: number, rng: Rng): Styles =>
  chances.map((shares, seat) => {
    const style = sampleIndex(shares, STYLE_COUNT, rng.fraction());
    return style === LEARNED && seat !== viewer && chances.length > 2 ? STRANGER : style;
  });

/** How likely each style is to make these moves, against the other styles. */
function styleLikelihoods(evidence: Evidence[]): number[] {
  fit.fill(0);
  for (const { outputs } of evidence) for (let style = 0; style < STYLE_COUNT; style++) fit[style] += outputs[style];
  softmax(fit, STYLE_COUNT);
  return STYLE_PRIOR.map((_, style) => fit[style]);
}

/** Bayes' rule, in which the other rivals count too, since all may be alike. */
function stylePosterior(own: number[], others: number[][]): number[] {
  const apart = others.reduce((all, other) => all * sum(other.map((each, style) => each * STYLE_PRIOR[style])), 1);
  const odds = own.map((each, style) => {
    const alike = others.reduce((all, other) => all * other[style], 1);
    return STYLE_PRIOR[style] * each * (ALIKE * alike + (1 - ALIKE) * apart);
  });
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/**
 * A cohort with its odds as the moves suggest. They rule no rank out, since nobody has to play well.
 * Each style is worked out apart: a move can say everything if its player plays as medium does, and nothing if not.
 */
function weighed(cohort: Cohort, allEvidence: Evidence[], chances: number[]): Cohort {
  const evidence = allEvidence.filter(({ move }) => move >= cohort.since);
  const odds = cohort.odds.map(() => 0);
  for (const [style, chance] of chances.entries()) {
    if (chance < UNLIKELY) continue;
    const ofStyle = cohort.odds.map((proved, rank) => proved && exponential(logOdds(evidence, style, rank)));
    const scale = chance / sum(ofStyle);
    for (let rank = 0; rank < odds.length; rank++) odds[rank] += ofStyle[rank] * scale;
  }
  return { ...cohort, odds };
}
