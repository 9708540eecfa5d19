// Matrices in the kernel's memory, row by row. Both sides are multiples of 8.
import type { Kernel } from "../src/bots/nn/kernel.ts";

export class Matrix {
  readonly rows: number;
  readonly width: number;
  readonly values: Float32Array;
  private readonly kernel: Kernel;

  constructor(kernel: Kernel, rows: number, width: number) {
    this.kernel = kernel;
    this.rows = rows;
    this.width = width;
    this.values = kernel.allocate(rows * width);
  }

  /** Becomes `left` × `right`, or the same with `left` transposed. */
  multiply(left: Matrix, right: Matrix, transposed = false): this {
    const [down, across] = transposed ? [4, left.width * 4] : [left.width * 4, 4];
    const [product, from, by] = [this, left, right].map(({ values }) => values.byteOffset);
    this.kernel.routines.multiply(product, from, down, across, by, this.rows, right.rows, this.width);
    return this;
  }

  /** Becomes the transpose of another. */
  transpose({ values: from }: Matrix): this {
    const { values, rows, width } = this;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < width; column++) values[row * width + column] = from[column * rows + row];
    }
    return this;
  }

  /** Becomes `kept` of itself, and `added` of another. */
  blend(kept: number, { values: from }: Matrix, added: number): void {
    const { values } = this;
    for (let index = 0; index < values.length; index++) values[index] = kept * values[index] + added * from[index];
  }

  /** Gram–Schmidt: each row loses what it shares with those above it, and gets a length of 1. */
  orthonormalize(): void {
    const { values, rows, width } = this;
    const exact = Float64Array.from(values);
    for (let row = 0; row < rows * width; row += width) {
      for (let above = 0; above <= row; above += width) {
        let shared = 0;
        for (let at = 0; at < width; at++) shared += exact[row + at] * exact[above + at];
        const share = above === row ? 1 - 1 / Math.sqrt(shared) : shared;
        for (let at = 0; at < width; at++) exact[row + at] -= share * exact[above + at];
      }
    }
    values.set(exact);
  }
}
