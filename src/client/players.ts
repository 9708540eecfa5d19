// Players, and what each may do with their own key.

import { ID_PATTERN } from "../protocol/codes.ts";
import { refusal } from "../protocol/errors.ts";
import { batches } from "../protocol/limits.ts";
import { checkName } from "../protocol/names.ts";
import type { KeyStatus, PlayedTable, PlayerExport, PlayerOverview } from "../protocol/player-replies.ts";
import {
  MAX_LABEL_LENGTH,
  MAX_OWN_GAMES_ASKED,
  PAIRING_CODE_LENGTH,
  RECOVERY_CODE_LENGTH,
} from "../protocol/player-requests.ts";
import type { FinishedGame } from "../protocol/replies.ts";
import type { RequestOf, SeatClaim } from "../protocol/requests.ts";
import { MAX_CLAIMS } from "../protocol/schemas.ts";
import { secureSeed } from "../rules/random.ts";
import { tidyLine } from "../table/names.ts";
import type { Portrait, Profile } from "../table/profile.ts";
import { gamesHeld, possibleClaims } from "./claims.ts";
import type { Ask } from "./connection.ts";
import { optionalKey, readKey, readTypedCode, serverAddress } from "./links.ts";
import { retryIfRateLimited, sendOnce, sendUntilAnswered, withConnection } from "./requests.ts";
import type { FinishedGamesOptions } from "./types.ts";

/** `id` is public, and `key` is secret. */
export type SignedIn = Profile & { key: string };

interface Keyed {
  key: string;
}

/**
 * Makes a player who has no profile yet, and who gives a name at each table. With the `key` of a guest whom the server
 * does not know, as after it has expired, it makes a guest with that key.
 */
export async function createGuest(url: string, options?: { key?: string; device?: string }): Promise<{ key: string }> {
  const key = optionalKey(options?.key) ?? secureSeed();
  await sendUntilAnswered(url, { type: "create-guest", key, device: labelOf(options ?? {}) });
  return { key };
}

/**
 * `device` names this one in the player's list of devices, as in "Firefox on Android". With a `guestKey`, that guest
 * gets the profile, and keeps its key and its seats.
 */
export async function createPlayer(
  url: string,
  options: { name: string; portrait?: Portrait; device?: string; guestKey?: string },
): Promise<SignedIn> {
  const [name, device] = [checkName(options?.name), labelOf(options)];
  const key = optionalKey(options.guestKey) ?? secureSeed();
  return register(url, { type: "create-player", key, name, portrait: options.portrait, device });
}

/** Gives this device a key of its own, for a pairing code or the recovery code. */
export async function signIn(url: string, options: { code: string; device?: string }): Promise<SignedIn> {
  const code = readTypedCode(options?.code);
  if (code.length !== PAIRING_CODE_LENGTH && code.length !== RECOVERY_CODE_LENGTH) throw refusal("bad-sign-in-code");
  return register(url, { type: "sign-in", key: secureSeed(), code, device: labelOf(options) });
}

/** Says why a key was refused with `bad-key`. */
export async function keyStatus(url: string, options: Keyed): Promise<KeyStatus> {
  return (await sendOnce(url, { type: "key-status", key: readKey(options?.key) })).keyStatus;
}

export async function playerOverview(url: string, options: Keyed): Promise<PlayerOverview> {
  return (await sendOnce(url, { type: "overview", key: readKey(options?.key) })).overview;
}

/** The player's clubs follow. Tables keep the name that they sat down with. */
export async function updatePlayer(
  url: string,
  options: Keyed & { name?: string; portrait?: Portrait },
): Promise<Profile> {
  const key = readKey(options?.key);
  const name = options.name === undefined ? undefined : checkName(options.name);
  return (await sendOnce(url, { type: "update-player", key, name, portrait: options.portrait })).profile;
}

/** Those of these seats that were taken with only a name become the player's, unless the player sits at that table. */
export async function adoptSeats(url: string, options: Keyed & { seats: readonly SeatClaim[] }): Promise<void> {
  const [key, seats] = [readKey(options?.key), possibleClaims(options?.seats)];
  await withConnection(url, async (ask) => {
    for (const claims of batches(seats, MAX_CLAIMS))
      await retryIfRateLimited(() => ask({ type: "adopt-seats", key, claims }));
  });
}

/**
 * Moves a guest's seats and games to the player, and revokes the guest's key. `kept` has the codes of the tables at
 * which both sit. Those seats are not moved, and their tokens keep working.
 */
export async function mergeGuest(url: string, options: Keyed & { guestKey: string }): Promise<{ kept: string[] }> {
  const [key, guestKey] = [readKey(options?.key), readKey(options?.guestKey)];
  return { kept: (await sendOnce(url, { type: "merge-guest", key, guestKey })).kept };
}

/** A code that signs one more device in, in place of the last that this one asked for. `url` is where to use it. */
export async function pairingCode(
  url: string,
  options: Keyed,
): Promise<{ code: string; expiresAt: number; url: string }> {
  const { shownCode } = await sendOnce(url, { type: "pairing-code", key: readKey(options?.key) });
  const { code, life, address } = shownCode;
  return { code, expiresAt: Date.now() + life, url: address ?? serverAddress(url) };
}

/** A code that signs devices in until the next is made. The server cannot show it again. */
export async function newRecoveryCode(url: string, options: Keyed): Promise<string> {
  return (await sendOnce(url, { type: "recovery-code", key: readKey(options?.key) })).recoveryCode;
}

/** Voids a device's key with its seat tokens, and closes its connections. It may be this device. */
export async function revokeDevice(url: string, options: Keyed & { id: string }): Promise<void> {
  const key = readKey(options?.key);
  if (typeof options.id !== "string" || !ID_PATTERN.test(options.id)) throw refusal("no-such-device");
  await sendOnce(url, { type: "revoke-device", key, id: options.id });
}

/** Every finished game that the player was dealt into, on whichever device. */
export async function playerGames(url: string, options: Keyed & FinishedGamesOptions): Promise<FinishedGame[]> {
  const [key, have] = [readKey(options?.key), gamesHeld(options)];
  return withConnection(url, async (ask) => (await history(ask, key, have)).games);
}

export async function exportPlayer(url: string, options: Keyed): Promise<PlayerExport> {
  const key = readKey(options?.key);
  return withConnection(url, async (ask) => {
    const { hasCopy, ...account } = (await ask({ type: "account", key })).account;
    const played = await history(ask, key, () => false);
    // Few programs export, so the others do not load the code that reads a copy.
    const copy = hasCopy ? await (await import("./export-copy.ts")).exportCopy(`${serverAddress(url)}/`, key) : null;
    return { format: "detonator-player", version: 1, ...account, ...played, copy };
  });
}

/** Erases the player for good. Others keep the games that they shared, under another name. */
export async function deletePlayer(url: string, options: Keyed): Promise<void> {
  await sendOnce(url, { type: "delete-player", key: readKey(options?.key) });
}

const labelOf = ({ device }: { device?: string }): string | undefined =>
  typeof device === "string" ? tidyLine(device, MAX_LABEL_LENGTH) : undefined;

async function register(url: string, request: RequestOf<"create-player" | "sign-in">): Promise<SignedIn> {
  return { ...(await sendUntilAnswered(url, request)).profile, key: request.key };
}

async function history(
  ask: Ask,
  key: string,
  have: (id: string) => boolean,
): Promise<Pick<PlayerExport, "tables" | "games">> {
  const tables: PlayedTable[] = [];
  for (let more = true; more; ) {
    const page = (await retryIfRateLimited(() => ask({ type: "own-tables", key, from: tables.length }))).ownTables;
    tables.push(...page.tables);
    more = page.more;
  }
  const missing = tables.flatMap(({ code, gameIds }) =>
    gameIds.filter((id) => !have(id)).map((id): [string, string] => [code, id]),
  );
  const games: FinishedGame[] = [];
  for (const some of batches(missing, MAX_OWN_GAMES_ASKED)) {
    games.push(...(await retryIfRateLimited(() => ask({ type: "own-games", key, games: some }))).games);
  }
  return { tables, games: games.sort((one, other) => one.at - other.at) };
}
