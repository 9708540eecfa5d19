import { plainProgress } from "../../progress/progress.ts";
import { today } from "../../table/today.ts";
import { allRecordTexts, allSeenDeals } from "../archive/archive.ts";
import { dealHash } from "../archive/summary.ts";
import { currentMatch } from "../local/save.ts";
import { download } from "../platform/download.ts";
import { progress } from "../progress/progress.ts";
import { exportFiles } from "./game-file.ts";

/** Downloads all past games, with the progress and the deals that have been seen. */
export async function exportAll(): Promise<void> {
  const seen = new Set(await allSeenDeals());
  if (currentMatch.value) seen.add(dealHash(currentMatch.value.game.deal.deck));
  const files = exportFiles(await allRecordTexts(), [...seen], plainProgress(progress.value));
  for (const [index, text] of files.entries()) {
    const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : "";
    download(`detonator-games-${today()}${part}.json`, text);
  }
}
