// All that the first load knows of syncing: when to fetch the rest. Someone who only looks round never does.
import { effect } from "@preact/signals";
import { archiveChanges, namesUnder } from "../archive/archive.ts";
import { hasStored } from "../platform/storage.ts";
import { hasKeyInCookie } from "../player/first-contact.ts";
import { hasSynced, keyToRevoke, me } from "../player/me.ts";

/** A game's last moves and its result are shown first, which can take four seconds. */
const PAUSE_MS = 5000;

const start = (): unknown => import("./syncing.ts").then((module) => module.startSyncing(), console.warn);

export function syncWhenNeeded(): void {
  const isKnownToServer = Boolean(me.peek() || hasSynced.peek() || keyToRevoke.peek());
  const startSoon = (): unknown => setTimeout(start, PAUSE_MS);
  const stop = effect(() => {
    if (isKnownToServer || hasKeyInCookie.value) start();
    else if (archiveChanges.value > 0 || hasStored("progress-")) startSoon();
    else return;
    queueMicrotask(() => stop());
  });
  namesUnder("summary/").then((ids) => ids.length > 0 && startSoon(), console.warn);
}
