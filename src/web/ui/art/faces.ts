// The pictures on cards. The court are pyrotechnicians: a king has dynamite, a queen a sparkler and a jack a match.
import type { Card, Suit } from "../../../rules/cards.ts";
import { pip } from "../pips.ts";
import {
  BROWN,
  bomb,
  disc,
  flat,
  GOLD,
  INK,
  line,
  mirrored,
  moved,
  ORANGE,
  outlined,
  PAPER,
  PINK,
  RED,
  SKIN,
  STRAW,
  shape,
  spark,
  star,
  stroke,
  svg,
  TEAL,
} from "./drawing.ts";

/** A card's box, with the origin in its middle. */
export const CARD_BOX = "-50 -70 100 140";

/** The upper half of a figure, from back to front. */
interface Figure {
  held: string;
  robe: string;
  hair: string;
  face: string;
  hat: string;
}

const ROBE = "M-32 0Q-33-19-10-22H10Q33-19 32 0Z";

/** Each suit has a cut of its own, and wears its pip on the sleeves. */
function robeOf(suit: Suit, cloth: string, trim: string): string {
  const cut = {
    S: mirrored(shape("M8-22L17-20 8 0H0Z", trim)),
    H: shape("M-17-20Q0-24 17-20Q15-6 0-5Q-15-6-17-20Z", trim),
    C: shape("M-11-22H11L13 0H-13Z", trim) + line("M-12-14H12M-12-8H12"),
    D: shape("M-19-20L-10-22H10L19-20 14-11 8-14 0-4-8-14-14-11Z", trim),
  }[suit];
  return shape(ROBE, cloth) + cut + flat(mirrored(shape(pip(suit, 22.5, -9, 0.38), PAPER)));
}

const DYNAMITE =
  shape("M22-45h7v33h-7Z", RED) + shape("M22-34h7v5h-7Z", PAPER) + line("M25.5-45v-6") + spark(25.5, -54, 0.36);
const SPARKLER = line("M25-12V-42") + spark(25, -47, 0.48);
const MATCH =
  shape("M24-12V-40h3V-12Z", PAPER) +
  shape("M25.5-57q10 14 0 18q-9-3 0-18Z", ORANGE) +
  flat(disc(25.5, -43.5, 2.2, GOLD));

const MOUSTACHE = "M0-30Q7-31 11-26Q4-24 0-28Z";
const CHEEKS = flat(mirrored(disc(7, -30, 2.2, PINK)));

const king = (robe: string, hair: string, beard: string, hat: string): Figure => ({
  held: DYNAMITE,
  robe,
  hair: mirrored(shape("M10-46Q19-36 16-25H8Z", hair)),
  face: shape(beard, hair) + mirrored(shape(MOUSTACHE, hair === INK ? PAPER : INK)),
  hat,
});

const queen = (robe: string, hair: string, locks: string, crown: string): Figure => ({
  held: SPARKLER,
  robe,
  hair: mirrored(shape(locks, hair)),
  face: flat(shape("M-3.5-26q3.5-2 7 0q-3.5 4-7 0Z", RED)) + CHEEKS,
  hat: mirrored(shape("M0-46Q4-39 12-38V-47Z", hair)) + crown,
});

const jack = (robe: string, hair: string, hat: string, face = ""): Figure => ({
  held: MATCH,
  robe,
  hair: mirrored(shape("M9-46Q18-38 15-27H8Z", hair)),
  face: line("M-3-25.5q4 2 7-1") + face,
  hat,
});

const joker = (left: string, right: string): Figure => {
  const half = (colour: string): string => shape("M0-44Q3-62 23-52Q13-52 12-43Z", colour) + disc(23, -50, 2.6, GOLD);
  return {
    held: "",
    robe:
      shape(ROBE, left) +
      shape("M0 0V-22H10Q33-19 32 0Z", right) +
      mirrored(shape("M0-22H11L25-14 14-14 13-6 5-12 0-5Z", PAPER), disc(25, -13, 2, GOLD), disc(13, -6, 2, GOLD)),
    hair: mirrored(disc(11.5, -35, 3, SKIN)),
    face: CHEEKS + shape("M-6.5-28Q0-26 6.5-28Q4-22 0-22Q-4-22-6.5-28Z", PAPER),
    hat:
      shape("M-6-46Q-5-56 0-59Q5-56 6-46Z", GOLD) +
      half(left) +
      moved("scale(-1 1)", half(right)) +
      shape("M-12-45H12v3.5H-12Z", GOLD) +
      spark(0, -58, 0.24),
  };
};

const figures = (): Partial<Record<Card, Figure>> => ({
  KS: king(
    robeOf("S", INK, GOLD),
    PAPER,
    "M-11-32Q0-26 11-32Q12-16 0-8Q-12-16-11-32Z",
    shape("M-12-44L-15-58-7-52 0-61 7-52 15-58 12-44Z", GOLD) + disc(0, -49, 2, RED),
  ),
  KH: king(
    robeOf("H", RED, PAPER),
    ORANGE,
    "M-11-32Q0-26 11-32Q15-13 0-13Q-15-13-11-32Z",
    shape("M-12-46Q-19-59 0-58Q19-59 12-46Z", RED) +
      shape("M-2.5-46V-60h5v14Z", GOLD) +
      shape("M-13-49H13v5H-13Z", GOLD),
  ),
  KC: king(
    robeOf("C", TEAL, GOLD),
    BROWN,
    "M-11-32Q0-26 11-32Q13-18 6-10L0-16-6-10Q-13-18-11-32Z",
    shape("M-12-44L-14-58h6v5h5v-6h6v6h5v-5h6L12-44Z", GOLD) + mirrored(disc(5, -48, 1.6, TEAL)),
  ),
  KD: king(
    robeOf("D", ORANGE, PAPER),
    INK,
    "M-11-32Q0-26 11-32L9-13H-9Z",
    shape("M-12-44L-14-55-8-50-5-57 0-51 5-57 8-50 14-55 12-44Z", GOLD) +
      mirrored(disc(14, -56, 1.8, RED), disc(5, -58, 1.8, RED)),
  ),
  QS: queen(
    robeOf("S", TEAL, PAPER),
    INK,
    "M0-50Q17-50 16-34L18-20H0Z",
    shape("M-11-46L-12-57-5-51 0-61 5-51 12-57 11-46Q0-49-11-46Z", GOLD),
  ),
  QH: queen(
    robeOf("H", TEAL, GOLD),
    RED,
    "M0-50Q18-50 16-34Q23-22 12-18H0Z",
    shape("M-11-46L-13-55-6-51H6L13-55 11-46Q0-49-11-46Z", GOLD) + shape(pip("H", 0, -55, 0.5), RED),
  ),
  QC: queen(
    robeOf("C", RED, PAPER),
    GOLD,
    "M0-50Q15-50 14-42C24-42 23-27 12-29H0Z",
    shape("M-14-44Q-17-58 0-61Q17-58 14-44Q0-51-14-44Z", TEAL) +
      flat(disc(0, -55, 2, PAPER), mirrored(disc(8, -52, 1.6, PAPER))),
  ),
  QD: queen(
    robeOf("D", INK, GOLD),
    ORANGE,
    "M0-50Q17-51 16-40Q22-35 17-30Q22-22 13-20H0Z",
    shape("M-12-46L-9-53H9L12-46Q0-49-12-46Z", GOLD) + shape(pip("D", 0, -54, 0.62), RED),
  ),
  JS: jack(
    robeOf("S", RED, PAPER),
    INK,
    shape("M-11-44L-13-57H13L11-44Z", INK) + shape("M-14-46H14v3.5H-14Z", GOLD) + disc(0, -52, 2.8, RED),
    mirrored(line("M1-28.5q4 1 6-2")),
  ),
  JH: jack(
    robeOf("H", ORANGE, PAPER),
    BROWN,
    shape("M-17-43L-3-59Q10-55 17-43Z", TEAL) + shape("M4-47Q5-60 17-60Q15-50 4-47Z", RED),
    CHEEKS,
  ),
  JC: jack(
    robeOf("C", INK, RED),
    GOLD,
    shape("M-15-43Q-18-56 2-56Q17-55 14-43Z", RED) + shape("M2-50Q5-62 18-60Q14-51 2-50Z", PAPER),
  ),
  JD: jack(
    robeOf("D", TEAL, PAPER),
    RED,
    shape("M-13-43Q-14-58 0-58Q14-58 13-43Z", GOLD) +
      stroke("M-12-48H12", INK, 2.5) +
      mirrored(disc(5.5, -48, 4.2, PAPER)),
  ),
  X1: joker(RED, GOLD),
  X2: joker(TEAL, ORANGE),
});

function drawFigure({ held, robe, hair, face, hat }: Figure): string {
  const head = shape("M-11-45H11V-32Q10-20 0-19Q-10-20-11-32Z", SKIN);
  const features = mirrored(flat(disc(5, -36, 1.4, INK)), line("M2.5-39.5l5.5-.6")) + line("M0-36l-1.5 5.5h2.5");
  const half = outlined(INK, 1.1, held, robe, hair, head, face, features, hat);
  // The panel leaves two corners clear for the indices.
  const panel = shape("M-23-63H33q3 0 3 3V22H23V63H-33q-3 0-3-3V-22h13Z", STRAW);
  const belt = shape("M-36-2.5H36v5H-36Z", INK) + disc(0, 0, 7, INK) + star(8, 6, 2.6, GOLD);
  return panel + half + moved("rotate(180)", half) + belt;
}

const drawSeven = (suit: Suit): string =>
  star(14, 42, 29, RED, 7) +
  star(14, 34, 25, PAPER, 3) +
  moved("scale(.92)", bomb()) +
  shape(pip(suit, 1, 1.5, 0.95), PAPER);

export function* drawFaces(): Generator<[card: string, svg: string]> {
  for (const [card, figure] of Object.entries(figures())) yield [card, svg(CARD_BOX, drawFigure(figure))];
  for (const suit of ["C", "D", "H", "S"] as const) yield [`7${suit}`, svg(CARD_BOX, drawSeven(suit))];
}
