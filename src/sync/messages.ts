// The one request by which a device exchanges items with the server's copy, and its reply.
import type { Dated } from "../progress/facts.ts";
import type { Section } from "./items.ts";

/** Raise it when items change so that an older page would drop or damage one. That page then waits for its update. */
export const SYNC_VERSION = 1;

/** Under the server's address. The page's cookie is sent to this folder alone. */
export const SYNC_PATH = "player/sync";

export const MAX_SYNC_BYTES = 1_000_000;
export const MAX_ITEMS_SENT = 2000;
/** The server replays each, so this bounds the time for which one request holds it. */
export const MAX_GAMES_SENT = 100;

/**
 * Each change to a copy gets a revision. A device has read each section up to one of them. `latest` is the newest that it
 * has heard of, and if the server does not know that one, the copy has been restored or deleted since.
 */
export type Cursor = Record<Section | "latest", number>;
export const START: Cursor = { latest: 0, progress: 0, games: 0 };

/** Whether the player wants a copy, and when they last said so. The later choice wins. */
export interface Choice {
  on: boolean;
  at: number;
}

export interface SyncRequest {
  version: number;
  key: string;
  cursor: Cursor;
  items: [string, unknown][];
  choice?: Choice;
}

export type SyncReply =
  /** The key opens nothing. See `KeyStatus`. */
  | { status: "unknown" | "revoked" }
  | { status: "off"; choice: Choice }
  /** The server has lost some of what it acknowledged, so the device must compare everything again. */
  | { status: "start-again" }
  | {
      status: "ok";
      choice: Choice;
      cursor: Cursor;
      items: [string, Dated][];
      /** There are further items to read. */
      more: boolean;
      /** The keys that were sent and not stored. */
      refused: string[];
      /** Which limit caused that, if one did. Otherwise the items were not valid. */
      full?: "player" | "server";
    };
