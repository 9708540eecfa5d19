// What a player may ask about themselves.
import * as v from "valibot";
import { PORTRAITS } from "../table/profile.ts";
import { claims, code, count, id, request, secret } from "./schemas.ts";

/** Guessing a pairing code would sign the guesser in, so it is longer than a table's short code. */
export const PAIRING_CODE_LENGTH = 10;
export const RECOVERY_CODE_LENGTH = 24;
/** How long a pairing code lasts, in milliseconds. */
export const CODE_LIFE = 600_000;
export const MAX_LABEL_LENGTH = 40;
export const MAX_OWN_GAMES_ASKED = 40;

const key = secret;
const portrait = v.optional(v.picklist(PORTRAITS));
const device = v.optional(v.string());

export const playerRequests = [
  /** In these three the client makes the key, so that a request which is sent twice makes one device. */
  request("create-guest", { key, device }),
  request("create-player", { key, name: v.string(), portrait, device }),
  request("sign-in", { key, code: v.string(), device }),
  request("key-status", { key }),
  request("overview", { key }),
  request("update-player", { key, name: v.optional(v.string()), portrait }),
  request("adopt-seats", { key, claims }),
  request("merge-guest", { key, guestKey: key }),
  request("pairing-code", { key }),
  request("recovery-code", { key }),
  request("revoke-device", { key, id }),
  /** All that is stored about the player, but for their tables and games, which come in pages. */
  request("account", { key }),
  request("own-tables", { key, from: count }),
  /** Each game is its table's code and its id. */
  request("own-games", { key, games: v.pipe(v.array(v.tuple([code, v.string()])), v.maxLength(MAX_OWN_GAMES_ASKED)) }),
  request("delete-player", { key }),
] as const;
export type PlayerRequest = v.InferOutput<(typeof playerRequests)[number]>;
