// The files that My games reads and writes: one record, or a collection of finished ones.
import { type ReadProgress, readProgress } from "../../progress/progress.ts";
import { parseRecord } from "../../rules/record/record.ts";
import { checkFileSize, formatCollection, MAX_FILE_BYTES, parseCollection } from "../../table/collection.ts";
import { playableLocally } from "../../table/local.ts";
import { type Match, matchFromRecord, resultOf } from "../../table/match.ts";
import type { KeptRecord } from "../../table/played.ts";
import { type ArchivedGame, toArchivedGame } from "../archive/archive.ts";
import { toArchivedDeparture } from "../archive/online-games.ts";

const GAMES_PER_TASK = 40;

export interface FinishedGame {
  record: KeptRecord;
  match: Match;
}

export type GameFile =
  ({ games: ArchivedGame[]; seenDeals: string[] } & ReadProgress) | { finished: FinishedGame } | { unfinished: Match };

/** Checks every game in a file, and stores nothing. Throws a DetonatorError that names the first fault. */
export async function readGameFile(file: Blob): Promise<GameFile> {
  checkFileSize(file.size);
  const text = await file.text();
  const collection = parseCollection(text);
  if (!collection) {
    const record = parseRecord(text);
    const match = matchFromRecord(record);
    if (resultOf(match)) return { finished: { record, match } };
    // Its date and its seat will be those of the game that ends here.
    const { played: _, ...source }: KeptRecord = record;
    return { unfinished: playableLocally({ ...match, source }) };
  }
  const games: ArchivedGame[] = [];
  for (let index = 0; index < collection.size; index++) {
    if (index % GAMES_PER_TASK === 0) await new Promise((resume) => setTimeout(resume));
    const game = collection.game(index);
    games.push("departure" in game ? toArchivedDeparture(game.departure) : toArchivedGame(game.record, game.match));
  }
  return { games, seenDeals: collection.seenDeals, ...readProgress(collection.progress) };
}

/** The text of an export: one file, or as many as it takes for each to be small enough to import. */
export function exportFiles(
  gameTexts: string[],
  seenDeals: string[],
  progress?: object,
  maxBytes: number = MAX_FILE_BYTES,
): string[] {
  // Measured in pieces, as all of them together may be longer than a string can be.
  const frame = formatCollection(
    gameTexts.map(() => ""),
    seenDeals,
    progress,
  );
  const fits = new Blob([frame, ...gameTexts]).size <= maxBytes;
  if (fits || gameTexts.length < 2) return [formatCollection(gameTexts, seenDeals, progress)];
  const half = gameTexts.length >> 1;
  return [
    ...exportFiles(gameTexts.slice(0, half), seenDeals, progress, maxBytes),
    ...exportFiles(gameTexts.slice(half), [], undefined, maxBytes),
  ];
}
