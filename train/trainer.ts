import { type PackedLayer, paddedWidth } from "../src/bots/nn/load.ts";
import { type Activations, type Network, newActivations } from "../src/bots/nn/network.ts";
import type { NetworkPolicy } from "../src/bots/nn/policy.ts";
import type { Shape } from "../src/bots/nn/signature.ts";
import type { Rng } from "../src/bots/rng.ts";
import { lowestRank } from "../src/rules/cards.ts";

const WEIGHT_DECAY = 0.03;

/** A network in training: gradients add up over a batch, and Adam applies them. */
export class Trainer {
  readonly network: Network;
  /** Set this to the direction in which each output should move, then call `backpropagate`. */
  readonly delta: Float64Array;
  private readonly upstream: Float64Array;
  private readonly gradients: Float64Array[];
  private readonly means: Float64Array[];
  private readonly squares: Float64Array[];
  private squaresBias = 1;

  constructor({ inputs, outputs }: Shape, hiddenWidths: number[], rng: Rng) {
    const sizes = [inputs, ...hiddenWidths, outputs].map((size, depth) => (depth === 0 ? size : paddedWidth(size)));
    this.network = sizes.slice(1).map((width, depth) => {
      const range = depth === sizes.length - 2 ? 0.03 : depth === 0 ? 0.08 : 0.3;
      const weights = Float64Array.from({ length: (sizes[depth] + 1) * width }, (_, index) =>
        index < width ? 0.1 : (rng.fraction() * 2 - 1) * range,
      );
      return { inputs: sizes[depth], width, weights };
    });
    this.delta = newActivations(this.network).output;
    this.upstream = this.delta.slice();
    const zeros = (): Float64Array[] => this.network.map(({ weights }) => new Float64Array(weights.length));
    this.gradients = zeros();
    this.means = zeros();
    this.squares = zeros();
  }

  /** Backpropagates `delta` through one run of the network, and leaves it zero. */
  backpropagate(activations: Activations): void {
    const { delta, upstream } = this;
    for (let depth = this.network.length - 1; depth >= 0; depth--) {
      const { width, weights } = this.network[depth];
      const { count, indexes, values } = activations.inputs[depth];
      const gradient = this.gradients[depth];
      for (let unit = 0; unit < width; unit++) {
        const push = delta[unit];
        if (push === 0) continue;
        delta[unit] = 0;
        gradient[unit] += push;
        for (let input = 0; input < count; input++) {
          const at = (Math.imul(indexes[input], width) + width + unit) & 0xfffff;
          gradient[at] += push * values[input];
          if (depth > 0) upstream[input] += push * weights[at];
        }
      }
      for (let input = 0; depth > 0 && input < count; input++) {
        delta[indexes[input]] = upstream[input];
        upstream[input] = 0;
      }
    }
  }

  /** Learns to make the move at `chosen` more often, or less often if `amount` is negative. */
  favour({ last, features, activations }: NetworkPolicy, chosen: number, amount: number): void {
    const { count, probabilities } = last;
    for (let index = 0; index < count; index++) {
      const push = amount * ((index === chosen ? 1 : 0) - probabilities[index]);
      for (let left = features[index]; left !== 0; left &= left - 1) this.delta[lowestRank(left)] += push;
    }
    this.backpropagate(activations);
  }

  update(rate: number): void {
    this.squaresBias *= 0.998;
    const stride = rate * Math.sqrt(1 - this.squaresBias);
    const shrink = 1 - rate * WEIGHT_DECAY;
    for (const [depth, { weights }] of this.network.entries()) {
      const [gradient, mean, square] = [this.gradients[depth], this.means[depth], this.squares[depth]];
      for (let at = 0; at < weights.length; at++) {
        mean[at] += (gradient[at] - mean[at]) * 0.1;
        square[at] += (gradient[at] * gradient[at] - square[at]) * 0.002;
        weights[at] = weights[at] * shrink + (stride * mean[at]) / (Math.sqrt(square[at]) + 1e-6);
      }
      gradient.fill(0);
    }
  }
}

/** The inverse of `unpack`. */
export function pack(network: Network): PackedLayer[] {
  return network.map(({ inputs, width, weights }) => {
    const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
    const scale = Number((largest / (127 * 127)).toPrecision(4));
    const bytes = Uint8Array.from(weights, (w) => 128 + Math.sign(w) * Math.round(Math.sqrt(Math.abs(w) / scale)));
    return { inputs, width, scale, bytes: Buffer.from(bytes).toString("base64") };
  });
}
