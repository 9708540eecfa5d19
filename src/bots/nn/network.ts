// A multilayer perceptron. It only adds and multiplies, so every JavaScript engine gets the same answer.
import { SparseVector } from "./sparse-vector.ts";

/** A layer's width is a multiple of this: `sumRows` works out so many units at once. */
export const LANES = 8;
/** `sumRows` masks its indexes to below this. */
export const MAX_LAYER_WEIGHTS = 0x100000;

interface Layer {
  inputs: number;
  width: number;
  /** A row of biases, then a row for each input. */
  weights: Float64Array;
}

export type Network = Layer[];

/** Room for one run of a network: what went into each layer, and what came out of the last. */
export interface Activations {
  inputs: SparseVector[];
  output: Float64Array;
}

/** It is cut to the network's own shape, so no layer can outgrow it. */
export const newActivations = (network: Network): Activations => ({
  inputs: network.map(({ inputs }) => new SparseVector(inputs)),
  output: new Float64Array(Math.max(...network.map(({ width }) => width))),
});

/** Runs the network on `inputs[0]`, with a rectifier between layers, and returns `output`. */
export function forward(network: Network, { inputs, output }: Activations): Float64Array {
  for (let depth = 0; ; depth++) {
    const { width, weights } = network[depth];
    sumRows(weights, width, inputs[depth], output);
    if (depth === network.length - 1) return output;
    const next = inputs[depth + 1];
    next.clear();
    for (let unit = 0; unit < width; unit++) if (output[unit] > 0) next.set(unit, output[unit]);
  }
}

/** Nearly all of a bot's time goes here. Eight sums at once stay in registers. */
function sumRows(
  weights: Float64Array,
  width: number,
  { count, indexes, values }: SparseVector,
  sums: Float64Array,
): void {
  for (let unit = 0; unit < width; unit += 8) {
    let a = weights[unit];
    let b = weights[unit + 1];
    let c = weights[unit + 2];
    let d = weights[unit + 3];
    let e = weights[unit + 4];
    let f = weights[unit + 5];
    let g = weights[unit + 6];
    let h = weights[unit + 7];
    for (let input = 0; input < count; input++) {
      // The mask tells the compiler that the sums below cannot overflow.
      const at = (Math.imul(indexes[input], width) + width + unit) & 0xfffff;
      const value = values[input];
      a += value * weights[at];
      b += value * weights[at + 1];
      c += value * weights[at + 2];
      d += value * weights[at + 3];
      e += value * weights[at + 4];
      f += value * weights[at + 5];
      g += value * weights[at + 6];
      h += value * weights[at + 7];
    }
    sums[unit] = a;
    sums[unit + 1] = b;
    sums[unit + 2] = c;
    sums[unit + 3] = d;
    sums[unit + 4] = e;
    sums[unit + 5] = f;
    sums[unit + 6] = g;
    sums[unit + 7] = h;
  }
}
