// Players' names: as they were typed, but never able to break a line or to pass for someone or something else.
import { players } from "../text/en/shared/setup.ts";
import { lookOf } from "./look-alikes.ts";

/** In code points. */
export const MAX_NAME_LENGTH = 20;

/** Words that stand where a name does, as in "You lay" and "Nobody wins", in every language of the page. */
const RESERVED = ["You", "Nobody", "Вы"];

/** The empty Braille cell is a symbol to Unicode, but shows as little as the rest. */
const VISIBLE = String.raw`(?![\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800])`;
const MARK = String.raw`(?:${VISIBLE}\p{M})`;
const EMOJI = String.raw`\p{Extended_Pictographic}[\ufe0e\ufe0f]?\p{Emoji_Modifier}?`;
/** What chooses the shape of a letter in Persian, the Indic scripts, Mongolian and Japanese. */
const SHAPER = String.raw`\p{Variation_Selector}?[\u200c\u200d\u180e]?`;

/** One character as a reader sees it. Invisible code points count only where they spell it, and marks cannot tower. */
const CHARACTER = new RegExp(
  [
    String.raw`🏴[\u{e0030}-\u{e007a}]{3,6}\u{e007f}`,
    String.raw`\p{Regional_Indicator}{2}`,
    String.raw`[\d#*]\ufe0f?\u20e3`,
    String.raw`${EMOJI}(?:\u200d${EMOJI}){0,3}`,
    String.raw`${VISIBLE}\p{Lo}(?:${SHAPER}${MARK}){0,6}${SHAPER}`,
    String.raw`${VISIBLE}[^\p{M} ]${MARK}{0,3}`,
    " ",
  ].join("|"),
  "gu",
);

/** The whole characters of a text that fit in `room` code points, on one line. */
export function tidyLine(text: string, room: number): string {
  let line = "";
  let length = 0;
  for (const [character] of text
    .normalize()
    .replace(/\p{White_Space}+/gu, " ")
    .matchAll(CHARACTER)) {
    if (character === " " && (line === "" || line.endsWith(" "))) continue;
    length += [...character].length;
    if (length > room) break;
    line += character;
  }
  line = line.trimEnd();
  // Dropping a code point can make one character of its neighbours.
  return line === text ? line : tidyLine(line, room);
}

/** A name as one tidy line, with nothing in it that could hide, steer a terminal or flip the text around it. */
export const cleanName = (typed: string): string => tidyLine(typed, MAX_NAME_LENGTH);

/** Whether something shows of a line, and `tidyLine` need not cut it short. */
export const lineFits = (typed: string, room: number): boolean =>
  tidyLine(typed, room) !== "" && tidyLine(typed, room) === tidyLine(typed, 2 * room);

export const nameFits = (typed: string): boolean => lineFits(typed, MAX_NAME_LENGTH);

export const caseless = (name: string): string => name.normalize("NFKC").toLowerCase();
const alike = (a: string, b: string): boolean => caseless(a) === caseless(b) || lookOf(a) === lookOf(b);

/** Punctuation and spaces are no disguise: "(you)" and "Y o u" read as the word too. */
const wordIn = (name: string): string => lookOf(name).replace(/[\p{P}\p{Z}]/gu, "");
const reservedWords = new Set(RESERVED.map(wordIn));

/** The name, with a number after it if it would pass for one that is taken, or for a word such as "You". */
export function distinctName(name: string, taken: readonly string[]): string {
  const passes = (text: string): boolean => reservedWords.has(wordIn(text)) || taken.some((each) => alike(each, text));
  let candidate = name;
  for (let number = 2; passes(candidate); number++) {
    candidate = `${tidyLine(name, MAX_NAME_LENGTH - ` ${number}`.length)} ${number}`;
  }
  return candidate;
}

export const distinctNames = (names: readonly string[]): string[] =>
  names.reduce<string[]>((taken, name) => taken.concat(distinctName(name, taken)), []);

/** Names from a record, a link or a server, fit to show. Those that are fit already stay as they are. */
export const namesToShow = (names: readonly string[], unnamed: (seat: number) => string): string[] =>
  distinctNames(names.map((name, seat) => cleanName(name) || unnamed(seat)));

/** The names that bots are stored under. A screen shows them in its own language. */
export const BOT_NAMES: readonly string[] = players.botNames;
