// What tables, seats, players and clubs go by: codes, tokens and ids.
import { hashText, secureSeed, seededDraw } from "../rules/random.ts";

/** No vowels, so that no code spells a word, and no two characters that look alike. */
const CODE_ALPHABET = "CDFHJKMNPQRTVWXY2345679";
const SHORT_LENGTH = 6;
const CODE_LENGTH = 20;

/** A code in either form. Wider than the alphabet: a code with a slip in it is a table that does not exist. */
export const CODE_PATTERN: RegExp = new RegExp(`^([A-Z0-9]{${SHORT_LENGTH}}|[A-Z0-9]{${CODE_LENGTH}})$`);

/** What `secureSeed` makes: seat tokens, players' keys and shares of a deal. */
export const SECRET_PATTERN: RegExp = /^[0-9a-f]{32}$/;

/** The start of a code, for typing. No two tables share it, but it can be guessed, so it opens only a table in use. */
export const shortOf = (code: string): string => code.slice(0, SHORT_LENGTH);

/** Characters drawn by lot, for people to read and type. */
export const randomCode = (length: number): string => codeFrom(secureSeed(), length);

function codeFrom(seed: string, length: number): string {
  const draw = seededDraw(seed);
  return Array.from({ length }, () => CODE_ALPHABET[draw(CODE_ALPHABET.length)]).join("");
}

export const newCode = (start = ""): string => start + randomCode(CODE_LENGTH - start.length);

/** Too long to guess, and short enough to type from a big screen. */
const CLUB_CODE_LENGTH = 12;
export const OPEN_CLUB_CODE = "OPEN";
export const CLUB_CODE_PATTERN: RegExp = new RegExp(`^(${OPEN_CLUB_CODE}|[A-Z0-9]{${CLUB_CODE_LENGTH}})$`);

/**
 * A club's code ends in a checksum of its start and the club's id. A restored backup may not have the code, and the
 * checksum then shows which of a member's clubs it was made for. It lets nobody join.
 */
const CHECKSUM_LENGTH = 3;

const withChecksum = (start: string, clubId: string): string =>
  start + codeFrom(hashText(`${clubId}/${start}`), CHECKSUM_LENGTH);

export const newClubCode = (clubId: string): string =>
  withChecksum(randomCode(CLUB_CODE_LENGTH - CHECKSUM_LENGTH), clubId);

export const wasMadeForClub = (code: string, clubId: string): boolean =>
  code === withChecksum(code.slice(0, -CHECKSUM_LENGTH), clubId);

/** The public name of a player, a device or a club. */
export const ID_PATTERN: RegExp = /^[0-9a-f]{16}$/;

export const newId = (): string => secureSeed().slice(0, 16);
