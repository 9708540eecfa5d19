import { createHash } from "node:crypto";

/** All the chance in a run, the product's own included, drawn from one seed. Returns it with the way to undo that. */
export function seedChance(seed) {
  let block = Buffer.alloc(0);
  let blocks = 0;
  function random() {
    if (block.length === 0) block = createHash("sha512").update(`${seed}/${blocks++}`).digest();
    const drawn = block.readUInt32BE() / 2 ** 32;
    block = block.subarray(4);
    return drawn;
  }
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const real = Math.random;
  Math.random = random;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) bytes[index] = between(0, 255);
    return bytes;
  };
  return {
    between,
    chance: (odds) => random() < odds,
    pick: (items) => items[between(0, items.length - 1)],
    restore() {
      Math.random = real;
      delete crypto.getRandomValues;
    },
  };
}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
