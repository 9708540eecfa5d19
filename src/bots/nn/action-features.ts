// The policy network has an output for each rank, each target and each feature of an action.
// An action's logit is the sum of the outputs that apply to it. Any change here needs `npm run train`.

import { actionRank, actionTarget } from "../../rules/action.ts";
import { LOWS, SEVEN } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { ALL_CARDS, CardSet, countRank, SEEN_CARDS } from "../../rules/counts.ts";
import { handAt, NONE, nextSeat, type Position, previousSeat } from "../../rules/position.ts";
import { finishTime } from "../../rules/settled.ts";
import { mediumAction } from "../heuristic/medium.ts";

const FIRST_TARGET = 14;
const HOLDS_FIRE = 1 << 17;
const SAME_AS_MEDIUM = 1 << 18;

const FIRES = 1 << 19;
const MATCHES = 1 << 20;
const HITS_LEADER = 1 << 21;
const TAKES_LEAD = 1 << 22;
/** After the blast somebody goes out before sevens are live again: the mover, or else a rival. */
const OUTRUNS_FUSE = 1 << 23;
const FREES_RIVAL = 1 << 24;

const LOWEST = 1 << 25;
const HIGHEST = 1 << 26;
const SPARE = 1 << 27;
// These three go by the public cards in the next player's hand.
const CAN_BE_BEATEN = 1 << 28;
const CAN_BE_MATCHED = 1 << 29;
const DRAWS_OUT_SEVEN = 1 << 30;

export const POLICY_OUTPUTS = 32;

const nextHand = new CardSet();

/** Writes the outputs that apply to each action, one bit an output. */
export function encodeActions(
  position: Position,
  seat: number,
  actions: Int32Array,
  count: number,
  features: Int32Array,
): void {
  const { players, matching } = position;
  const known = nextHand.load(position, handAt(nextSeat(position, seat)), SEEN_CARDS).ranks();
  const medium = mediumAction(position, seat);
  let highest = NONE;
  for (let index = 0; index < count; index++) {
    const action = actions[index];
    const rank = actionRank(action);
    const target = actionTarget(action);
    let bits = action === medium ? SAME_AS_MEDIUM : 0;
    if (action === NONE) bits |= HOLDS_FIRE;
    else if (target !== NONE) {
      const gap = (target - seat - 1 + players) % players;
      bits |= FIRES | (1 << (FIRST_TARGET + gap)) | blastFeatures(position, seat, target);
    } else if (matching && rank === position.top) {
      bits |= MATCHES | blastFeatures(position, seat, previousSeat(position, seat));
    } else {
      bits |= (1 << rank) | (highest === NONE ? LOWEST : 0);
      highest = index;
      if (countRank(position, handAt(seat), ALL_CARDS, rank) > 1) bits |= SPARE;
      if (matching && (known >> rank) & 1) bits |= CAN_BE_MATCHED;
      if (known >> (rank + 1) !== 0) bits |= CAN_BE_BEATEN;
      else if ((known & (LOWS | (1 << SEVEN))) === 1 << SEVEN) bits |= DRAWS_OUT_SEVEN;
    }
    features[index] = bits;
  }
  if (highest !== NONE) features[highest] |= HIGHEST;
}

/** How the race to go out stands once the pile has gone to `victim`. */
function blastFeatures(position: Position, seat: number, victim: number): number {
  const { players } = position;
  let others = 999;
  for (let rival = nextSeat(position, seat); rival !== seat; rival = nextSeat(position, rival)) {
    if (rival !== victim) others = Math.min(others, finishTime(position, rival));
  }
  const own = finishTime(position, seat);
  const victims = finishTime(position, victim);
  const rivals = Math.min(others, victims + position.pileCount * players);
  const pileAtFinish = Math.min(own, rivals) - players - (position.deckCount > 0 ? 0 : 1);
  const unstoppable = pileAtFinish <= FUSE_LENGTH;
  const race = own < rivals ? TAKES_LEAD | (unstoppable ? OUTRUNS_FUSE : 0) : unstoppable ? FREES_RIVAL : 0;
  return race | (victims < others ? HITS_LEADER : 0);
}
