// What the server says of this browser's player. The browser forgets a key only if the server says that it was revoked.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { keyStatus, OnlineError, type PlayerOverview, playerOverview } from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { SERVER_URL } from "../network/server.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";
import { bringGuestBack, startGuest } from "./guest.ts";
import { deleteKeyCookie, readKeyCookie, writeKeyCookie } from "./key-cookie.ts";
import { me } from "./me.ts";

const UNKNOWN_KEYS_KEPT = 5;

/** Keys that the server has not known, latest first. It may have been on the wrong database, so they are tried again. */
export const unknownKeys: PersistedSignal<string[]> = persistedSignal("unknownKeys", v.array(v.string()), []);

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

export const myKey = (): string | undefined =>
  me.value && !unknownKeys.value.includes(me.value.key) ? me.value.key : undefined;

function noteKey(key: string, known: boolean): void {
  const keys = unknownKeys.peek();
  if (keys.includes(key) !== known) return;
  unknownKeys.set(known ? keys.filter((other) => other !== key) : [key, ...keys].slice(0, UNKNOWN_KEYS_KEPT));
}

export async function forgetKey(): Promise<void> {
  await deleteKeyCookie();
  keyInCookie = null;
  bringGuestBack();
  me.set(null);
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
    await forgetKey();
  }
  if (!found) return false;
  if (found.isGuest) {
    // The server has gone back to a backup from before the profile was made.
    await forgetKey();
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
  const own = me.peek()?.key ?? (await readKeyCookie());
  try {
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
