import { parseJson } from "../../rules/record/json.ts";
import { checkRecord } from "../../rules/record/record.ts";
import { type Match, matchFromChecked, withPortraits } from "../../table/match.ts";
import { type KeptRecord, playedOf } from "../../table/played.ts";
import { recordText } from "../archive/archive.ts";

export interface KeptGame {
  record: KeptRecord;
  match: Match;
}

/** A game of My games, or null if it is not there. Throws if it cannot be read. */
export async function keptGame(id: string): Promise<KeptGame | null> {
  const text = await recordText(id);
  if (!text) return null;
  // No limit of size applies: what the page adds can take a record past the one for files.
  const checked = checkRecord(parseJson(text));
  const { portraits = [] } = playedOf(checked.record);
  return { record: checked.record, match: withPortraits(matchFromChecked(checked), portraits) };
}
