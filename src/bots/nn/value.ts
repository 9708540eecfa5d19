import { offersChoice } from "../../rules/action.ts";
import { NONE, nextSeat, type Position } from "../../rules/position.ts";
import { LEARNED, type Styles } from "../belief/styles.ts";
import { softmax } from "../math.ts";
import { sureWinner } from "../search/endgame.ts";
import type { Evaluator } from "../search/models.ts";
import type { Activations, Network } from "./network.ts";
import { encodeWorld } from "./state-features.ts";

/** One for each seat, clockwise from the player on turn. */
export const VALUE_OUTPUTS = 4;

/** The value network. It sees every card, and expects players who do not. It keeps the working of its last call. */
export class NetworkEvaluator implements Evaluator {
  readonly chances: Float64Array = new Float64Array(VALUE_OUTPUTS);
  readonly activations: Activations;
  private readonly network: Network;

  constructor(network: Network) {
    this.network = network;
    this.activations = network.newActivations();
  }

  /** It is trained only on positions in which a LEARNED player is on turn, and has a choice. */
  canEvaluate(position: Position, styles: Styles): boolean {
    return styles[position.turn] === LEARNED && offersChoice(position);
  }

  evaluate(position: Position, styles: Styles): Float64Array {
    const { chances, activations } = this;
    const winner = sureWinner(position);
    if (winner !== NONE) {
      for (let seat = 0; seat < position.players; seat++) chances[seat] = seat === winner ? 1 : 0;
      return chances;
    }
    encodeWorld(position, styles, activations.inputs);
    const output = this.network.forward(activations);
    for (let gap = 0, seat = position.turn; gap < position.players; gap++, seat = nextSeat(position, seat)) {
      chances[seat] = output[gap];
    }
    softmax(chances, position.players);
    return chances;
  }
}
