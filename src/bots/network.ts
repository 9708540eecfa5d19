// A small neural network. It only adds and multiplies, so every JavaScript engine gets the same answer.

/** The values that enter a layer. Most are zero, and only the others are listed. */
export class Signals {
  count = 0;
  /** How many inputs have been written, zeros included. */
  size = 0;
  readonly indexes: Int32Array = new Int32Array(160);
  readonly values: Float64Array = new Float64Array(160);

  clear(): void {
    this.count = this.size = 0;
  }

  set(index: number, value: number): void {
    this.indexes[this.count] = index;
    this.values[this.count++] = value;
  }

  /** Writes the next input. */
  amount(value: number): void {
    if (value !== 0) this.set(this.size, value);
    this.size++;
  }

  /** Writes a group of inputs of which one is on. The first choice needs none: it is all of them off. */
  oneOf(choice: number, choices: number): void {
    if (choice > 0) this.set(this.size + Math.min(choice, choices - 1) - 1, 1);
    this.size += choices - 1;
  }
}

interface Layer {
  /** A multiple of 8. */
  width: number;
  /** A row of biases, then a row for each input. */
  weights: Float64Array;
}

export const MAX_WIDTH = 72;

export type Network = Layer[];

/** Room for one run of a network: what went into each layer, and what came out of the last. */
export interface Pass {
  signals: Signals[];
  output: Float64Array;
}

export const newPass = (): Pass => ({
  signals: [new Signals(), new Signals(), new Signals()],
  output: new Float64Array(MAX_WIDTH),
});

/** Runs the network on `pass.signals[0]`, with a rectifier between layers. */
export function forward(network: Network, { signals, output }: Pass): void {
  for (let depth = 0; ; depth++) {
    const { width, weights } = network[depth];
    sumRows(weights, width, signals[depth], output);
    if (depth === network.length - 1) return;
    const next = signals[depth + 1];
    next.clear();
    for (let unit = 0; unit < width; unit++) if (output[unit] > 0) next.set(unit, output[unit]);
  }
}

/** Nearly all of a bot's time goes here. Eight sums at once stay in registers. */
function sumRows(weights: Float64Array, width: number, { count, indexes, values }: Signals, sums: Float64Array): void {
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

/** Close to e^x. Engines round `Math.exp` differently, which could change a move. */
export function exponential(x: number): number {
  let power = 1 + Math.abs(x) / 256;
  for (let squarings = 0; squarings < 8; squarings++) power *= power;
  return x > 0 ? power : 1 / power;
}

/** Turns the first `count` scores into shares that sum to 1, in place. */
export function softmax(scores: Float64Array, count: number): void {
  let best = scores[0];
  for (let index = 1; index < count; index++) if (scores[index] > best) best = scores[index];
  let total = 0;
  for (let index = 0; index < count; index++) {
    scores[index] = exponential(scores[index] - best);
    total += scores[index];
  }
  for (let index = 0; index < count; index++) scores[index] /= total;
}

/** A layer as stored: one signed byte a weight, in base 64. Squaring the byte keeps small weights exact. */
export interface PackedLayer {
  width: number;
  scale: number;
  bytes: string;
}

export function unpack(layers: readonly PackedLayer[]): Network {
  return layers.map(({ width, scale, bytes }) => {
    const text = atob(bytes);
    const weights = new Float64Array(text.length);
    for (let index = 0; index < text.length; index++) {
      const byte = text.charCodeAt(index) - 128;
      weights[index] = scale * byte * Math.abs(byte);
    }
    return { width, weights };
  });
}
