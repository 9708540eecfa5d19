// Online play: `import { hostTable } from "detonator-game/client"`. It runs in Node and in browsers alike.

import { SECRET_PATTERN } from "../protocol/codes.ts";
import { refusal } from "../protocol/errors.ts";
import { checkName } from "../protocol/names.ts";
import type { FinishedGame, TableStatus } from "../protocol/replies.ts";
import type { JoinRequest, SeatClaim } from "../protocol/requests.ts";
import type { SettingsChange } from "../protocol/settings.ts";
import { HOUSE_RULES } from "../rules/house-rules.ts";
import { secureSeed } from "../rules/random.ts";
import { refusalDetails } from "../text/en/refusals.ts";
import { type Ask, askFinishedGames, askStatuses } from "./claims.ts";
import { Connection } from "./connection.ts";
import type { DealMemory } from "./deal-notes.ts";
import { readCode, serverAddress } from "./links.ts";
import { enterTable } from "./remote-table.ts";
import { dialler } from "./transport.ts";
import type { FinishedGamesOptions, OnlineTable } from "./types.ts";

export { OnlineError, type OnlineErrorCode } from "../protocol/errors.ts";
export type { DealCheck, DealNote } from "../protocol/fair-deal.ts";
export type { FinishedGame, TableStatus } from "../protocol/replies.ts";
export type { SeatClaim } from "../protocol/requests.ts";
export {
  MAX_CLOCK_SECONDS,
  MIN_CLOCK_SECONDS,
  PACES,
  type Pace,
  REACTIONS,
  type Reaction,
  type Settings,
  type SettingsChange,
} from "../protocol/settings.ts";
export type { DealMemory } from "./deal-notes.ts";
export { type Invitation, invitationLink, parseInvitation, seatLink, shortCode } from "./links.ts";
export type { FinishedGamesOptions, OnlineSeat, OnlineState, OnlineTable, ShownReaction } from "./types.ts";

// Some of these types are read off schemas, and valibot's own types name two that only the DOM or Node declares.
declare global {
  interface Blob {}
  interface File {}
}

export interface WatchOptions {
  /** Without it, a deal can be checked against the server's promise only until the program ends. */
  dealMemory?: DealMemory;
}

export interface HostOptions extends SettingsChange, WatchOptions {
  name: string;
  seats: number;
}

export interface JoinOptions extends WatchOptions {
  /** Not used when a token takes a seat back. */
  name: string;
  token?: string;
}

/** Opens a table and takes its first seat. `url` is the server's address, such as `http://127.0.0.1:7777`. */
export async function hostTable(url: string, options: HostOptions): Promise<OnlineTable> {
  const { name, seats, rules, dealer, pace, clockSeconds } = options ?? {};
  const astray = HOUSE_RULES.find((rule) => rule in Object(options));
  if (astray) throw refusal("bad-settings", refusalDetails.strayRule(astray));
  const settings = { seats, rules, dealer, pace, clockSeconds };
  return enter(url, { type: "host", token: secureSeed(), name: checkName(name), settings }, options);
}

/**
 * Takes a seat back with its token, or else a free seat. With none free, or after the deal, it watches.
 * `code` may be anything that `parseInvitation` reads.
 */
export async function joinTable(url: string, code: string, options: JoinOptions): Promise<OnlineTable> {
  const invitation = readCode(code);
  const given = options?.token || invitation.token;
  if (!given) {
    const name = checkName(options?.name);
    return enter(url, { type: "join", code: invitation.code, token: secureSeed(), name }, options);
  }
  const token = typeof given === "string" ? given.trim().toLowerCase() : "";
  if (!SECRET_PATTERN.test(token)) throw refusal("bad-token");
  return enter(url, { type: "resume", code: invitation.code, token }, options);
}

/** Watches a table without taking a seat. */
export async function watchTable(url: string, code: string, options?: WatchOptions): Promise<OnlineTable> {
  return enter(url, { type: "watch", code: readCode(code).code }, options);
}

/** How things stand for each of a player's seats, in the order given. It does not count as being at the tables. */
export const tableStatuses = (url: string, seats: readonly SeatClaim[]): Promise<TableStatus[]> =>
  asking(url, (ask) => askStatuses(ask, seats));

/** Every finished game that those seats were dealt into, whether or not their player saw it end. */
export const finishedGames = (
  url: string,
  seats: readonly SeatClaim[],
  options?: FinishedGamesOptions,
): Promise<FinishedGame[]> => asking(url, (ask) => askFinishedGames(ask, seats, options));

function enter(url: string, joining: JoinRequest, options: WatchOptions | undefined): Promise<OnlineTable> {
  const memory = options?.dealMemory ?? undefined;
  if (memory !== undefined && (typeof memory.load !== "function" || typeof memory.save !== "function")) {
    throw refusal("bad-settings", refusalDetails.notDealMemory);
  }
  const address = serverAddress(url);
  return enterTable(dialler(address), address, joining, memory);
}

/** Connects at the first question, if there is one. */
async function asking<Result>(url: string, job: (ask: Ask) => Promise<Result>): Promise<Result> {
  const connection = new Connection(dialler(serverAddress(url)));
  let opened: Promise<void> | undefined;
  try {
    return await job(async (request) => {
      opened ??= connection.open();
      await opened;
      return connection.ask(request);
    });
  } finally {
    connection.close();
  }
}
