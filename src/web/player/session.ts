// This browser's session with the server: its key, what the server says of its player, and signing in and out.
// A key is forgotten only when the player asks, or the server says that it was revoked.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  adoptSeats,
  createGuest,
  createPlayer,
  deletePlayer,
  keyStatus,
  mergeGuest,
  OnlineError,
  type PlayerOverview,
  type Portrait,
  playerOverview,
  revokeDevice,
  shortCode,
} from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { refusal } from "../../protocol/errors.ts";
import { player } from "../../text/en/page/player.ts";
import { isMissing, type MySeat, mySeats } from "../network/my-seats.ts";
import { SERVER_URL } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { myName } from "../platform/settings.ts";
import { persistStorage } from "../platform/storage.ts";
import { bringGuestBack, type Guest, guest, isGuestAside, setGuestAside, showSeats, startGuest } from "./guest.ts";
import { deleteKeyCookie, hasNoKeyCookie, readKeyCookie, writeKeyCookie } from "./key-cookie.ts";
import { hasSynced, keyToRevoke, type Me, me, myKey, pendingCleanup, unknownKeys } from "./me.ts";

const UNKNOWN_KEYS_KEPT = 5;

const latest = signal<{ key: string; overview: PlayerOverview } | null>(null);

/** Null with no player, and until the server has answered. */
export const overview: ReadonlySignal<PlayerOverview | null> = computed(() =>
  latest.value && latest.value.key === myKey() ? latest.value.overview : null,
);

/** During this visit, the server has said that this browser's key was revoked. */
export const wasSignedOut: Signal<boolean> = signal(false);

/** This browser has been a player, but its key was revoked or the server does not know it. */
export const hasLostPlayer = (): boolean =>
  (wasSignedOut.value || unknownKeys.value.length > 0) && myKey() === undefined;

/** This browser has no player, and none that a cookie or an old key could bring back. A form need not wait for one. */
export const isNewcomer = (): boolean => (hasNoKeyCookie() || hasSynced.value) && !me.value && !hasLostPlayer();

function noteKey(key: string, known: boolean): void {
  const keys = unknownKeys.peek();
  if (keys.includes(key) !== known) return;
  unknownKeys.set(known ? keys.filter((other) => other !== key) : [key, ...keys].slice(0, UNKNOWN_KEYS_KEPT));
}

async function forgetKey(): Promise<void> {
  keyInCookie = null;
  bringGuestBack();
  me.set(null);
  await deleteKeyCookie();
}

/** A guest who is not set aside has been standing in for the player, and its copy would bring their games back. */
function beginCleanup(copy: "copy-kept" | "copy-lost"): void {
  if (!pendingCleanup.peek()) pendingCleanup.set(copy);
  if (!isGuestAside()) guest.set(null);
}

let keyInCookie: string | null = null;

/** Returns false if the key does not work. `isOwn` is false for a key that was unknown before and is being tried again. */
async function tryKey(key: string, isOwn: boolean): Promise<boolean> {
  const before = me.peek()?.key;
  const found = await playerOverview(SERVER_URL, { key }).catch((error: unknown) => {
    if (!hasCode(error, "bad-key")) throw error;
  });
  const isRevoked = !found && (await keyStatus(SERVER_URL, { key })) === "revoked";
  // The player may have signed in or out meanwhile.
  if (me.peek()?.key !== before) return true;
  noteKey(key, found !== undefined || isRevoked);
  if (isRevoked && isOwn) {
    wasSignedOut.value = true;
    // A key that came from the cookie alone has nothing to do with what has been played here since.
    if (key === before) {
      beginCleanup("copy-kept");
      // That screen says why the games have gone, and how to get them back.
      navigate("me");
    }
    await forgetKey();
  }
  if (!found) return false;
  if (found.isGuest) {
    // Storage was cleared, or the server has gone back to a backup from before the profile was made.
    bringGuestBack();
    me.set(null);
    startGuest(key);
    return true;
  }
  latest.value = { key, overview: found };
  const { id, name, portrait } = found.profile;
  const player = { id, name, portrait, key };
  if (JSON.stringify(player) !== JSON.stringify(me.peek())) me.set(player);
  // The cookie is written once in each visit, so that it never expires.
  if (keyInCookie !== key) await writeKeyCookie(key);
  keyInCookie = key;
  return true;
}

/** Asks the server afresh, with the cookie's key if the stored one is gone. With no answer, all stays as it is. */
export async function refreshOverview(): Promise<void> {
  try {
    await finishSigningOut();
    // Once a guest has synced, the cookie holds the guest's own key.
    const own = me.peek()?.key ?? (hasSynced.peek() ? null : await readKeyCookie());
    for (const key of new Set([own, ...unknownKeys.peek()])) if (key && (await tryKey(key, key === own))) return;
  } catch (error) {
    if (!(error instanceof OnlineError)) throw error;
  }
}

/** For a request that also works without a player. If the server refuses the key, the request is sent again without it. */
export async function withMyKey<Result>(job: (key: string | undefined) => Promise<Result>): Promise<Result> {
  const key = myKey();
  try {
    return await job(key);
  } catch (error) {
    if (!key || !hasCode(error, "bad-key")) throw error;
    noteKey(key, false);
    void refreshOverview();
    return job(undefined);
  }
}

type KeyedJob<Result> = (key: string | undefined) => Promise<Result>;

/** For taking a new seat. It runs the job with the player's key or else the guest's, and makes a guest if there is none. */
export const withKeyForSeat = <Result>(job: KeyedJob<Result>): Promise<Result> =>
  withMyKey((key) => (key || isGuestAside() ? job(key) : asGuest(job)));

async function asGuest<Result>(job: KeyedJob<Result>): Promise<Result> {
  const known = guest.peek()?.key;
  try {
    if (known) return await job(known);
  } catch (error) {
    if (!hasCode(error, "bad-key")) throw error;
  }
  const made = await ensureKey().catch((error) => {
    // A seat can still be taken with only a name.
    if (!hasCode(error, "too-many-guests", "rate-limited", "unreachable")) throw error;
  });
  return job(made ?? undefined);
}

/** A key that the server knows: the player's, the one in the cookie, or else a new guest's. */
export async function ensureKey(): Promise<string> {
  if (!me.peek() && !guest.peek()?.key && !isNewcomer()) {
    await refreshOverview();
    // A new guest's key would take the cookie's place, and with it the only way to an earlier copy.
    if (!me.peek() && !guest.peek()?.key && !isNewcomer() && !hasLostPlayer()) throw refusal("unreachable");
  }
  const own = myKey();
  if (own) return own;
  if (isGuestAside()) throw refusal("bad-key");
  // A guest who has expired, or whose server is on the wrong database, is made again with the same key.
  const { key } = await withGuestKey((key) => createGuest(SERVER_URL, { key, device: deviceLabel() }));
  startGuest(key);
  return key;
}

/** Runs a job that registers the guest's key, or a new key if there is none or it has been revoked. */
async function withGuestKey<Result>(job: KeyedJob<Result>): Promise<Result> {
  const key = isGuestAside() ? undefined : (guest.peek()?.key ?? undefined);
  return job(key).catch((error) => (key && hasCode(error, "bad-key") ? job(undefined) : Promise.reject(error)));
}

/** The server moves only those that were taken with no key: before there were guests, or in another program. */
async function adopt(seats: MySeat[]): Promise<void> {
  if (seats.length > 0) await adoptSeats(SERVER_URL, { key: myKey() as string, seats });
}

export function become(player: Me): void {
  me.set(player);
  myName.set(player.name);
  wasSignedOut.value = false;
  persistStorage();
}

/** The guest gets the profile, and so keeps its seats. */
export async function beginAsPlayer(name: string, portrait: Portrait): Promise<void> {
  const device = deviceLabel();
  const player = await withGuestKey((guestKey) => createPlayer(SERVER_URL, { name, portrait, device, guestKey }));
  if (!isGuestAside()) guest.set(null);
  become(player);
  await adopt(mySeats.peek()).catch(console.warn);
  await refreshOverview();
}

/** For a player who has just signed in. `hasGames`: the browser's guest has games or progress to ask about. */
export function switchTo(player: Me, hasGames: boolean): void {
  setGuestAside(hasGames);
  become(player);
}

/** The answer "yes" to whether the guest's games are the player's. A seat at a table where both sit stays set aside. */
export async function claimGuest({ key: guestKey, seats }: Guest): Promise<void> {
  await adopt([...seats, ...mySeats.peek()]);
  const { kept } = guestKey ? await mergeGuest(SERVER_URL, { key: myKey() as string, guestKey }) : { kept: [] };
  const stays = (seat: MySeat): boolean => kept.some((code) => shortCode(code) === shortCode(seat.code));
  showSeats(seats.filter((seat) => !stays(seat)));
  guest.set(seats.some(stays) ? { key: null, status: "set-aside", seats: seats.filter(stays) } : null);
  await refreshOverview();
}

/** Forgets every key, including those that the server does not know. */
export async function forgetPlayer(): Promise<void> {
  // The guest who returns may be someone else, whose games must not be mixed with these.
  if (isGuestAside()) beginCleanup("copy-lost");
  unknownKeys.set([]);
  wasSignedOut.value = false;
  await forgetKey();
}

/** The seats are forgotten too, so that the browser's next user sees no hand. Missing ones may be another player's. */
async function leaveBrowser(copy: "copy-kept" | "copy-lost", seats: MySeat[]): Promise<void> {
  const theirs = seats.flatMap((seat) => (isMissing(seat) ? [] : seat.token));
  mySeats.set(mySeats.peek().filter(({ token }) => !theirs.includes(token)));
  beginCleanup(copy);
  await forgetPlayer();
}

/** Whether no other device and no recovery code could sign the player in. Null until the server has answered. */
export function isOnlyWayIn(): boolean | null {
  const known = overview.value;
  return known && !known.hasRecoveryCode && known.devices.length === 1;
}

/** It works with the server out of reach too. `isSynced`: the server has just confirmed what it holds. */
export async function signOut(isSynced: boolean): Promise<void> {
  if (!overview.peek()) await refreshOverview();
  // All is noted here before the server is told, so that closing the page meanwhile changes nothing.
  keyToRevoke.set(myKey() ?? null);
  await leaveBrowser(isSynced && isOnlyWayIn() === false ? "copy-kept" : "copy-lost", mySeats.peek());
  await finishSigningOut().catch(console.warn);
}

/** Revokes the key of a sign-out that the server has not heard of. Until then, the cookie must not restore its player. */
export async function finishSigningOut(): Promise<void> {
  const key = keyToRevoke.peek();
  if (!key) return;
  try {
    const { devices } = await playerOverview(SERVER_URL, { key });
    await revokeDevice(SERVER_URL, { key, id: devices.find(({ current }) => current)?.id ?? "" });
  } catch (error) {
    if (!hasCode(error, "bad-key")) throw error;
  }
  if (!me.peek()) await deleteKeyCookie();
  keyToRevoke.set(null);
}

export async function deleteMe(): Promise<void> {
  const seats = mySeats.peek();
  await adopt(seats);
  await deletePlayer(SERVER_URL, { key: myKey() as string });
  await leaveBrowser("copy-kept", seats);
}

// The first match wins, because a user agent also names the browsers and systems that it descends from.
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

const firstOf = (patterns: Record<string, RegExp>): string | undefined =>
  Object.keys(patterns).find((name) => patterns[name].test(navigator.userAgent));

/** Enough to tell a player's devices apart, such as "Firefox on Android". */
export function deviceLabel(): string | undefined {
  const [browser, system] = [firstOf(BROWSERS), firstOf(SYSTEMS)];
  return browser && system ? text({ player }).player.device(browser, system) : (browser ?? system);
}
