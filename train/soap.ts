// SOAP (Vyas and others, 2024): Adam along the principal axes of a layer's gradients, and not weight by weight.
// The features overlap a great deal, and Adam alone is slow to learn what sets them apart.
import type { Kernel } from "../src/bots/nn/kernel.ts";
import { paddedWidth } from "../src/bots/nn/network.ts";
import { Matrix } from "./matrix.ts";

const SQUARES_DECAY = 0.99;
const SPREAD_DECAY = 0.97;
/** Steps between two looks at the gradients' spread, and two turns of the axes towards it. */
const LOOK_EVERY = 4;
const TURN_EVERY = 256;
/** This share of the mean spread is added on every axis, so that one which no gradient has used stays where it is. */
const DAMPING = 1e-3;

/** The principal axes of the columns of the matrices that it is shown. */
class Axes {
  /** An axis in each row. */
  readonly basis: Matrix;
  readonly spread: Matrix;
  private readonly scratch: Matrix;

  constructor(kernel: Kernel, size: number) {
    [this.basis, this.spread, this.scratch] = [0, 1, 2].map(() => new Matrix(kernel, size, size));
    for (let axis = 0; axis < size; axis++) this.basis.values[axis * (size + 1)] = 1;
  }

  look(sample: Matrix): void {
    this.spread.blend(SPREAD_DECAY, this.scratch.multiply(sample, sample, true), 1);
  }

  /** One round of power iteration. */
  turn(): void {
    const { basis, spread, scratch } = this;
    let trace = 1e-12;
    for (let axis = 0; axis < basis.rows; axis++) trace += spread.values[axis * (basis.rows + 1)];
    basis.blend(DAMPING, scratch.multiply(basis, spread), basis.rows / trace);
    basis.orthonormalize();
  }
}

/** The optimizer of one layer. */
export class Soap {
  /** All that it has learned, for a checkpoint. */
  readonly state: Float32Array[];
  private readonly kernel: Kernel;
  private readonly inputs: Axes;
  private readonly units: Axes;
  private readonly unitColumns: Matrix;
  /** Adam's gradients, means and squares, which follow one another in memory. */
  private readonly adam: Matrix[];
  private readonly change: Matrix;
  private readonly halfTurned: Matrix;
  private readonly flipped: Matrix;

  constructor(kernel: Kernel, inputs: number, width: number) {
    const rows = paddedWidth(inputs + 1);
    const layer = (): Matrix => new Matrix(kernel, rows, width);
    this.kernel = kernel;
    this.inputs = new Axes(kernel, rows);
    this.units = new Axes(kernel, width);
    this.unitColumns = new Matrix(kernel, width, width);
    this.adam = [layer(), layer(), layer()];
    this.change = layer();
    this.halfTurned = layer();
    this.flipped = new Matrix(kernel, width, rows);
    const axes = [this.inputs, this.units].flatMap(({ basis, spread }) => [basis, spread]);
    this.state = [...axes, ...this.adam].map(({ values }) => values);
  }

  /** Moves `weights` by `gradients`, and leaves those zero. Steps count from 1. */
  update(weights: Float32Array, gradients: Float32Array, step: number, rate: number, shrink: number): void {
    const { inputs, units, change, halfTurned } = this;
    const [turned] = this.adam;
    change.values.fill(0).set(gradients);
    gradients.fill(0);
    if (step % LOOK_EVERY === 0) {
      units.look(change);
      inputs.look(this.flipped.transpose(change));
    }
    // The axes have furthest to turn at first.
    if (step % TURN_EVERY === 0 || (step >= 2 * LOOK_EVERY && (step & (step - 1)) === 0)) {
      inputs.turn();
      units.turn();
    }
    turned.multiply(halfTurned.multiply(inputs.basis, change), this.unitColumns.transpose(units.basis));
    const stride = rate * Math.sqrt(1 - SQUARES_DECAY ** step);
    const { byteOffset, byteLength } = change.values;
    this.kernel.routines.adam(byteOffset, turned.values.byteOffset, byteLength, stride, SQUARES_DECAY);
    const { values } = change.multiply(halfTurned.multiply(inputs.basis, change, true), units.basis);
    for (let index = 0; index < weights.length; index++) weights[index] = shrink * weights[index] + values[index];
  }
}
