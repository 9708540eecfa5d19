// What a search is given. It knows nothing of networks: `nn` is one way to provide these.
import { MAX_ACTIONS } from "../../rules/action.ts";
import type { Position } from "../../rules/position.ts";
import type { OpponentModel } from "../belief/opponent-model.ts";
import type { Styles } from "../belief/styles.ts";

/** A seat's actions, in the order of `writeActions`, and how likely it is to take each. */
export class ActionDistribution {
  count = 0;
  readonly actions: Int32Array = new Int32Array(MAX_ACTIONS);
  /** Not written when there is only one action. */
  readonly logits: Float64Array = new Float64Array(MAX_ACTIONS);
  readonly probabilities: Float64Array = new Float64Array(MAX_ACTIONS);
}

/** Which move looks right. */
export interface Policy {
  /**
   * Reads only what the seat may know, even from a position that holds every card. The logits are divided by
   * `temperature` for the probabilities. The next call overwrites the result.
   */
  distribution(position: Position, seat: number, styles: Styles, temperature?: number): ActionDistribution;
}

/** Who looks like winning. */
export interface Evaluator {
  /** A rollout plays on until this holds, or the winner is sure. */
  canEvaluate(position: Position, styles: Styles): boolean;
  /** Each seat's chance to win a position with every card placed. The next call overwrites the result. */
  evaluate(position: Position, styles: Styles): Float64Array;
}

export interface Models {
  /** Gives the search its prior, and plays the LEARNED style. */
  policy: Policy;
  /** Plays the IMITATION style. */
  imitation: Policy;
  /** Plays the STRANGER style. */
  stranger: Policy;
  evaluator: Evaluator;
  opponentModel: OpponentModel;
}

/** Each table size has models of its own. */
export type ModelSource = (players: number) => Models;
