// Simple ways to play, each Patient with a habit or two changed. None is in the training pool.
import type { Entrant } from "../../dist/analysis/contest.js";
import { type Action, makeAction, moveOfAction } from "../../dist/bots/action.js";
import { listActions } from "../../dist/bots/choices.js";
import { Dice } from "../../dist/bots/dice.js";
import { leaderAgainst } from "../../dist/bots/patient.js";
import { lowestRank, SEVEN } from "../../dist/rules/cards.js";
import { legalRanks, sevensLive } from "../../dist/rules/core.js";
import { cardsLeft, type Position } from "../../dist/rules/position.js";

/** What is left out is as Patient has it. For the default rules only. */
interface Style {
  /** Fires once the leader has this few cards. */
  leaderAt?: number;
  /** Fires once it has this few cards itself. */
  selfAt?: number;
  laysHighest?: boolean;
  /** Lays an ordinary seven like any other card. */
  spendsSevens?: boolean;
  aimsAtRandom?: boolean;
}

function styledAction(style: Style, position: Position, seat: number, dice: Dice): Action {
  const { leaderAt = 1, selfAt = 2, laysHighest, spendsSevens, aimsAtRandom } = style;
  const legal = legalRanks(position, seat);
  const others = legal & ~(1 << SEVEN);
  const live = sevensLive(position);
  if (live && legal !== others) {
    const leader = leaderAgainst(position, seat);
    if (others === 0 || cardsLeft(position, leader) <= leaderAt || cardsLeft(position, seat) <= selfAt) {
      const { players } = position;
      return makeAction(SEVEN, aimsAtRandom ? (seat + 1 + dice.below(players - 1)) % players : leader);
    }
  }
  const ranks = spendsSevens && !live ? legal : others || legal;
  return makeAction(laysHighest ? 31 - Math.clz32(ranks) : lowestRank(ranks));
}

const entrantOf =
  (choose: (position: Position, seat: number, dice: Dice) => Action): Entrant =>
  (seed) => {
    const dice = new Dice(seed);
    return ({ position }, seat) => moveOfAction(position, seat, choose(position, seat, dice));
  };

export const styled = (style: Style): Entrant => entrantOf(styledAction.bind(null, style));

/** Any distinct move, all equally likely. */
export const random: Entrant = entrantOf((position, seat, dice) => {
  const actions = listActions(position, seat);
  return actions[dice.below(actions.length)];
});
