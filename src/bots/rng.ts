import { hashText } from "../rules/random.ts";

/** A fast seeded generator (xorshift128) for search. Deals never use it. */
export class Rng {
  private readonly state = new Int32Array(4);

  /** One without a seed is only good to copy another into. */
  constructor(seed?: string) {
    if (seed === undefined) return;
    const hex = hashText(seed);
    for (let word = 0; word < 4; word++) this.state[word] = Number.parseInt(hex.slice(word * 8, word * 8 + 8), 16);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const { state } = this;
    const mixed = state[0] ^ (state[0] << 11);
    state[0] = state[1];
    state[1] = state[2];
    state[2] = state[3];
    state[3] ^= (state[3] >>> 19) ^ mixed ^ (mixed >>> 8);
    return (state[3] >>> 2) / 0x40000000;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** Moves to an unrelated part of the sequence, away from the numbers that its copies have used. */
  jump(): void {
    const { state } = this;
    for (let word = 0; word < 4; word++) state[word] = Math.imul(state[word] ^ (state[word] >>> 16), 0x85ebca6b) + 1;
  }

  /** Takes over another generator's state, to roll the same numbers as it will. */
  copyFrom({ state }: Rng): void {
    for (let word = 0; word < 4; word++) this.state[word] = state[word];
  }
}

/** The index that a roll from 0 to 1 lands on, among `count` shares that sum to 1. */
export function sampleIndex(shares: ArrayLike<number>, count: number, roll: number): number {
  let index = 0;
  for (let left = roll - shares[0]; left >= 0 && index < count - 1; ) left -= shares[++index];
  return index;
}
