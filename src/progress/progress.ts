// A player's progress: facts under keys, from which ratings, level and streak are worked out afresh. Removing is a fact
// too, so one merge serves tabs, files and the server.
import * as v from "valibot";
import { RecordError } from "../rules/errors.ts";
import { type Dated, dateSchema, type Facts, gameOf, KINDS, PARTS, type Part, RESULTS } from "./facts.ts";

export const PROGRESS_VERSION = 1;

/** Each part is in order of time, oldest first. */
export type Progress = { readonly [Name in Part]: ReadonlyMap<string, Facts[Name]> };

const progressOf = (part: (name: Part) => ReadonlyMap<string, Dated>): Progress =>
  Object.fromEntries(PARTS.map((name) => [name, part(name)])) as unknown as Progress;

const entriesOf = (progress: Progress, name: Part): [string, Dated][] => [...progress[name]];

export const NO_PROGRESS: Progress = progressOf(() => new Map());

export const countFacts = (progress: Progress): number => RESULTS.reduce((sum, name) => sum + progress[name].size, 0);

function gather(name: Part, entries: Iterable<[string, Dated]>): Map<string, Dated> {
  const { join, limit } = KINDS[name] as { join(a: Dated, b: Dated): Dated; limit: number };
  const facts = new Map<string, Dated>();
  for (const [key, fact] of entries) {
    const known = facts.get(key);
    const added = Math.max(known?.added ?? 0, fact.added ?? 0);
    facts.set(key, known ? { ...join(known, fact), ...(added > 0 && { added }) } : fact);
  }
  return new Map([...facts].sort(([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1)).slice(-limit));
}

const lastDateOf = ({ at, added = 0 }: Dated): number => Math.max(at, added);

/** Until when a fact under this key has been removed. Below zero if it never has. */
function removedUntil({ erased, deleted }: Progress, name: Part, key: string): number {
  if (name === "erased") return -1;
  return Math.max(erased.get("all")?.at ?? -1, deleted.get(gameOf(name, key) ?? "")?.at ?? -1);
}

/** What either has removed is left out of both. A part that does not change stays the same object. */
export function mergeProgress(a: Progress, b: Progress): Progress {
  const isKept = (name: Part, [key, fact]: [string, Dated]): boolean =>
    lastDateOf(fact) > Math.max(removedUntil(a, name, key), removedUntil(b, name, key));
  return progressOf((name) => {
    if (b[name].size + b.erased.size + b.deleted.size === 0) return a[name];
    const kept = [...entriesOf(a, name), ...entriesOf(b, name)].filter((entry) => isKept(name, entry));
    return b[name].size === 0 && kept.length === a[name].size ? a[name] : gather(name, kept);
  });
}

/** Marks facts that the player means to add, so that they outlast the removals in `known`, and any before `importedAt`. */
export const asNew = (more: Progress, known: Progress, importedAt = 0): Progress =>
  progressOf((name) => {
    const entries = entriesOf(more, name).map(([key, fact]): [string, Dated] => {
      const added = Math.max(importedAt, removedUntil(known, name, key) + 1);
      return [key, added > lastDateOf(fact) ? { ...fact, added } : fact];
    });
    return new Map(entries);
  });

/** The fact that erases all of `known`, or with a game's id what was learned from that game, even if the clock is behind. */
export function removalOf(known: Progress, now: number, gameId?: string): Progress {
  const dates = PARTS.flatMap((name) =>
    entriesOf(known, name).flatMap(([key, fact]) =>
      gameId === undefined || name === "erased" || gameOf(name, key) === gameId ? lastDateOf(fact) : [],
    ),
  );
  const at = dates.reduce((latest, date) => Math.max(latest, date), now);
  return gameId === undefined ? oneFact("erased", "all", { at }) : oneFact("deleted", gameId, { at });
}

const isTable = (data: unknown): data is Partial<Record<string, unknown>> =>
  typeof data === "object" && data !== null && !Array.isArray(data);

/** Null unless it is a sound fact of that part. */
export function readFact(name: Part, key: string, data: unknown): Dated | null {
  const { success, output } = v.safeParse(KINDS[name].schema, data);
  if (!success || !KINDS[name].key.test(key)) return null;
  const { added } = data as Dated;
  return v.is(dateSchema, added) ? { ...output, added } : output;
}

export interface ReadProgress {
  progress: Progress;
  /** How many facts could not be read. A part that is no table of facts counts as one. */
  damaged: number;
}

/**
 * Keeps every fact that is sound, whatever has happened to the others. Throws RecordError only for a newer version.
 * Unless `names` says otherwise it reads no removal, so that a file cannot erase anything.
 */
export function readProgress(data: unknown, names: readonly Part[] = RESULTS): ReadProgress {
  let damaged = 0;
  function tableIn(value: unknown): Partial<Record<string, unknown>> {
    if (isTable(value)) return value;
    if (value !== undefined && value !== null) damaged++;
    return {};
  }
  function readPart(name: Part, part: unknown): Map<string, Dated> {
    const sound: [string, Dated][] = [];
    for (const [key, value] of Object.entries(tableIn(part))) {
      const fact = readFact(name, key, value);
      if (fact) sound.push([key, fact]);
      else damaged++;
    }
    return gather(name, sound);
  }

  const parts = tableIn(data);
  if (typeof parts.version === "number" && parts.version > PROGRESS_VERSION)
    throw new RecordError("newer-record", { kind: "newer-file" });
  const progress = progressOf((name) => readPart(name, names.includes(name) ? parts[name] : null));
  return { progress, damaged };
}

export const checkProgress = (data: unknown): Progress => readProgress(data, PARTS).progress;

/** As a file holds it. */
export const plainProgress = (progress: Progress): object => ({
  version: PROGRESS_VERSION,
  ...Object.fromEntries(
    RESULTS.map((name) => [
      name,
      Object.fromEntries(entriesOf(progress, name).map(([key, { added: _, ...fact }]) => [key, fact])),
    ]),
  ),
});

/** Progress of one fact, to merge into the rest. */
export const oneFact = <Name extends Part>(name: Name, key: string, fact: Facts[Name]): Progress =>
  checkProgress({ [name]: { [key]: fact } });
