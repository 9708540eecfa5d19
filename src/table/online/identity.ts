// What tables and people go by: codes, seat tokens and names.
import { secureSeed, seededDraw } from "../../rules/random.ts";
import { cleanName, MAX_NAME_LENGTH } from "../names.ts";
import { refusal } from "./errors.ts";

/** No vowels, so that no code spells a word, and no two characters that look alike. */
const CODE_ALPHABET = "CDFHJKMNPQRTVWXY2345679";
const CODE_LENGTH = 6;

/** Wider than the alphabet: a code with a slip in it is a table that does not exist. */
export const CODE_PATTERN: RegExp = new RegExp(`^[A-Z0-9]{${CODE_LENGTH}}$`);

/** What `secureSeed` makes: seat tokens and shares of a deal. */
export const SECRET_PATTERN: RegExp = /^[0-9a-f]{32}$/;

export function newCode(): string {
  const draw = seededDraw(secureSeed());
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[draw(CODE_ALPHABET.length)]).join("");
}

/** A typed name as the table will show it. One that is blank or too long is refused. */
export function checkName(typed: string): string {
  const line = typeof typed === "string" ? typed.normalize().trim().replace(/\s+/g, " ") : "";
  const name = cleanName(line);
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) || [...line].length > MAX_NAME_LENGTH) {
    throw refusal("bad-name");
  }
  return name;
}
