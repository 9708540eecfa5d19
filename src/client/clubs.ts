// Founding and joining clubs.
import type { ClubEntrance } from "../protocol/club-requests.ts";
import { checkClubName } from "../protocol/names.ts";
import { secureSeed } from "../rules/random.ts";
import type { Club } from "./club-types.ts";
import { readClubCode, readKey, serverAddress } from "./links.ts";
import { enterClub } from "./remote-club.ts";
import { withConnection } from "./requests.ts";
import { hostTable, joinTable, type WatchOptions, watchTable } from "./tables.ts";
import { dialler } from "./transport.ts";

export interface ClubOptions extends WatchOptions {
  key: string;
}

export interface JoinClubOptions extends ClubOptions {
  /** Shows the club without being here, so that no round seats this connection. */
  bigScreen?: boolean;
  /** Rejects with `no-such-club` rather than make a new member. */
  onlyIfMember?: boolean;
}

/** Founds a club, with the player as its organiser. */
export async function createClub(url: string, options: ClubOptions & { name: string }): Promise<Club> {
  const [key, name] = [readKey(options?.key), checkClubName(options?.name)];
  return enter(url, { type: "found-club", key, token: secureSeed(), name }, options);
}

/** Opens a club, and makes the player a member if they are none. `code` may be a link, or "open" for the open club. */
export async function joinClub(url: string, code: string, options: JoinClubOptions): Promise<Club> {
  const [screen, returning] = [Boolean(options?.bigScreen), Boolean(options?.onlyIfMember)];
  return enter(
    url,
    { type: "enter-club", code: readClubCode(code), key: readKey(options?.key), screen, returning },
    options,
  );
}

/** All that a link tells someone who has yet to join. */
export const clubName = (url: string, code: string): Promise<string> =>
  withConnection(url, async (ask) => (await ask({ type: "club-name", code: readClubCode(code) })).clubName);

function enter(url: string, entrance: ClubEntrance, { dealMemory }: ClubOptions): Promise<Club> {
  const address = serverAddress(url);
  const options = { key: entrance.key, dealMemory };
  return enterClub(dialler(address), address, entrance, {
    host: (club, settings) => hostTable(address, { seats: 4, ...settings, ...options, club }),
    join: (code) => joinTable(address, code, options),
    watch: (code) => watchTable(address, code, options),
  });
}
