// What tables and seats go by: codes and tokens.
import { secureSeed, seededDraw } from "../rules/random.ts";

/** No vowels, so that no code spells a word, and no two characters that look alike. */
const CODE_ALPHABET = "CDFHJKMNPQRTVWXY2345679";
const SHORT_LENGTH = 6;
const CODE_LENGTH = 20;

/** A code in either form. Wider than the alphabet: a code with a slip in it is a table that does not exist. */
export const CODE_PATTERN: RegExp = new RegExp(`^([A-Z0-9]{${SHORT_LENGTH}}|[A-Z0-9]{${CODE_LENGTH}})$`);

/** What `secureSeed` makes: seat tokens and shares of a deal. */
export const SECRET_PATTERN: RegExp = /^[0-9a-f]{32}$/;

/** The start of a code, for typing. No two tables share it, but it can be guessed, so it opens only a table in use. */
export const shortOf = (code: string): string => code.slice(0, SHORT_LENGTH);

export function newCode(start = ""): string {
  const draw = seededDraw(secureSeed());
  let code = start;
  while (code.length < CODE_LENGTH) code += CODE_ALPHABET[draw(CODE_ALPHABET.length)];
  return code;
}
