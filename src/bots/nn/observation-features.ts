// The inputs of the opponent network: one past move. Any change here needs `npm run train`.

import { makeAction } from "../../rules/action.ts";
import { bitCount, SEVEN } from "../../rules/cards.ts";
import { legalRanks, needsTarget } from "../../rules/core.ts";
import { NONE, nextSeat, type Position, sketchHand } from "../../rules/position.ts";
import type { Observation } from "../belief/observations.ts";
import { mediumAction } from "../heuristic/medium.ts";
import { leaderAgainst } from "../heuristic/race.ts";
import { RANK_COUNT } from "./hand-features.ts";
import { bucket, type SparseVector } from "./sparse-vector.ts";

const FEW_CARDS = [0, 0, 1, 2, 3, 4, 4, 5, 5, 5, 6];
const PILE_BUCKETS = [0, 0, 0, 0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4];

/** `position` is any table of the same size and rules. It is overwritten. */
export function encodeObservation(observation: Observation, position: Position, inputs: SparseVector): void {
  const { move, laid, top, pileCount, cards, held, unknown } = observation;
  const { seat, blast } = move;
  position.turn = move.jumped ? NONE : seat;
  position.top = top;
  position.pileCount = pileCount;
  for (let each = 0; each < cards.length; each++) sketchHand(position, each, each === seat ? held : 0, cards[each]);
  const aimed = blast && needsTarget(position, laid) ? blast.target : NONE;
  const leader = leaderAgainst(position, seat);
  const passedOver = legalRanks(position, seat) & ~(1 << laid);
  const ordinary = passedOver & ~(1 << SEVEN);
  const live = needsTarget(position, SEVEN);

  inputs.clear();
  inputs.oneHot(move.jumped ? 4 : aimed !== NONE ? 3 : blast ? 2 : move.effect === "penalty" ? 1 : 0, 5);
  inputs.oneHot(laid, RANK_COUNT);
  inputs.oneHot(top + 1, RANK_COUNT + 1);
  inputs.oneHot(bucket(PILE_BUCKETS, pileCount), 5);
  inputs.scalar(observation.deckGone ? 1 : 0);
  inputs.scalar(observation.wasUnseen ? 1 : 0);
  inputs.scalar(position.matching ? 1 : 0);
  inputs.scalar(position.jumpIn ? 1 : 0);
  inputs.oneHot(6 - bucket(FEW_CARDS, cards[seat]), 7);
  inputs.oneHot(6 - bucket(FEW_CARDS, cards[leader]), 7);
  inputs.oneHot(bucket(FEW_CARDS, unknown + 1), 7);
  inputs.oneHot(Math.sign(cards[seat] - cards[leader]) + 1, 3);
  inputs.scalar((cards[seat] - cards[leader]) / 8);
  inputs.scalar(aimed === leader ? 1 : 0);
  inputs.scalar(aimed === nextSeat(position, seat) ? 1 : 0);
  // The moves that it is known to have had instead, and the ranks that it may have passed over.
  inputs.oneHot(bitCount(ordinary & ((1 << laid) - 1)), 4);
  inputs.oneHot(bitCount(ordinary >> laid), 4);
  inputs.oneHot(passedOver === ordinary ? 0 : live ? 1 : laid > SEVEN ? 2 : 3, 4);
  inputs.scalar(position.matching && top !== NONE ? (passedOver >> top) & 1 : 0);
  inputs.oneHot(mediumAction(position, seat) !== makeAction(laid, aimed) ? 2 : passedOver !== 0 ? 1 : 0, 3);
  inputs.oneHot(blast ? 0 : laid - top, 7);
}
