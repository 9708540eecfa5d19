import { writeActions } from "../../rules/action.ts";
import { visibilityFor } from "../../rules/counts.ts";
import type { Position } from "../../rules/position.ts";
import type { Styles } from "../belief/styles.ts";
import { softmax } from "../math.ts";
import { ActionDistribution, type Policy } from "../search/models.ts";
import { ActionFeatures } from "./action-features.ts";
import type { Activations, Network } from "./network.ts";
import { encodeInformationSet } from "./state-features.ts";

/** The policy network. It keeps the working of its last call, which training learns from. */
export class NetworkPolicy implements Policy {
  readonly last: ActionDistribution = new ActionDistribution();
  readonly features: ActionFeatures = new ActionFeatures();
  readonly activations: Activations;
  private readonly network: Network;

  constructor(network: Network) {
    this.network = network;
    this.activations = network.newActivations();
  }

  distribution(position: Position, seat: number, styles: Styles, temperature = 1): ActionDistribution {
    const { last, features, activations } = this;
    const { actions, logits, probabilities } = last;
    const count = writeActions(position, seat, actions);
    last.count = count;
    probabilities[0] = 1;
    if (count === 1) return last;
    const others = visibilityFor(position, seat);
    encodeInformationSet(position, seat, others, styles, activations.inputs);
    const output = this.network.forward(activations);
    features.encode(position, seat, others, last);
    const { kinds, traits } = features;
    for (let index = 0; index < count; index++) {
      let logit = output[kinds[index]];
      for (let left = traits[index]; left !== 0; left &= left - 1) logit += output[31 - Math.clz32(left & -left)];
      logits[index] = logit;
      probabilities[index] = logit / temperature;
    }
    softmax(probabilities, count);
    return last;
  }
}
