// What follows a player between devices, as items under keys. Two items under one key merge in any order and any number
// of times, and the server and the page do it with this same code.
import * as v from "valibot";
import { type Dated, dateSchema, gameOf, PARTS, type Part, REMOVALS } from "../progress/facts.ts";
import { checkProgress, mergeProgress, type Progress, readFact } from "../progress/progress.ts";
import { parseJson } from "../rules/record/json.ts";
import { type CollectedGame, checkGame } from "../table/collection.ts";

/** With no text, it has been deleted. `at` is when it was last deleted or imported, and 0 if it was only played. */
export interface GameItem extends Dated {
  text?: string;
}

/** The name that the player goes by in games on their own device. */
export interface NameItem extends Dated {
  name: string;
}

/** A fact of progress is under "PART/KEY", a game under "game/ID", a seen deal under "deal/HASH", and the name under "name". */
export type Items = Map<string, Dated>;

export const NAME_KEY = "name";
export const GAME_PREFIX = "game/";
export const DEAL_PREFIX = "deal/";

/** Room for a game of 2,000 moves. */
export const MAX_GAME_LENGTH = 64_000;

/** Progress is small, and a new device gets all of it before any game. */
export const SECTIONS = ["progress", "games"] as const;
export type Section = (typeof SECTIONS)[number];

export const isGameKey = (key: string): boolean => key.startsWith(GAME_PREFIX);

export const sectionOf = (key: string): Section =>
  isGameKey(key) || key.startsWith(DEAL_PREFIX) ? "games" : "progress";

/** The part and the key of a fact, or null for any other item. */
function factKeyOf(key: string): [Part, string] | null {
  const slash = key.indexOf("/");
  const part = key.slice(0, slash) as Part;
  return slash > 0 && PARTS.includes(part) ? [part, key.slice(slash + 1)] : null;
}

export const isRemoval = (key: string, item: Dated): boolean =>
  isGameKey(key) ? (item as GameItem).text === undefined : REMOVALS.includes(factKeyOf(key)?.[0] as Part);

/** Null unless the text is a finished game whose every move is legal, or a departure. */
export function readGame(text: string): CollectedGame | null {
  try {
    return checkGame(parseJson(text) as object);
  } catch {
    return null;
  }
}

const OTHER_KINDS: [RegExp, v.GenericSchema<unknown, Dated>][] = [
  [/^name$/, v.object({ at: dateSchema, name: v.pipe(v.string(), v.maxLength(200)) })],
  [/^deal\/[\da-f]{20}$/, v.object({ at: v.literal(0) })],
  [
    /^game\/[a-z\d][\w.:-]{0,63}$/i,
    v.object({
      at: dateSchema,
      text: v.exactOptional(
        v.pipe(
          v.string(),
          v.maxLength(MAX_GAME_LENGTH),
          v.check((text) => readGame(text) !== null),
        ),
      ),
    }),
  ],
];

/** Validates an item that a device has sent. Null if it is not valid. */
export function readItem(key: string, data: unknown): Dated | null {
  const fact = factKeyOf(key);
  if (fact) return readFact(...fact, data);
  const schema = OTHER_KINDS.find(([pattern]) => pattern.test(key))?.[1];
  const parsed = schema && v.safeParse(schema, data, { abortEarly: true });
  return parsed?.success ? parsed.output : null;
}

export const itemsOfProgress = (progress: Progress): Items =>
  new Map(PARTS.flatMap((part) => [...progress[part]].map(([key, fact]): [string, Dated] => [`${part}/${key}`, fact])));

export function progressOfItems(items: Items): Progress {
  const parts = new Map<Part, [string, Dated][]>(PARTS.map((part) => [part, []]));
  for (const [key, item] of items) {
    const fact = factKeyOf(key);
    if (fact) parts.get(fact[0])?.push([fact[1], item]);
  }
  return checkProgress(Object.fromEntries([...parts].map(([part, facts]) => [part, Object.fromEntries(facts)])));
}

/** Two items with the same fingerprint need not be exchanged. A game's id stands for its text. */
export const fingerprintOf = (key: string, item: Dated): string =>
  isGameKey(key)
    ? `${item.at} ${isRemoval(key, item) ? "removed" : "kept"}`
    : JSON.stringify(item, Object.keys(item).sort());

/** For a game or the name. The later change wins, and of two at one moment a deletion does. */
export const supersedes = (key: string, item: Dated, known: Dated | undefined): boolean =>
  !known || item.at > known.at || (item.at === known.at && fingerprintOf(key, item) > fingerprintOf(key, known));

/** `known` must hold at least the items that `keysNeededFor` names. What has been removed is left out of the result. */
export function mergeItems(known: Items, more: Items): Items {
  const merged = itemsOfProgress(mergeProgress(progressOfItems(known), progressOfItems(more)));
  for (const [key, item] of [...known, ...more]) {
    if (!factKeyOf(key) && supersedes(key, item, merged.get(key))) merged.set(key, item);
  }
  return merged;
}

/** The stored items on which merging these depends: those under some keys and, to remove facts, all of the progress. */
export function keysNeededFor(items: Items): { keys: string[]; allProgress: boolean } {
  const facts = [...items.keys()].map(factKeyOf).filter((fact) => fact !== null);
  const deletions = facts.flatMap((fact) => gameOf(...fact) ?? []).map((id) => `deleted/${id}`);
  return {
    keys: [...new Set([...items.keys(), "erased/all", ...deletions])],
    allProgress: facts.some(([part]) => REMOVALS.includes(part)),
  };
}
