// Decides when to load the code for syncing. A visitor who has no games or progress never loads it.
import { effect } from "@preact/signals";
import { AFTER_GAME_PAUSE_MS, archiveChanges, namesUnder } from "../archive/archive.ts";
import { hasStored } from "../platform/storage.ts";
import { hasKeyInCookie } from "../player/first-contact.ts";
import { hasSynced, keyToRevoke, me } from "../player/me.ts";

const start = (): unknown => import("./syncing.ts").then((module) => module.startSyncing(), console.warn);

export function syncWhenNeeded(): void {
  const isKnownToServer = Boolean(me.peek() || hasSynced.peek() || keyToRevoke.peek());
  const startSoon = (): unknown => setTimeout(start, AFTER_GAME_PAUSE_MS);
  const stop = effect(() => {
    if (isKnownToServer || hasKeyInCookie.value) start();
    else if (archiveChanges.value > 0 || hasStored("progress-")) startSoon();
    else return;
    queueMicrotask(() => stop());
  });
  namesUnder("summary/").then((ids) => ids.length > 0 && startSoon(), console.warn);
}
