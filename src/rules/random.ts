// Randomness from a seed. SHA-256 in counter mode with rejection sampling is unbiased, is short enough for anyone to
// verify, and spares the page a cipher.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** 128 bits from the system's secure generator, in hex. */
export const secureSeed = (): string => bytesToHex(randomBytes(16));

/** SHA-256 of a text, in hex. */
export const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/**
 * Unbiased whole numbers below a bound of at most 256, read from the bytes of
 * SHA-256("0:" + seed), SHA-256("1:" + seed) and so on. Seeded deals depend on every detail here.
 */
export function seededDraw(seed: string): (bound: number) => number {
  let block: Uint8Array = new Uint8Array(0);
  let blocks = 0;
  let used = 0;
  return (bound) => {
    for (;;) {
      if (used === block.length) {
        block = sha256(utf8ToBytes(`${blocks++}:${seed}`));
        used = 0;
      }
      const byte = block[used++];
      // Bytes past the last whole multiple of the bound would favour small results.
      if (byte < 256 - (256 % bound)) return byte % bound;
    }
  };
}

/** Fisher–Yates, in place. */
export function shuffle<Item>(items: Item[], draw: (bound: number) => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = draw(last + 1);
    const item = items[last];
    items[last] = items[chosen];
    items[chosen] = item;
  }
  return items;
}

/** A seed for a bot, which reveals nothing of the text that it comes from. */
export const derivedSeed = (text: string): string => hashText(text).slice(0, 32);
