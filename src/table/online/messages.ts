// What passes between a client and the server.
import type { Level } from "../../bots/bot.ts";
import type { Card } from "../../rules/cards.ts";
import type { PublicMove } from "../../rules/history.ts";
import type { Move } from "../../rules/moves.ts";
import type { GameRecord } from "../../rules/record.ts";
import type { View } from "../../rules/view.ts";
import type { DealerChoice, SeatState, TableState } from "../table.ts";
import type { OnlineErrorCode } from "./errors.ts";
import type { DealSource } from "./fair-deal.ts";
import type { FinishedGame } from "./finished.ts";
import type { Mark } from "./log.ts";
import type { Reaction, Settings, SettingsChange } from "./settings.ts";

export const MAX_MESSAGE_BYTES = 4096;
export const MAX_STATUS_TABLES = 20;
export const MAX_GAMES_ASKED = 50;

/** A change to a table. Each can be resent safely: one that has been made already succeeds and does nothing. */
export type Command =
  /** `after` is the number of moves that the player had seen. */
  | { type: "move"; round: number; after: number; move: Move }
  /** It is for the deal with that commitment alone. `replaces` is the receipt of a share that has been dealt before. */
  | { type: "share"; round: number; share: string; commitment?: string; replaces?: string }
  /** Proves that a deal's secret has been revealed. */
  | { type: "seen"; secret: string }
  | { type: "deal"; round: number; dealer?: DealerChoice }
  | { type: "configure"; settings: SettingsChange }
  | { type: "bot"; seat: number; level: Level }
  /** `name` is who the host saw in the seat, so that a newcomer is not put out in their place. */
  | { type: "free"; seat: number; name: string }
  | { type: "stand-in"; seat: number }
  | { type: "return" }
  | { type: "leave" };

/** Brings a connection to a table. The client makes the token, so that asking twice takes one seat. */
export type Entrance =
  | { type: "host"; token: string; name: string; settings: SettingsChange }
  | { type: "join"; code: string; token: string; name: string }
  | { type: "resume"; code: string; token: string }
  | { type: "watch"; code: string };

export interface SeatClaim {
  code: string;
  token: string;
}

export type Request =
  | Command
  | Entrance
  | { type: "react"; reaction: Reaction }
  /** Answered with the whole table if `version` is not the latest. */
  | { type: "sync"; version: number }
  | { type: "status"; claims: SeatClaim[] }
  | { type: "game-ids"; claims: SeatClaim[] }
  | ({ type: "games"; ids: string[] } & SeatClaim);

export interface Reply {
  error?: { code: OnlineErrorCode; message: string };
  /** Those that arose while the request was handled ride along, which saves a write to the socket. */
  updates?: Update[];
  /** To an entrance. `address` is where others can reach the server, if the client cannot tell. */
  welcome?: { code: string; longCode: string; address: string | null };
  /** To a share that will be used. */
  receipt?: Mark;
  statuses?: TableStatus[];
  /** For each claim, the finished games that it was dealt into, oldest first. */
  gameIds?: string[][];
  games?: FinishedGame[];
}

export interface TableStatus {
  code: string;
  /** "gone": the server has no such seat, as when it was freed or left. "unavailable": it cannot read the table. */
  status: "gone" | "unavailable" | "lobby" | "my-turn" | "waiting" | "over";
  seat: number | null;
  /** One a seat; null for an empty one. */
  names: (string | null)[];
}

export interface SeatInfo extends SeatState {
  /** A person with no connection to the table. */
  away: boolean;
  /** A bot plays for them until they return. */
  standIn: boolean;
  /** They have left for good. */
  left: boolean;
  /** The game ended without them, and does not count against them. */
  excused: boolean;
}

/** All of a table but its cards. */
export interface TableInfo {
  seat: number | null;
  host: number | null;
  settings: Settings;
  seats: (SeatInfo | null)[];
  spectators: number;
  /** 0 in the lobby. */
  round: number;
  result: TableState["result"];
  /** For this deal and the next: the hash of its secret, the entry that drew it, and that of the viewer's share. */
  commitment: string | null;
  promise: Mark | null;
  receipt: Mark | null;
  nextCommitment: string;
  nextPromise: Mark;
  nextReceipt: Mark | null;
  dealReplaced: boolean;
}

/** Milliseconds from now, because devices' clocks differ. Both concern the seat on turn. */
export interface Timers {
  deadline: number | null;
  standIn: number | null;
}

/** What changed. Parts that did not are left out, but for `timers`, which is left out when none runs. */
export interface Update {
  /** One more than the last, unless the update is `whole`. */
  version: number;
  /** It follows from nothing sent before: the table may even have gone back. */
  whole?: true;
  table?: TableInfo;
  view?: View;
  move?: PublicMove;
  /** With a move after which the viewer took up their stock. */
  hand?: Card[];
  /** When a game has ended. */
  revealed?: { source: DealSource; record: GameRecord };
  timers?: Timers;
  reaction?: { seat: number; reaction: Reaction };
  /** The last update. */
  end?: "unseated" | "table-gone";
}
