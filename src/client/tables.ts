// Hosting, joining and watching tables.
import { refusal } from "../protocol/errors.ts";
import { checkName } from "../protocol/names.ts";
import type { FinishedGame, TableStatus } from "../protocol/replies.ts";
import type { JoinRequest, SeatClaim } from "../protocol/requests.ts";
import type { SettingsChange } from "../protocol/settings.ts";
import { HOUSE_RULES } from "../rules/house-rules.ts";
import { secureSeed } from "../rules/random.ts";
import { nameFits } from "../table/names.ts";
import { refusalDetails } from "../text/en/refusals.ts";
import { askFinishedGames, askStatuses, askToLeaveAgain } from "./claims.ts";
import type { DealMemory } from "./deal-notes.ts";
import { optionalKey, readCode, readToken, serverAddress } from "./links.ts";
import { enterTable } from "./remote-table.ts";
import { withConnection } from "./requests.ts";
import { dialler } from "./transport.ts";
import type { FinishedGamesOptions, OnlineTable } from "./types.ts";

export interface WatchOptions {
  /** A player's key. The seat then follows them to their other devices, and their clubs' tables let them in. */
  key?: string;
  /** Without it, a deal can be checked against the server's promise only until the program ends. */
  dealMemory?: DealMemory;
}

export interface HostOptions extends SettingsChange, WatchOptions {
  /** Needed without a key, and with a guest's. */
  name?: string;
  seats: number;
  /** The id of the club whose table it is to be. */
  club?: string;
}

export interface JoinOptions extends WatchOptions {
  /** Needed for a new seat, unless the key is that of a player with a profile. */
  name?: string;
  token?: string;
  /** A program plays the new seat, and everyone is told. It needs a name, and a club's table refuses it. */
  bot?: boolean;
}

/** Opens a table and takes its first seat. `url` is the server's address, such as `http://127.0.0.1:7777`. */
export async function hostTable(url: string, options: HostOptions): Promise<OnlineTable> {
  const { club, seats, rules, dealer, pace, clockSeconds } = options ?? {};
  const astray = HOUSE_RULES.find((rule) => rule in Object(options));
  if (astray) throw refusal("bad-settings", refusalDetails.strayRule(astray));
  const settings = { seats, rules, dealer, pace, clockSeconds };
  return enter(url, { type: "host", token: secureSeed(), ...newcomer(options), settings, club }, options);
}

/**
 * Takes a seat back with its token or its player's key, or else a free seat. After the deal it takes a bot's
 * seat for the next one (see `state.nextSeat`). With no seat to take, it watches.
 * `code` may be anything that `parseInvitation` reads.
 */
export async function joinTable(url: string, code: string, options: JoinOptions): Promise<OnlineTable> {
  const invitation = readCode(code);
  const given = options?.token || invitation.token;
  const joining: JoinRequest = given
    ? {
        type: "resume",
        code: invitation.code,
        token: readToken(given),
        key: options?.bot ? undefined : optionalKey(options?.key),
      }
    : {
        type: "join",
        code: invitation.code,
        token: secureSeed(),
        ...(options?.bot ? bot(options) : newcomer(options)),
      };
  return enter(url, joining, options);
}

/** Watches a table without taking a seat. */
export async function watchTable(url: string, code: string, options?: WatchOptions): Promise<OnlineTable> {
  return enter(url, { type: "watch", code: readCode(code).code, key: optionalKey(options?.key) }, options);
}

/** How things stand for each of a player's seats, in the order given. It does not count as being at the tables. */
export const tableStatuses = (url: string, seats: readonly SeatClaim[]): Promise<TableStatus[]> =>
  withConnection(url, (ask) => askStatuses(ask, seats));

/** Takes seats that were left, and leaves again any that a restored backup has brought back. */
export const leaveAgain = (url: string, seats: readonly SeatClaim[]): Promise<void> =>
  withConnection(url, (ask) => askToLeaveAgain(ask, seats));

/** Every finished game that those seats were dealt into, whether or not their player saw it end. */
export const finishedGames = (
  url: string,
  seats: readonly SeatClaim[],
  options?: FinishedGamesOptions,
): Promise<FinishedGame[]> => withConnection(url, (ask) => askFinishedGames(ask, seats, options));

function newcomer(options: JoinOptions | undefined): { key?: string; name?: string } {
  const key = optionalKey(options?.key);
  if (!key) return { name: checkName(options?.name) };
  // Only the server knows whether the key is a guest's, who needs a name. It refuses a guest who has none.
  const name = options?.name;
  return { key, name: typeof name === "string" && nameFits(name) ? name : undefined };
}

const bot = ({ name, key }: JoinOptions): { bot: true; name: string; key: string | undefined } => ({
  bot: true,
  name: checkName(name),
  key: optionalKey(key),
});

function enter(url: string, joining: JoinRequest, options: WatchOptions | undefined): Promise<OnlineTable> {
  const memory = options?.dealMemory ?? undefined;
  if (memory !== undefined && (typeof memory.load !== "function" || typeof memory.save !== "function")) {
    throw refusal("bad-settings", refusalDetails.notDealMemory);
  }
  const address = serverAddress(url);
  return enterTable(dialler(address), address, joining, memory);
}
