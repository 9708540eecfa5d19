import type { KeptRecord } from "../../table/played.ts";
import { orNewBuild, takeErrands } from "../state/new-build.ts";
import { setTrouble } from "../state/trouble.ts";

/** Adds a game that is over to My games, and gives its id there. If that fails, the player is told. */
export async function keepGame(record: KeptRecord): Promise<string | null> {
  try {
    const { archiveGame } = await orNewBuild(import("./archive.ts"), { name: "keep", details: record });
    return await archiveGame(record);
  } catch {
    setTrouble("archive", true);
    return null;
  }
}

// A game that a new one replaced is in no save, so only the errand has it.
for (const { details } of takeErrands("keep")) void keepGame(details as KeptRecord);
