// What the public history proves about the cards in a hand that nobody has seen.
import { RANKS } from "../../rules/cards.ts";
import { HAND_SIZE } from "../../rules/deal.ts";
import type { View } from "../../rules/view.ts";
import type { Observation } from "./observations.ts";

/** Unseen cards that came into a hand together, and so have been there through the same moves. */
export interface Cohort {
  count: number;
  /** How many moves had been made by then. */
  since: number;
  /** How likely each rank is, against the others. Zero is a proof, and the possible ranks are always a run. */
  odds: number[];
}

const EVEN_ODDS = Array.from(RANKS, () => 1);
export const newCohort = (count: number, since = 0): Cohort => ({ count, since, odds: EVEN_ODDS.slice() });

/** A penalty proves that the player held nothing higher than the top card, and nothing lower than the card laid. */
export function ruleOut(odds: number[], { move, laid, top }: Observation): void {
  if (move.effect === "penalty") odds.fill(0, top + 1).fill(0, 0, laid);
}

/** For each seat, the unseen cards in its hand, oldest first. */
export function handConstraints(view: View, observations: readonly Observation[]): Cohort[][] {
  const hands = view.seats.map(() => [newCohort(HAND_SIZE)]);
  const drawn = view.seats.map(() => 0);
  for (const [index, observation] of observations.entries()) {
    const { seat, drew, tookUp } = observation.move;
    if (observation.wasUnseen) {
      // Where two cohorts fit, taking from the older one leaves the looser limits, which rules out no real hand.
      const source = hands[seat].find(({ count, odds }) => count > 0 && odds[observation.laid] > 0);
      if (source) source.count--;
    }
    for (const { odds } of hands[seat]) ruleOut(odds, observation);
    if (drew) drawn[seat]++;
    for (const { seat: taker } of tookUp ?? []) {
      hands[taker] = [...hands[taker].filter(({ count }) => count > 0), newCohort(drawn[taker], index + 1)];
      drawn[taker] = 0;
    }
  }
  return hands;
}
