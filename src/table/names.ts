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

/** Whether `tidyLine` would cut a line short. */
export const isTooLong = (typed: string, room: number): boolean => tidyLine(typed, room) !== tidyLine(typed, 2 * room);

/** Whether something shows of a line, and all of it fits. */
export const lineFits = (typed: string, room: number): boolean =>
  tidyLine(typed, room) !== "" && !isTooLong(typed, room);

export const nameFits = (typed: string): boolean => lineFits(typed, MAX_NAME_LENGTH);

export const caseless = (name: string): string => name.normalize("NFKC").toLowerCase();

/** Punctuation and spaces are no disguise: "(you)" and "Y o u" read as the word too. */
const wordIn = (name: string): string => lookOf(name).replace(/[\p{P}\p{Z}]/gu, "");

/** The names in use at a table or in a club. Checking one more takes the same time however many there are. */
export class TakenNames {
  readonly #caseless = new Set<string>();
  readonly #looks = new Set<string>();
  readonly #reserved: ReadonlySet<string>;
  /** The last number given to each name, so that numbering many alike does not count from 2 each time. */
  readonly #lastNumbers = new Map<string, number>();

  /** `reserved` are words that nobody may be called here, besides those that are reserved everywhere. */
  constructor(names: readonly string[] = [], reserved: readonly string[] = []) {
    this.#reserved = new Set([...RESERVED, ...reserved].map(wordIn));
    for (const name of names) this.add(name);
  }

  add(name: string): void {
    this.#caseless.add(caseless(name));
    this.#looks.add(lookOf(name));
  }

  /** Whether a name would pass for one that is taken, or for a word such as "You". The cheapest check is first. */
  has(name: string): boolean {
    return this.#caseless.has(caseless(name)) || this.#looks.has(lookOf(name)) || this.#reserved.has(wordIn(name));
  }

  /** Takes the name or, if it is not free, the name with the lowest free number after it. */
  take(name: string): string {
    let candidate = name;
    let number = this.#lastNumbers.get(name) ?? 1;
    const stems: string[] = [];
    while (this.has(candidate)) {
      const suffix = ` ${++number}`;
      stems[suffix.length] ??= tidyLine(name, MAX_NAME_LENGTH - suffix.length);
      candidate = stems[suffix.length] + suffix;
    }
    this.#lastNumbers.set(name, number);
    this.add(candidate);
    return candidate;
  }
}

/** The name, with a number after it if it would pass for one that is taken, or for a word such as "You". */
export const distinctName = (name: string, taken: readonly string[]): string => new TakenNames(taken).take(name);

export function distinctNames(names: readonly string[]): string[] {
  const taken = new TakenNames();
  return names.map((name) => taken.take(name));
}

/** Names from a record, a link or a server, fit to show. Those that are fit already stay as they are. */
export const namesToShow = (names: readonly string[], unnamed: (seat: number) => string): string[] =>
  distinctNames(names.map((name, seat) => cleanName(name) || unnamed(seat)));

/** The names that bots are stored under. A screen shows them in its own language. */
export const BOT_NAMES: readonly string[] = players.botNames;
