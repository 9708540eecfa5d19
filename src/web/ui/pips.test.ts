import { expect, test } from "vitest";
import { fullPack, rankOf } from "../../rules/cards.ts";
import { drawPictures } from "./art/art.ts";
import { fullPips } from "./pips.ts";

const pictures = new Map(drawPictures());
const isPictured = (card) => /^[7JQKX]/.test(card);

test("a number card has as many pips as its rank, and one under each index", () => {
  for (const card of fullPack(false).filter((card) => !isPictured(card))) {
    expect(fullPips(card, false).match(/M/g), card).toHaveLength((Number(rankOf(card)) || 1) + 2);
  }
});

test("each seven, court card and joker has a picture of its own", () => {
  const faces = fullPack(true).filter((card) => pictures.has(card));
  expect(faces).toEqual(fullPack(true).filter(isPictured));
  expect(new Set(faces.map((card) => pictures.get(card))).size).toBe(18);
});
