// The inks and the few strokes that every picture is made of. A picture is an image, so it cannot read the tokens.

export const INK = "#1b1f3b";
export const PAPER = "#fffaeb";
export const RED = "#c92f1c";
export const ORANGE = "#ee7a2b";
export const GOLD = "#f7b928";
export const STRAW = "#fbe9b7";
export const TEAL = "#12706c";
export const LIGHT_TEAL = "#2a9d92";
export const MINT = "#8fcfc0";
export const SKIN = "#f6d2a8";
export const PINK = "#f4a58a";
export const BROWN = "#a8643a";
export const GREY = "#b9bdd3";

export const svg = (viewBox: string, ...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</svg>`;

export const shape = (data: string, fill: string): string => `<path d="${data}" fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const outlined = (colour: string, width: number, ...parts: string[]): string =>
  `<g stroke="${colour}" stroke-width="${width}">${parts.join("")}</g>`;

/** With no outline, even among parts that have one. */
export const flat = (...parts: string[]): string => outlined("none", 0, ...parts);

/** A line in the outline's ink. */
export const line = (data: string): string => shape(data, "none");

export const stroke = (data: string, colour: string, width: number): string => outlined(colour, width, line(data));

export const moved = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join("")}</g>`;

/** The parts, and their reflection from right to left. */
export const mirrored = (...parts: string[]): string => parts.join("") + moved("scale(-1 1)", ...parts);

/** A star round the origin. `ragged` is the most by which a point may fall short. */
export function star(points: number, outer: number, inner: number, fill: string, ragged = 0): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const radius = index % 2 ? inner : outer - (ragged * ((index * 7) % 5)) / 4;
    const angle = (index * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return shape(`M${corners.join(" ")}Z`, fill);
}

export const spark = (x: number, y: number, size: number): string =>
  moved(
    `translate(${x} ${y}) scale(${size})`,
    flat(star(10, 22, 9, RED, 7), star(10, 15, 6, GOLD, 4), disc(0, 0, 4, PAPER)),
  );

/** A lit bomb of radius 24 round the origin. */
export const bomb = (): string =>
  moved("rotate(35)", shape("M-7-30H7v10H-7Z", INK), stroke("M0-30q0-6 5-9", INK, 3)) +
  disc(0, 0, 24, INK) +
  stroke("M-18-5A19 19 0 0 1-7-17", PAPER, 2.6) +
  spark(27, -30, 0.62);
