// The files that My games reads and writes: one record, or a collection of finished ones.

import * as v from "valibot";
import { DetonatorError } from "../../rules/errors.ts";
import { checkRecord, parseRecord, RecordError } from "../../rules/record.ts";
import { playableLocally } from "../../table/local.ts";
import { type Match, matchFromChecked, matchFromRecord, resultOf } from "../../table/match.ts";
import { departureEntry, type Entry, entryOf } from "./archive.ts";
import { departureSchema } from "./summary.ts";

const COLLECTION = "detonator-games";
/** Room for about 50,000 games. */
const MAX_FILE_MB = 150;
const GAMES_BETWEEN_BREATHS = 40;

export const formatCollection = (recordTexts: string[]): string =>
  `{"format":"${COLLECTION}","version":1,"games":[\n${recordTexts.join(",\n")}\n]}\n`;

export type GameFile = { entries: Entry[]; single: boolean } | { unfinished: Match };

/** Checks every game in a file, and stores nothing. Throws a DetonatorError that names the first fault. */
export async function readGameFile(file: Blob): Promise<GameFile> {
  if (file.size > MAX_FILE_MB * 1024 * 1024) {
    throw new RecordError("record-too-large", `The file is larger than the limit of ${MAX_FILE_MB} MB.`);
  }
  const text = await file.text();
  const collection = collectionIn(text);
  if (!collection) {
    const record = parseRecord(text);
    const match = matchFromRecord(record);
    return resultOf(match)
      ? { entries: [entryOf(record, match)], single: true }
      : { unfinished: playableLocally(match) };
  }
  const { version } = collection;
  if (typeof version === "number" && version > 1) {
    throw new RecordError("newer-record", "The file needs a newer release of Detonator.");
  }
  if (version !== 1) throw new RecordError("bad-record", 'The file\'s "version" must be the number 1.');
  if (!Array.isArray(collection.games)) throw new RecordError("bad-record", 'The file has no list of "games".');

  const entries: Entry[] = [];
  for (const data of collection.games) {
    if (entries.length % GAMES_BETWEEN_BREATHS === 0) await new Promise((resume) => setTimeout(resume));
    try {
      entries.push(collectedEntry(data));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      throw new DetonatorError(error.code, `Game ${entries.length + 1}: ${error.message}`);
    }
  }
  return { entries, single: false };
}

function collectedEntry(data: { departure?: unknown } | null): Entry {
  if (data?.departure) {
    const { success, output, issues } = v.safeParse(departureSchema, data.departure);
    if (success) return departureEntry(output);
    throw new RecordError(
      "bad-record",
      `Its "departure" has a missing or wrong "${v.getDotPath(issues[0]) ?? "seat"}".`,
    );
  }
  const checked = checkRecord(data);
  const match = matchFromChecked(checked);
  if (!resultOf(match)) throw new RecordError("bad-record", "It is not finished.");
  return entryOf(checked.record, match);
}

function collectionIn(text: string): { version: unknown; games: unknown } | null {
  try {
    const data = JSON.parse(text);
    return data?.format === COLLECTION ? data : null;
  } catch (error) {
    if (!text.includes(`"${COLLECTION}"`)) return null;
    throw new RecordError("bad-record", `The file is not valid JSON: ${(error as Error).message}.`);
  }
}
