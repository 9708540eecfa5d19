// Two judgements that are learned: which move looks right, and who looks like winning.

import { MAX_ACTIONS, offersChoice, writeActions } from "../rules/action.ts";
import { NONE, nextSeat, type Position } from "../rules/position.ts";
import { pick } from "./dice.ts";
import { describeKnowledge, describeWorld } from "./features.ts";
import { forward, type Network, newPass, type Pass, softmax } from "./network.ts";
import { CAREFUL, type Styles } from "./styles.ts";
import { writeTraits } from "./traits.ts";

/** A seat's moves, and how likely a network is to make each. */
export class Leanings {
  count = 0;
  readonly actions: Int32Array = new Int32Array(MAX_ACTIONS);
  /** The outputs that apply to each move, one bit an output. */
  readonly traits: Int32Array = new Int32Array(MAX_ACTIONS);
  readonly scores: Float64Array = new Float64Array(MAX_ACTIONS);
  readonly shares: Float64Array = new Float64Array(MAX_ACTIONS);
  readonly pass: Pass = newPass();

  /** Reads only what the seat may know, even from a position that holds every card. */
  weigh(policy: Network, position: Position, seat: number, styles: Styles, sharpness = 1): void {
    const { shares, traits, pass } = this;
    this.count = writeActions(position, seat, this.actions);
    shares[0] = 1;
    if (this.count === 1) return;
    describeKnowledge(position, seat, styles, pass.signals[0]);
    forward(policy, pass);
    writeTraits(position, seat, this.actions, this.count, traits);
    for (let index = 0; index < this.count; index++) {
      let score = 0;
      for (let left = traits[index]; left !== 0; left &= left - 1) score += pass.output[31 - Math.clz32(left & -left)];
      this.scores[index] = score;
      shares[index] = score * sharpness;
    }
    softmax(shares, this.count);
  }

  /** The index of the move that a roll from 0 to 1 lands on. */
  pick(roll: number): number {
    return pick(this.shares, this.count, roll);
  }
}

/** The value network knows only positions in which a careful player is on turn, and has a choice. */
export const canJudge = (position: Position, styles: Styles): boolean =>
  styles[position.turn] === CAREFUL && offersChoice(position);

/** Each seat's chance to win a position with every card placed, if nobody sees another's hand. */
export class Outlook {
  readonly chances: Float64Array = new Float64Array(4);
  readonly pass: Pass = newPass();

  judge(value: Network, position: Position, styles: Styles): Float64Array {
    const { chances, pass } = this;
    if (position.winner !== NONE) {
      for (let seat = 0; seat < position.players; seat++) chances[seat] = seat === position.winner ? 1 : 0;
      return chances;
    }
    describeWorld(position, styles, pass.signals[0]);
    forward(value, pass);
    softmax(pass.output, position.players);
    for (let gap = 0, seat = position.turn; gap < position.players; gap++, seat = nextSeat(position, seat)) {
      chances[seat] = pass.output[gap];
    }
    return chances;
  }
}
