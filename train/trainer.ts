import type { Kernel } from "../src/bots/nn/kernel.ts";
import type { PackedLayer } from "../src/bots/nn/load.ts";
import { type Activations, Network, paddedWidth } from "../src/bots/nn/network.ts";
import type { NetworkPolicy } from "../src/bots/nn/policy.ts";
import type { Shape } from "../src/bots/nn/signature.ts";
import type { Rng } from "../src/bots/rng.ts";
import { lowestRank } from "../src/rules/cards.ts";
import { Soap } from "./soap.ts";

const WEIGHT_DECAY = 0.02;

/** A network in training: gradients add up over a batch, and `update` applies them. */
export class Trainer {
  readonly network: Network;
  /** Set this to the direction in which each output should move, then call `backpropagate`. */
  readonly delta: Float32Array;
  /** All that it has learned, for a checkpoint. */
  readonly state: Float32Array[];
  private readonly addresses: Record<"weights" | "gradients" | "delta" | "spare", number>;
  /** Laid out as the weights are. */
  private readonly gradients: Network;
  private readonly optimizers: Soap[];
  private readonly steps = Float32Array.of(0);

  constructor(kernel: Kernel, { inputs, outputs }: Shape, hiddenWidths: number[], rng: Rng) {
    const widths = [...hiddenWidths, outputs].map(paddedWidth);
    this.network = new Network(kernel, [inputs, ...widths]);
    const { layers, weights } = this.network;
    for (const [depth, layer] of layers.entries()) {
      const range = depth === layers.length - 1 ? 0.03 : depth === 0 ? 0.08 : Math.sqrt(3 / layer.inputs);
      layer.weights.set(
        layer.weights.map((_, index) => (index < layer.width ? 0.1 : (rng.fraction() * 2 - 1) * range)),
      );
    }
    this.gradients = new Network(kernel, [inputs, ...widths]);
    this.optimizers = layers.map((layer) => new Soap(kernel, layer.inputs, layer.width));
    this.delta = kernel.allocate(Math.max(...widths));
    this.state = [weights, this.gradients.weights, this.steps, ...this.optimizers.flatMap(({ state }) => state)];
    this.addresses = {
      weights: weights.byteOffset,
      gradients: this.gradients.weights.byteOffset,
      delta: this.delta.byteOffset,
      spare: kernel.allocate(this.delta.length).byteOffset,
    };
  }

  /** Backpropagates `delta` through one run of the network, and leaves it zero. */
  backpropagate({ address }: Activations): void {
    const { kernel, shapeAddress } = this.network;
    const { weights, gradients, delta, spare } = this.addresses;
    kernel.routines.backward(shapeAddress, weights, address, gradients, delta, spare);
  }

  /** Learns to move the logit of each action of a policy's last call, in the direction that `pushes` has for it. */
  push({ last, features, activations }: NetworkPolicy, pushes: Float64Array): void {
    for (let index = 0; index < last.count; index++) {
      const push = pushes[index];
      this.delta[features.kinds[index]] += push;
      for (let left = features.traits[index]; left !== 0; left &= left - 1) this.delta[lowestRank(left)] += push;
    }
    this.backpropagate(activations);
  }

  update(rate: number): void {
    const step = ++this.steps[0];
    for (const [depth, { weights }] of this.network.layers.entries()) {
      this.optimizers[depth].update(weights, this.gradients.layers[depth].weights, step, rate, 1 - rate * WEIGHT_DECAY);
    }
  }
}

/** The inverse of `unpack`. */
export function pack(network: Network): PackedLayer[] {
  return network.layers.map(({ inputs, width, weights }) => {
    const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
    const scale = Number((largest / (127 * 127)).toPrecision(4));
    const bytes = Uint8Array.from(weights, (w) => 128 + Math.sign(w) * Math.round(Math.sqrt(Math.abs(w) / scale)));
    return { inputs, width, scale, bytes: Buffer.from(bytes).toString("base64") };
  });
}
