import { renderUnicode, renderUnicodeCompact } from "uqr";
import { localeIsUtf8 } from "../language/locale.ts";
import { coloured } from "./paint.ts";

// Themes redefine the first 16 colours, so black and white come from the fixed part of the 256-colour palette.
const BLACK_INK = "\x1b[38;5;16m";
const BLACK_PAPER = "\x1b[48;5;16m";
const WHITE_PAPER = "\x1b[48;5;231m";
const RESET = "\x1b[0m";
const border = 2;

/** The rows of a QR code, dark on light whatever the terminal's own colours. Empty if the terminal cannot show one. */
export function drawQrCode(text: string): string[] {
  const utf8 = localeIsUtf8(process.env);
  // uqr draws the light squares as blocks, which suits a dark background: the best guess where colours cannot be set.
  if (!coloured) return utf8 ? renderUnicodeCompact(text, { border }).split("\n") : [];
  const drawing = utf8
    ? renderUnicodeCompact(text, { border, invert: true })
    : renderUnicode(text, { border, blackChar: `${BLACK_PAPER}  `, whiteChar: `${WHITE_PAPER}  ` });
  return drawing.split("\n").map((row) => BLACK_INK + WHITE_PAPER + row + RESET);
}
