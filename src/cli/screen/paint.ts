// Colour and width of text in a terminal.
import { styleText } from "node:util";
import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

export type Ink = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

// This is where Node honours NO_COLOR.
const coloured = process.stdout.isTTY && process.stdout.hasColors();

export const paint = (text: string, ...inks: Ink[]): string =>
  coloured && text !== "" ? inks.reduce((painted, ink) => styleText(ink, painted), text) : text;

export const widthOf = (text: string): number => stringWidth(text);

/** Breaks between sentences where it can, and between words where it must. */
export function wrap(text: string, width: number): string[] {
  const rows: string[] = [];
  for (const sentence of text.split(/(?<=\.) /)) {
    if (rows.length > 0 && widthOf(`${rows.at(-1)} ${sentence}`) <= width) rows.push(`${rows.pop()} ${sentence}`);
    else if (widthOf(sentence) <= width) rows.push(sentence);
    else rows.push(...wrapAnsi(sentence, width, { hard: true }).split("\n"));
  }
  return rows;
}

export const padEnd = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));

/** Unpainted text in exactly `width` columns. */
export const fit = (text: string, width: number): string =>
  padEnd(widthOf(text) <= width ? text : `${wrapAnsi(text, width - 1, { wordWrap: false }).split("\n")[0]}…`, width);

/** Blocks of rows side by side, each as wide as its widest row. */
export function beside(blocks: readonly (readonly string[])[], gap: number): string[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map(widthOf)));
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, row) =>
    blocks.map((block, place) => padEnd(block[row] ?? "", widths[place])).join(" ".repeat(gap)),
  );
}
