// Colour and width of text in a terminal.
import { styleText } from "node:util";
import stringWidth from "fast-string-width";
import { localeIsUtf8 } from "../language/locale.ts";

export type Ink = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

// This is where Node honours NO_COLOR.
export const coloured: boolean = process.stdout.isTTY && process.stdout.hasColors();

/** The output is a terminal that can show boxes and suit signs. Anything else gets the plain text that a pipe does. */
export const canDraw = (): boolean => process.stdout.isTTY && localeIsUtf8(process.env);

export const paint = (text: string, ...inks: Ink[]): string =>
  coloured && text !== "" ? inks.reduce((painted, ink) => styleText(ink, painted), text) : text;

export const widthOf = (text: string): number => stringWidth(text);

/** As much of the start of a text as fits. */
function head(text: string, width: number): string {
  const letters = [...text].slice(0, width * 2);
  while (widthOf(letters.join("")) > width) letters.pop();
  return letters.join("");
}

/** Unpainted text in rows. It breaks between sentences where it can, or else between words. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const index = head(text, width).length;
  const sentenceEnd = text.lastIndexOf(". ", index - 1) + 1;
  const wordEnd = text.lastIndexOf(" ", index);
  const end = sentenceEnd > index / 3 ? sentenceEnd : wordEnd > 0 ? wordEnd : index;
  return [text.slice(0, end), ...wrap(text.slice(end).trimStart(), width)];
}

export const padEnd = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));

/** Unpainted text in exactly `width` columns. */
export const fit = (text: string, width: number): string =>
  padEnd(widthOf(text) <= width ? text : `${head(text, width - 1)}…`, width);

/** Blocks of rows side by side, each as wide as its widest row. */
export function beside(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map(widthOf)));
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, row) =>
    blocks.map((block, place) => padEnd(block[row] ?? "", widths[place])).join(" ".repeat(gap)),
  );
}
