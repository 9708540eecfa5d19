// The page's export of all games: finished records, and a departure for each online game that was left.
import * as v from "valibot";
import { faultIn, RecordError } from "../rules/errors.ts";
import { parseJson } from "../rules/record/json.ts";
import { checkRecord } from "../rules/record/record.ts";
import { type Match, matchFromChecked, resultOf } from "./match.ts";
import { type Departure, departureSchema, type KeptRecord } from "./played.ts";

const FORMAT = "detonator-games";
/** Room for about 50,000 games. */
const MAX_FILE_MB = 150;
export const MAX_FILE_BYTES: number = MAX_FILE_MB * 1024 * 1024;

export type CollectedGame = { record: KeptRecord; match: Match } | { departure: Departure };

/** Each text is the JSON of a record, or of `{ departure }`. */
export const formatCollection = (
  gameTexts: readonly string[],
  seenDeals: readonly string[] = [],
  progress?: object,
): string =>
  `${JSON.stringify({ format: FORMAT, version: 1, seenDeals, progress }).slice(0, -1)},"games":[\n${gameTexts.join(",\n")}\n]}\n`;

/** Refuses a file that is too large to be a collection, before it is read. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new RecordError("record-too-large", { kind: "file-too-large", megabytes: MAX_FILE_MB });
  }
}

export interface Collection {
  size: number;
  /** Hashes of the decks that the player has seen, also of those that left no game. */
  seenDeals: string[];
  /** The player's progress as the file has it, if it does, for `readProgress`. */
  progress: unknown;
  /** Checks one game, counting from 0, so that a caller can pause between them. Throws RecordError. */
  game(index: number): CollectedGame;
}

/** Null if the text is something else, such as a single record. Throws RecordError. */
export function parseCollection(text: string): Collection | null {
  let data: Partial<Record<string, unknown>> | null;
  try {
    data = parseJson(text) as typeof data;
  } catch (error) {
    if (!text.includes(`"${FORMAT}"`)) return null;
    throw new RecordError("bad-record", { kind: "file-not-json", detail: (error as Error).message });
  }
  if (typeof data?.format !== "string" || data.format.trim().toLowerCase() !== FORMAT) return null;
  const { version, games, seenDeals, progress } = data;
  if (typeof version === "number" && version > 1) {
    throw new RecordError("newer-record", { kind: "newer-file" });
  }
  if (version !== 1) throw new RecordError("bad-record", { kind: "file-version-wrong" });
  if (!Array.isArray(games)) throw new RecordError("bad-record", { kind: "file-lacks-games" });
  return {
    size: games.length,
    seenDeals: Array.isArray(seenDeals) ? seenDeals.filter((hash) => typeof hash === "string") : [],
    progress,
    game(index) {
      try {
        return checkGame(games[index]);
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        throw new RecordError(
          error.code,
          { kind: "in-game", gameNumber: index + 1, cause: faultIn(error) },
          error.moveNumber,
        );
      }
    },
  };
}

/** Throws RecordError unless it is a finished game or a departure. */
export function checkGame(data: { departure?: unknown } | null): CollectedGame {
  if (data?.departure) {
    const { success, output, issues } = v.safeParse(departureSchema, data.departure);
    if (success) return { departure: output };
    const field = v.getDotPath(issues[0]) ?? "players";
    throw new RecordError("bad-record", { kind: "departure-field-wrong", field });
  }
  const checked = checkRecord(data);
  const match = matchFromChecked(checked);
  if (!resultOf(match)) throw new RecordError("bad-record", { kind: "game-unfinished" });
  return { record: checked.record, match };
}
