// What the public history says about the cards in a hand that nobody has seen.
import { type Card, RANKS, SEVEN } from "../rules/cards.ts";
import { FUSE_LENGTH } from "../rules/core.ts";
import { HAND_SIZE } from "../rules/deal.ts";
import type { View } from "../rules/view.ts";
import type { Scene } from "./habits.ts";

/** Unseen cards that came into a hand together, and so have been there through the same moves. */
export interface Cohort {
  count: number;
  /** How likely each rank is, against the others. Zero is a proof, and the possible ranks are always a run. */
  odds: number[];
}

/** What a sign does to the odds of a rank. None is a proof, since nobody has to play well. */
interface Signs {
  /** It would have beaten the top card more cheaply than the card laid. */
  passedOver: number;
  /** It is a live seven that was not fired when a rival had one card. */
  heldFire: number;
  /** It would have spared a seven that was fired with nobody near the end. */
  spared: number;
}

const USUAL_SIGNS: Signs = { passedOver: 0.7, heldFire: 0.5, spared: 0.7 };
const PLAIN_SIGNS: Signs = { passedOver: 0.1, heldFire: 0.1, spared: 0.1 };

const EVEN_ODDS = Array.from(RANKS, () => 1);
export const newCohort = (count: number): Cohort => ({ count, odds: EVEN_ODDS.slice() });

/** For each seat, the unseen cards in its hand, oldest first. `plain` is as from `plainSeats`. */
export function readHands(view: View, scenes: readonly Scene[], plain: number): Cohort[][] {
  const hands = view.seats.map(() => [newCohort(HAND_SIZE)]);
  const drawn = view.seats.map(() => 0);
  const seen = new Set<Card>([view.starter]);
  for (const scene of scenes) {
    const { seat, card, blast, drew, tookUp } = scene.move;
    if (!seen.has(card)) {
      // Where two cohorts fit, taking from the older one leaves the looser limits, which rules out no real hand.
      const source = hands[seat].find(({ count, odds }) => count > 0 && odds[scene.laid] > 0);
      if (source) source.count--;
      seen.add(card);
    }
    for (const { odds } of hands[seat]) weighMove(odds, scene, (plain >> seat) & 1 ? PLAIN_SIGNS : USUAL_SIGNS);
    if (drew) drawn[seat]++;
    if (blast?.starter) seen.add(blast.starter);
    for (const { seat: taker } of tookUp ?? []) {
      hands[taker] = [...hands[taker].filter(({ count }) => count > 0), newCohort(drawn[taker])];
      drawn[taker] = 0;
    }
  }
  return hands;
}

function weighMove(odds: number[], { move, laid, top, pileCount, cards }: Scene, signs: Signs): void {
  const live = pileCount >= FUSE_LENGTH;
  if (move.effect === "penalty") {
    // The player held nothing higher than the top card, and nothing lower than the card laid.
    odds.fill(0, top + 1).fill(0, 0, laid);
  } else if (move.effect !== "detonate") {
    for (let rank = top + 1; rank < laid; rank++) if (rank !== SEVEN) odds[rank] *= signs.passedOver;
  } else if (live && laid === SEVEN && !move.jumped && Math.min(...cards) > 3) {
    for (let rank = 0; rank < odds.length; rank++) {
      if (rank !== SEVEN && (rank > top || (rank < SEVEN && top >= SEVEN))) odds[rank] *= signs.spared;
    }
  }
  if (live && !move.blast && cards.some((count, seat) => count === 1 && seat !== move.seat)) {
    odds[SEVEN] *= signs.heldFire;
  }
}
