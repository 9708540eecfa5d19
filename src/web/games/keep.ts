import { setTrouble } from "../state/trouble.ts";
import type { KeptRecord } from "./summary.ts";

/** Adds a game that is over to My games, and gives its id there. If that fails, the player is told. */
export async function keepGame(record: KeptRecord): Promise<string | null> {
  try {
    return await (await import("./archive.ts")).archiveGame(record);
  } catch {
    setTrouble("archive", true);
    return null;
  }
}
