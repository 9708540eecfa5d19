import type { KeptRecord } from "../../table/played.ts";
import { setNotice } from "../platform/notices.ts";
import { archiveGame } from "./archive.ts";

/** Adds a game that is over to My games, and gives its id there. If that fails, the player is told. */
export async function keepGame(record: KeptRecord): Promise<string | null> {
  try {
    return await archiveGame(record);
  } catch {
    setNotice("archive", true);
    return null;
  }
}
