// The two judgements that are learned: which move looks right, and who looks like winning.
import { NONE, nextSeat, type Position } from "../rules/position.ts";
import { MAX_ACTIONS, writeActions } from "./choices.ts";
import { describeKnowledge, describeWorld } from "./features.ts";
import { forward, type Network, newPass, type Pass, softmax } from "./network.ts";
import { writeTraits } from "./traits.ts";

/** A seat's moves, and how likely a good player is to make each. */
export class Leanings {
  count = 0;
  readonly actions: Int32Array = new Int32Array(MAX_ACTIONS);
  /** The outputs that apply to each move, one bit an output. */
  readonly traits: Int32Array = new Int32Array(MAX_ACTIONS);
  readonly scores: Float64Array = new Float64Array(MAX_ACTIONS);
  readonly shares: Float64Array = new Float64Array(MAX_ACTIONS);
  readonly pass: Pass = newPass();

  /** Reads only what the seat may know, even from a position that holds every card. */
  weigh(policy: Network, position: Position, seat: number, plain: number): void {
    const { shares, traits, pass } = this;
    this.count = writeActions(position, seat, this.actions);
    shares[0] = 1;
    if (this.count === 1) return;
    describeKnowledge(position, seat, plain, pass.signals[0]);
    forward(policy, pass);
    writeTraits(position, seat, this.actions, this.count, traits);
    for (let index = 0; index < this.count; index++) {
      let score = 0;
      for (let left = traits[index]; left !== 0; left &= left - 1) score += pass.output[31 - Math.clz32(left & -left)];
      shares[index] = this.scores[index] = score;
    }
    softmax(shares, this.count);
  }

  /** The index of the move that a roll from 0 to 1 lands on. */
  pick(roll: number): number {
    let index = 0;
    for (let left = roll - this.shares[0]; left >= 0 && index < this.count - 1; ) left -= this.shares[++index];
    return index;
  }
}

/**
 * Each seat's chance to win a position with every card placed, if nobody sees another's hand.
 * The network knows only positions in which the player on turn has a choice.
 */
export class Outlook {
  readonly chances: Float64Array = new Float64Array(4);
  readonly pass: Pass = newPass();

  judge(value: Network, position: Position, plain: number): Float64Array {
    const { chances, pass } = this;
    if (position.winner !== NONE) {
      for (let seat = 0; seat < position.players; seat++) chances[seat] = seat === position.winner ? 1 : 0;
      return chances;
    }
    describeWorld(position, plain, pass.signals[0]);
    forward(value, pass);
    softmax(pass.output, position.players);
    for (let gap = 0, seat = position.turn; gap < position.players; gap++, seat = nextSeat(position, seat)) {
      chances[seat] = pass.output[gap];
    }
    return chances;
  }
}
