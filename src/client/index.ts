// Online play: `import { hostTable } from "detonator-game/client"`. It runs in Node and in browsers alike.
import { secureSeed } from "../rules/random.ts";
import { refusal } from "../table/online/errors.ts";
import { CODE_PATTERN, checkName, SECRET_PATTERN } from "../table/online/identity.ts";
import { MAX_STATUS_TABLES, type SeatClaim, type TableStatus } from "../table/online/messages.ts";
import type { SettingsChange } from "../table/online/settings.ts";
import { Line } from "./line.ts";
import { type Invitation, parseInvitation, serverAddress } from "./links.ts";
import { enterTable } from "./remote-table.ts";
import type { OnlineTable } from "./types.ts";
import type { DealMemory } from "./witness.ts";

export { OnlineError, type OnlineErrorCode } from "../table/online/errors.ts";
export type { DealCheck, DealNote } from "../table/online/fair-deal.ts";
export type { SeatClaim, TableStatus } from "../table/online/messages.ts";
export {
  MAX_CLOCK_SECONDS,
  MIN_CLOCK_SECONDS,
  PACES,
  type Pace,
  REACTIONS,
  type Reaction,
  type Settings,
  type SettingsChange,
} from "../table/online/settings.ts";
export { type Invitation, invitationLink, parseInvitation, seatLink } from "./links.ts";
export type { OnlineSeat, OnlineState, OnlineTable, ShownReaction } from "./types.ts";
export type { DealMemory } from "./witness.ts";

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
  const { name, seats, rules, dealer, pace, clockSeconds, dealMemory } = options ?? {};
  const settings = { seats, rules, dealer, pace, clockSeconds };
  return enterTable(
    serverAddress(url),
    { type: "host", token: secureSeed(), name: checkName(name), settings },
    dealMemory,
  );
}

/**
 * Takes a seat back with its token, or else a free seat. With none free, or after the deal, it watches.
 * `code` may be anything that `parseInvitation` reads.
 */
export async function joinTable(url: string, code: string, options: JoinOptions): Promise<OnlineTable> {
  const invitation = readCode(code);
  const { name, dealMemory } = options ?? {};
  const token = options?.token || invitation.token;
  if (token && !SECRET_PATTERN.test(token)) throw refusal("bad-token");
  const entrance = token
    ? ({ type: "resume", code: invitation.code, token } as const)
    : ({ type: "join", code: invitation.code, token: secureSeed(), name: checkName(name) } as const);
  return enterTable(serverAddress(url), entrance, dealMemory);
}

/** Watches a table without taking a seat. */
export async function watchTable(url: string, code: string, options: WatchOptions = {}): Promise<OnlineTable> {
  return enterTable(serverAddress(url), { type: "watch", code: readCode(code).code }, options.dealMemory);
}

/** How things stand for each of a player's seats, in the order given. It does not count as being at the tables. */
export async function tableStatuses(url: string, seats: readonly SeatClaim[]): Promise<TableStatus[]> {
  const possible = seats.filter(({ code, token }) => CODE_PATTERN.test(code) && SECRET_PATTERN.test(token));
  const found: TableStatus[] = [];
  if (possible.length > 0) {
    const line = new Line(serverAddress(url));
    try {
      await line.opened();
      for (let first = 0; first < possible.length; first += MAX_STATUS_TABLES) {
        const claims = possible.slice(first, first + MAX_STATUS_TABLES).map(({ code, token }) => ({ code, token }));
        found.push(...((await line.ask({ type: "status", claims })).statuses ?? []));
      }
    } finally {
      line.close();
    }
  }
  return seats.map(
    (seat) => found[possible.indexOf(seat)] ?? { code: seat.code, status: "gone", seat: null, names: [] },
  );
}

function readCode(typed: string): Invitation {
  const invitation = parseInvitation(typed);
  if (!invitation) throw refusal("bad-code");
  return invitation;
}
