// Hashes of a position, by which a search knows that it has been there before. They have 53 bits, and ignore suits.
import { ALL_CARDS, SEEN_CARDS } from "./counts.ts";
import { COUNT, HIGH, handAt, LOW, type Position, stockAt, type Zone } from "./position.ts";

const hash = new Int32Array(2);

function mix(word: number): void {
  const a = Math.imul(hash[0] ^ word, 0x9e3779b1);
  const b = Math.imul(hash[1] ^ word, 0x85ebca6b);
  hash[0] = a ^ (a >>> 15);
  hash[1] = b ^ (b >>> 13);
}

/** Adding the suits of every fourth rank at once leaves each count four bits to itself. */
function packCounts(low: number, high: number, offset: number): number {
  const pairs = ((low >>> offset) & 0x11111111) + ((high >>> offset) & 0x11111111);
  return (pairs + (pairs >>> 16)) & 0xffff;
}

function mixCards(low: number, high: number): void {
  mix(packCounts(low, high, 0) | (packCounts(low, high, 1) << 16));
  mix(packCounts(low, high, 2) | (packCounts(low, high, 3) << 16));
}

function mixZone({ heaps, seenLow, seenHigh }: Position, zone: Zone, visibility: number): void {
  mixCards(heaps[zone + LOW] & (seenLow | visibility), heaps[zone + HIGH] & (seenHigh | visibility));
}

function begin({ turn, top, deckCount, pileLow, pileHigh }: Position): void {
  hash[0] = hash[1] = (deckCount * 16 + top + 1) * 4 + turn;
  mix(1 << 30);
  mixCards(pileLow, pileHigh);
}

const end = (): number => (hash[0] >>> 0) * 0x200000 + (hash[1] >>> 11);

/** Of the turn, the pile and the hands: all that matters once the deck is gone. */
export function transpositionKey(position: Position): number {
  begin(position);
  for (let seat = 0; seat < position.players; seat++) mixZone(position, handAt(seat), ALL_CARDS);
  return end();
}

/** Of what a seat can see of the table, and of `salt`. */
export function informationKey(position: Position, viewer: number, salt: number): number {
  begin(position);
  mix(salt * 4 + viewer);
  for (let seat = 0; seat < position.players; seat++) {
    const stock = position.heaps[stockAt(seat) + COUNT];
    mix(position.heaps[handAt(seat) + COUNT] * 64 + stock);
    mixZone(position, handAt(seat), seat === viewer ? ALL_CARDS : SEEN_CARDS);
    if (stock > 0) mixZone(position, stockAt(seat), SEEN_CARDS);
  }
  return end();
}
