// The policy network has an output for each rank or target, and one for each trait of an action.
// An action's logit is the sum of the outputs that apply to it. Any change here needs `npm run train`.

import { actionRank, actionTarget, MAX_ACTIONS } from "../../rules/action.ts";
import { LOWS, SEVEN } from "../../rules/cards.ts";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { ALL_CARDS, CardSet, type Visibility } from "../../rules/counts.ts";
import { handAt, NONE, nextSeat, type Position, previousSeat } from "../../rules/position.ts";
import { finishTime } from "../../rules/settled.ts";
import { mediumAction } from "../heuristic/medium.ts";
import type { ActionDistribution } from "../search/models.ts";
import { HIGHS, RANK_COUNT } from "./hand-features.ts";
import { Showdown } from "./showdown.ts";

const SAME_AS_MEDIUM = 1 << 0;
const FIRES = 1 << 1;
const HITS_LEADER = 1 << 2;
const TAKES_LEAD = 1 << 3;
/** After the blast somebody goes out before sevens are live again: the mover, or else a rival. */
const OUTRUNS_FUSE = 1 << 4;
const FREES_RIVAL = 1 << 5;
const WINS_SHOWDOWN = 1 << 6;
const HITS_SEVEN = 1 << 7;

const LOWEST = 1 << 8;
const HIGHEST = 1 << 9;
const SPARE = 1 << 10;
const LOW = 1 << 11;
/** The last low card, or the last high one, of a hand with a seven. */
const BARES_SEVEN = 1 << 12;
// The rest go by the cards known to be in the next player's hand.
const CAN_BE_BEATEN = 1 << 13;
const CHEAPEST_WINNER = 1 << 14;
const CAN_BE_MATCHED = 1 << 15;
const DRAWS_OUT_SEVEN = 1 << 16;
const DRAWS_OUT_HIGHEST = 1 << 17;
const BEATEN_BY_LOW = 1 << 18;
const KEEPS_CONTROL = 1 << 19;
const HOLDS_FIRE = 1 << 20;
const MATCHES = 1 << 21;
const CHEAPEST_DRAW = 1 << 22;

const FIRST_RANK = 23;
const FIRST_TARGET = FIRST_RANK + RANK_COUNT;
export const POLICY_OUTPUTS: number = FIRST_TARGET + 3;

const hand = new CardSet();
const nextHand = new CardSet();
const showdown = new Showdown();

/** The outputs that apply to each action. */
export class ActionFeatures {
  /** The output of its rank or target. */
  readonly kinds: Int32Array = new Int32Array(MAX_ACTIONS);
  /** The others, one bit an output. */
  readonly traits: Int32Array = new Int32Array(MAX_ACTIONS);

  encode(position: Position, seat: number, others: Visibility, { actions, count }: ActionDistribution): void {
    const { players, matching } = position;
    const { kinds, traits } = this;
    hand.load(position, handAt(seat), ALL_CARDS);
    const known = nextHand.load(position, handAt(nextSeat(position, seat)), others).ranks();
    const medium = mediumAction(position, seat);
    let highest = NONE;
    let cheaper = 0;
    for (let index = 0; index < count; index++) {
      const action = actions[index];
      const rank = actionRank(action);
      const target = actionTarget(action);
      let bits = action === medium ? SAME_AS_MEDIUM : 0;
      kinds[index] = FIRST_RANK + (action === NONE ? SEVEN : rank);
      if (action === NONE) bits |= HOLDS_FIRE;
      else if (target !== NONE) {
        kinds[index] = FIRST_TARGET + ((target - seat - 1 + players) % players);
        showdown.load(position, seat, others);
        bits |= FIRES | blastTraits(position, seat, target) | (showdown.sevens[target] > 0 ? HITS_SEVEN : 0);
        if (showdown.fire(position, seat, target, 0).finish(position) === seat) bits |= WINS_SHOWDOWN;
      } else if (matching && rank === position.top) {
        bits |= MATCHES | blastTraits(position, seat, previousSeat(position, seat));
      } else {
        // Only the lowest card with such a trait is the cheapest.
        const own = cardTraits(rank, known, matching);
        bits |= own & ~(cheaper & (LOWEST | CHEAPEST_WINNER | CHEAPEST_DRAW));
        cheaper |= own;
        highest = index;
      }
      traits[index] = bits;
    }
    if (highest !== NONE) traits[highest] |= HIGHEST;
  }
}

/** Of a card from `hand` that does not detonate. `known` has the ranks known to be in the next player's hand. */
function cardTraits(rank: number, known: number, matching: boolean): number {
  const spare = hand.count(rank) > 1;
  const kept = spare ? hand.ranks() : hand.ranks() & ~(1 << rank);
  let bits = LOWEST | (spare ? SPARE : 0) | (rank < SEVEN ? LOW : 0);
  if (kept & (1 << SEVEN) && (kept & (rank < SEVEN ? LOWS : HIGHS)) === 0) bits |= BARES_SEVEN;
  if (known === 0) return bits;
  if (matching && (known >> rank) & 1) bits |= CAN_BE_MATCHED;
  const beaters = known & (-2 << rank);
  const single = beaters !== 0 && (beaters & (beaters - 1)) === 0;
  bits |= beaters === 0 ? CHEAPEST_WINNER : CAN_BE_BEATEN;
  if ((beaters || known & -known) === 1 << SEVEN) bits |= DRAWS_OUT_SEVEN;
  else if (single) bits |= DRAWS_OUT_HIGHEST | CHEAPEST_DRAW;
  if (beaters & LOWS) bits |= BEATEN_BY_LOW;
  return Math.clz32(kept) <= Math.clz32(known) ? bits | KEEPS_CONTROL : bits;
}

/** How the race to go out stands once the pile has gone to `victim`. */
function blastTraits(position: Position, seat: number, victim: number): number {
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
