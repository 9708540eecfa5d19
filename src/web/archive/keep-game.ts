import type { KeptRecord } from "../../table/played.ts";
import { reloadIfStale, takePendingActions } from "../platform/new-build.ts";
import { setNotice } from "../platform/notices.ts";

/** Adds a game that is over to My games, and gives its id there. If that fails, the player is told. */
export async function keepGame(record: KeptRecord): Promise<string | null> {
  try {
    const { archiveGame } = await reloadIfStale(import("./archive.ts"), { name: "keep", details: record });
    return await archiveGame(record);
  } catch {
    setNotice("archive", true);
    return null;
  }
}

// A game that a new one replaced is in no save, so only the errand has it.
for (const { details } of takePendingActions("keep")) void keepGame(details as KeptRecord);
