// Arithmetic that gives the same answer in every JavaScript engine.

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
