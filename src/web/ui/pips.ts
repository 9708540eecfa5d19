// The suits and their places on a card of 100 by 140. All the pips of a card are one path, and so one DOM node.
import { type Card, type Rank, rankOf, type Suit } from "../../rules/cards.ts";

/** Centred on the origin, and made only of "x y" pairs, so that `pip` can move them. A joker's suit is a star. */
const SHAPES = {
  C: "M-4 10.5Q-1 8 -1 4.5C-4 9.5 -10 7.5 -10 2.3C-10 -1.5 -6.5 -3.5 -3.4 -2C-7 -5.5 -4.5 -10.5 0 -10.5C4.5 -10.5 7 -5.5 3.4 -2C6.5 -3.5 10 -1.5 10 2.3C10 7.5 4 9.5 1 4.5Q1 8 4 10.5Z",
  D: "M0 -11Q3.5 -5 8.5 0Q3.5 5 0 11Q-3.5 5 -8.5 0Q-3.5 -5 0 -11Z",
  H: "M0 10C-3 5 -10 1 -10 -4.5C-10 -11 -2 -11.5 0 -5.5C2 -11.5 10 -11 10 -4.5C10 1 3 5 0 10Z",
  S: "M0 -11C3 -6 9.5 -3 9.5 2.5C9.5 7.5 3 8 1 4.5Q1.5 9 4 10.5L-4 10.5Q-1.5 9 -1 4.5C-3 8 -9.5 7.5 -9.5 2.5C-9.5 -3 -3 -6 0 -11Z",
  star: "M0 -11L2.6 -3.6L10.5 -3.4L4.2 1.4L6.5 9L0 4.5L-6.5 9L-4.2 1.4L-10.5 -3.4L-2.6 -3.6Z",
};

export const suitOf = (card: Card): Suit | "star" => (rankOf(card) === "X" ? "star" : (card.at(-1) as Suit));

/** One pip as path data. A negative size turns it upside down. */
export const pip = (suit: Suit | "star", x: number, y: number, size: number): string =>
  SHAPES[suit].replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, dx, dy) => {
    return `${(x + dx * size).toFixed(1)} ${(y + dy * size).toFixed(1)}`;
  });

/** How far down the pips stand: in the two side columns, and in the middle one. */
const LAYOUTS: Partial<Record<Rank, [sides: number[], middle: number[]]>> = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[26, 55, 85, 114], [70]],
  10: [
    [26, 55, 85, 114],
    [40.5, 99.5],
  ],
};

/** By the number of pips in a side column. */
const PIP_SIZES: Record<number, number> = { 0: 1.35, 2: 1.12, 3: 1.04, 4: 0.86 };

/** The pips of a full face. A card with no layout gets one large pip, unless a picture takes its place. */
export function fullPips(card: Card, pictured: boolean): string {
  const suit = suitOf(card);
  const corners = suit === "star" ? "" : pip(suit, 13.5, 40, 0.72) + pip(suit, 86.5, 100, -0.72);
  const layout = LAYOUTS[rankOf(card)];
  if (!layout) return pictured && rankOf(card) !== "A" ? corners : corners + pip(suit, 50, 70, 1.8);
  const [sides, middle] = layout;
  const size = PIP_SIZES[sides.length];
  const column = (x: number, rows: number[]): string =>
    rows.map((y) => pip(suit, x, y, y > 70 ? -size : size)).join("");
  return corners + column(36, sides) + column(50, middle) + column(64, sides);
}

/** The pips of a large-index face: one under the index, and a large one unless a picture takes its place. */
export function largeIndexPips(card: Card, pictured: boolean): string {
  const suit = suitOf(card);
  return (suit === "star" ? "" : pip(suit, 20, 64, 1.15)) + (pictured ? "" : pip(suit, 61, 104, 2.4));
}
