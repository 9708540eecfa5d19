// How the page writes a table's code, and its address within a club.
import { shortCode } from "../../client/index.ts";
import { overview } from "../player/session.ts";

/** A code's short form in two halves, which is easier to read aloud. */
export const spacedCode = (code: string): string => shortCode(code).replace(/^.../, "$& ");

/** The route of a club's table within the club, or null unless the player is known to be a member. */
export function routeInClub(clubId: string | null | undefined, tableCode: string): string | null {
  const club = overview.value?.clubs.find(({ id }) => id === clubId);
  return club ? `c/${club.open ? "open" : club.code}/t/${tableCode}` : null;
}
