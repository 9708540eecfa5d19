/** The values that enter a layer. Most are zero, and only the others are listed. */
export class SparseVector {
  count = 0;
  /** How many inputs have been written, zeros included. */
  size = 0;
  // Without `declare` these would first be set to undefined, and the engine would check their type at every use.
  declare readonly indexes: Int32Array;
  declare readonly values: Float32Array;

  constructor(indexes: Int32Array, values: Float32Array) {
    this.indexes = indexes;
    this.values = values;
  }

  clear(): void {
    this.count = this.size = 0;
  }

  set(index: number, value: number): void {
    this.indexes[this.count] = index;
    this.values[this.count++] = value;
  }

  /** Writes the next input. */
  scalar(value: number): void {
    if (value !== 0) this.set(this.size, value);
    this.size++;
  }

  /** Writes a group of inputs of which one is on. The first choice needs none: it is all of them off. */
  oneHot(choice: number, choices: number): void {
    if (choice > 0) this.set(this.size + Math.min(choice, choices - 1) - 1, 1);
    this.size += choices - 1;
  }
}

/** The choice that a count falls in. The last serves for all larger counts. */
export const bucket = (buckets: number[], count: number): number => buckets[Math.min(count, buckets.length - 1)];
