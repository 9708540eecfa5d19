import {
  disc,
  GOLD,
  INK,
  LIGHT_TEAL,
  moved,
  ORANGE,
  outlined,
  PAPER,
  RED,
  shape,
  spark,
  star,
  svg,
} from "./drawing.ts";
import { CARD_BOX } from "./faces.ts";

const SQUARE = "-50 -50 100 100";

function firework(colour: string): string {
  const ray = shape("M0-9L2.4-37Q0-42-2.4-37Z", colour) + disc(0, -47, 1.8, colour);
  const glint = moved("rotate(15)", shape("M0-20L1.2-30H-1.2Z", GOLD), disc(0, -37, 2, GOLD));
  const rays = Array.from({ length: 12 }, (_, index) => moved(`rotate(${index * 30})`, ray, glint));
  return svg(SQUARE, ...rays, disc(0, 0, 3.5, GOLD));
}

const ORNAMENTS = {
  /** Behind an ace's pip. */
  sun: () => svg(CARD_BOX, star(20, 35, 28.5, GOLD), disc(0, 0, 25.5, PAPER)),
  spark: () => svg(SQUARE, spark(0, 0, 2.25)),
  sunburst: () => svg(SQUARE, outlined(INK, 0.75, star(20, 49, 40, GOLD, 4)), star(20, 43.5, 36, INK, 4)),
  blast: () =>
    svg(
      SQUARE,
      outlined(INK, 0.7, star(15, 49, 27, RED, 12)),
      moved("rotate(4)", star(14, 39, 23.5, ORANGE, 8)),
      moved("rotate(9)", star(13, 33, 21.5, GOLD, 5)),
      star(13, 26.5, 19, PAPER, 3),
    ),
  "firework-red": () => firework(RED),
  "firework-teal": () => firework(LIGHT_TEAL),
  "firework-gold": () => firework(GOLD),
};

export type Ornament = keyof typeof ORNAMENTS;

export function* drawOrnaments(): Generator<[ornament: string, svg: string]> {
  for (const [name, draw] of Object.entries(ORNAMENTS)) yield [name, draw()];
}
