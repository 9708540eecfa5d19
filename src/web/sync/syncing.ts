// When the page syncs, and what it tells the player. It all happens in the background, so play never waits for it.
import { effect, type Signal, signal } from "@preact/signals";
import { sendSync } from "../../client/sync.ts";
import { type SyncOutcome, synchronise, unacknowledged } from "../../sync/device.ts";
import { sync as syncText } from "../../text/en/page/sync.ts";
import { archiveChanges } from "../archive/archive.ts";
import { text } from "../platform/language.ts";
import { linkNotice } from "../platform/notices.ts";
import { route } from "../platform/router.ts";
import { copyChoice, myName } from "../platform/settings.ts";
import { onWaking } from "../platform/waking.ts";
import { isAddressTemporary, isStaticHost, makeFirstContact } from "../player/first-contact.ts";
import { guest, isGuestAside } from "../player/guest.ts";
import { keyToRevoke, me, myKey, pendingCleanup } from "../player/me.ts";
import { progress } from "../progress/progress.ts";
import { bringBack, loadSyncState, saveSyncState, toldOfCopy } from "./browser-data.ts";
import { localItems } from "./local-items.ts";

const AFTER_CHANGE = 1500;
const RETRY_DELAY = { first: 5000, longest: 300_000 };

/**
 * "partly": the server has refused some games. "behind": it lacks something, and has not been reached. "turningOff": it
 * has not been reached to delete the copy. "nowhere": no copy can last at this address.
 */
export type CopyStatus = "kept" | "partly" | "behind" | "turningOff" | "off" | "nowhere" | "playerFull" | "serverFull";

/** Null while there is nothing to keep. */
export const copyStatus: Signal<CopyStatus | null> = signal(null);

/** The key that this browser's items belong to: the player's, or else the guest's. */
const ownerKey = (): string | undefined => myKey() ?? ((!isGuestAside() && guest.value?.key) || undefined);

/** It brings the socket client with it, which a visit with nothing new does not need. */
const loadSession = () => import("../player/session.ts");

let queue: Promise<unknown> = Promise.resolve();

/** Runs a job while no tab is syncing. With plain http or blocked storage there are no locks, and it excludes only this tab. */
export function exclusively<Result>(job: () => Promise<Result>): Promise<Result> {
  async function run(): Promise<Result> {
    let running: Promise<Result> | undefined;
    const hold = (): Promise<Result> => {
      running = job();
      return running;
    };
    await navigator.locks?.request("detonator-sync", hold).catch(() => {});
    return running ?? job();
  }
  const done = queue.then(run, run);
  queue = done;
  return done;
}

type Exchanged = Extract<SyncOutcome, { choice: unknown }>;

/** Null if the key opens nothing. */
async function exchange(key: string): Promise<Exchanged | null> {
  const assertSameOwner = (): void => {
    if (ownerKey() !== key || pendingCleanup.peek()) throw new Error("Someone else is using the browser now.");
  };
  const outcome = await synchronise(await loadSyncState(key), copyChoice.peek(), {
    local: localItems(assertSameOwner),
    send(request) {
      assertSameOwner();
      return sendSync(new URL(".", location.href).href, { key, ...request });
    },
    save(state) {
      assertSameOwner();
      return saveSyncState(key, state);
    },
  });
  if (outcome.status !== "ok" && outcome.status !== "off") return null;
  if (outcome.choice.at > copyChoice.peek().at) copyChoice.set(outcome.choice);
  return outcome;
}

/** If the key opens nothing, a guest begins a new copy where that is worth it. Null if there is no copy to exchange with. */
async function exchangeAsOwner(isCopyWanted: boolean): Promise<Exchanged | null> {
  const key = ownerKey();
  const outcome = key ? await exchange(key) : null;
  if (outcome) return outcome;
  // A key that a table has just refused may have been revoked, and then the player's items must not go to a guest.
  if (me.peek()) await (await loadSession()).refreshOverview();
  if (!isCopyWanted || pendingCleanup.peek()) return null;
  return (
    (await exchange(await (await loadSession()).ensureKey())) ?? Promise.reject(new Error("The key is not known."))
  );
}

/** A tab that has yet to hear of a sign-in sees no player, and must not bring the guest back. */
const SIGN_IN_TIME = 10_000;

/** The last exchange of this visit, and the key and choice that it was made with. It is cleared to ask for news again. */
let lastExchange: { madeWith: string; full: Exchanged["full"] } | null = null;
const keyAndChoice = (): string => JSON.stringify([ownerKey(), copyChoice.peek()]);

/** Rejects if the server or the browser's storage fails. It must be called through `exclusively`. */
export async function syncNow(): Promise<CopyStatus | null> {
  if (keyToRevoke.peek()) await (await loadSession()).finishSigningOut();
  if (pendingCleanup.peek()) return null;
  // The page may have been closed in the middle of signing in or out.
  if (!me.peek()) await bringBack(SIGN_IN_TIME);
  let items = await localItems().list();
  if (items.size === 0 && !ownerKey()) return null;
  await makeFirstContact();
  if (isStaticHost.peek()) return items.size > 0 ? "nowhere" : null;

  const isBehind = async (): Promise<boolean> =>
    copyChoice.peek().on && unacknowledged(items, await loadSyncState(ownerKey())).length > 0;
  let wasRefused = false;
  if (lastExchange?.madeWith !== keyAndChoice() || (await isBehind())) {
    const [madeWith, before] = [keyAndChoice(), ownerKey()];
    const outcome = await exchangeAsOwner(items.size > 0 && copyChoice.peek().on && !isAddressTemporary.peek());
    // A choice that was made during the exchange has yet to be sent.
    lastExchange = { madeWith: before === ownerKey() ? madeWith : keyAndChoice(), full: outcome?.full };
    wasRefused = outcome?.hasUnsent === true;
    items = await localItems().list();
  }
  if (items.size === 0 || pendingCleanup.peek()) return null;
  if (isAddressTemporary.peek()) return "nowhere";
  if (!copyChoice.peek().on) return "off";
  return lastExchange?.full ? `${lastExchange.full}Full` : wasRefused ? "partly" : "kept";
}

/** Each piece of news is given once, and again only after things have been otherwise. It goes at the next screen. */
function tell(status: CopyStatus): void {
  const notices: Partial<Record<CopyStatus, string>> = text({ sync: syncText }).sync.notices;
  const body = notices[status];
  if (!body || toldOfCopy.peek().includes(status)) return;
  toldOfCopy.set(status === "kept" ? [status] : [...toldOfCopy.peek(), status]);
  const notice = { body, address: status === "kept" ? "" : "#/games" };
  linkNotice.value = notice;
  const shownAt = route.peek();
  const stop = route.subscribe((now) => {
    if (now === shownAt) return;
    if (linkNotice.peek() === notice) linkNotice.value = null;
    stop();
  });
}

let timer: ReturnType<typeof setTimeout> | undefined;
let retryDelay = RETRY_DELAY.first;

function syncAfter(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    try {
      const status = await exclusively(syncNow);
      retryDelay = RETRY_DELAY.first;
      copyStatus.value = status;
      if (status) tell(status);
    } catch {
      copyStatus.value = copyChoice.peek().on ? "behind" : ownerKey() ? "turningOff" : "off";
      syncAfter(retryDelay);
      retryDelay = Math.min(retryDelay * 2, RETRY_DELAY.longest);
    }
  }, delay);
}

/** Makes the next sync ask the server for news, even if this device has none. */
export function askAgain(): void {
  lastExchange = null;
}

let isStarted = false;

export function startSyncing(): void {
  if (isStarted) return;
  isStarted = true;
  effect(() => {
    void [progress.value, archiveChanges.value, myName.value];
    syncAfter(AFTER_CHANGE);
  });
  effect(() => {
    void [ownerKey(), copyChoice.value, pendingCleanup.value];
    syncAfter(0);
  });
  onWaking(() => {
    askAgain();
    syncAfter(0);
  });
  // The page may be about to close, or to be suspended.
  addEventListener("visibilitychange", () => document.hidden && syncAfter(0));
}
