export const RANKS = Object.freeze(["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"] as const);
export const SUITS = ["C", "D", "H", "S"] as const;

/** `X` is the rank of the two jokers. */
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Exclude<Rank, "X">}${Suit}` | "X1" | "X2";

/**
 * A card as the core holds it: suit × 16 + rank. A set of cards is then two 30-bit words
 * (clubs and diamonds, hearts and spades), and folding the suits together gives the ranks held.
 */
export type CardId = number;

export const SEVEN: number = RANKS.indexOf("7");
/** The ranks below the seven, one bit a rank. */
export const LOWS: number = (1 << SEVEN) - 1;
const JOKER = RANKS.indexOf("X");

const cardsById: Card[] = [];
const pack = new Set<unknown>();
/** A card's first character gives its rank and its last its suit, several times sooner than a Map finds its name. */
const ranksByFirst = new Uint8Array(128);
const suitsByLast = new Uint8Array(128);
for (const [rank, name] of RANKS.entries()) {
  const cards = rank === JOKER ? ["X1", "X2"] : SUITS.map((suit) => name + suit);
  for (const [suit, card] of cards.entries()) {
    cardsById[suit * 16 + rank] = card as Card;
    pack.add(card);
    ranksByFirst[card.charCodeAt(0)] = rank;
    suitsByLast[card.charCodeAt(card.length - 1)] = suit;
  }
}

export const isCard = (value: unknown): value is Card => pack.has(value);
export const cardId = (card: Card): CardId =>
  suitsByLast[card.charCodeAt(card.length - 1)] * 16 + ranksByFirst[card.charCodeAt(0)];
export const cardName = (id: CardId): Card => cardsById[id];
export const rankOfId = (id: CardId): number => id & 15;
export const rankOf = (card: Card): Rank => RANKS[rankOfId(cardId(card))];

/** The unshuffled pack, lowest rank first. Seeded deals depend on this order. */
export function fullPack(jokers: boolean): Card[] {
  return ([...pack] as Card[]).slice(0, jokers ? 54 : 52);
}

/** The ranks in a set of cards, one bit a rank. */
export function ranksIn(low: number, high: number): number {
  const both = low | high;
  return (both | (both >>> 16)) & 0x3fff;
}

export const lowestRank = (ranks: number): number => 31 - Math.clz32(ranks & -ranks);

/** The cards of a set by name, lowest rank first. `ranks` narrows them. */
export function cardsIn(low: number, high: number, ranks: number = ranksIn(low, high)): Card[] {
  const cards: Card[] = [];
  for (let left = ranks; left !== 0; left &= left - 1) {
    const rank = lowestRank(left);
    if ((low >>> rank) & 1) cards.push(cardsById[rank]);
    if ((low >>> rank) & 0x10000) cards.push(cardsById[rank + 16]);
    if ((high >>> rank) & 1) cards.push(cardsById[rank + 32]);
    if ((high >>> rank) & 0x10000) cards.push(cardsById[rank + 48]);
  }
  return cards;
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
