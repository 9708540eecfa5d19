// What one person has in this browser, as a whole: how much of it is saved, wiping it, and setting a guest's aside.
import { del, get, set } from "idb-keyval";
import * as v from "valibot";
import type { Dated } from "../../progress/facts.ts";
import { asNew } from "../../progress/progress.ts";
import { newSyncState, type SyncState, unacknowledged } from "../../sync/device.ts";
import {
  type Items,
  isGameKey,
  isRemoval,
  itemsOfProgress,
  mergeItems,
  NAME_KEY,
  progressOfItems,
} from "../../sync/items.ts";
import { type Choice, SYNC_VERSION } from "../../sync/messages.ts";
import { type Match, resultOf } from "../../table/match.ts";
import { namesUnder, store, write } from "../archive/archive.ts";
import { forgetWaitingGames } from "../local/ladder-game.ts";
import { currentMatch, discardSave, discardUnreadable, unreadable } from "../local/save.ts";
import { hasMoved } from "../local/stakes.ts";
import { COPY_BY_DEFAULT, copyChoice, hasOpenedDaily, myName } from "../platform/settings.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";
import { hasSynced } from "../player/me.ts";
import { mutedPlayers } from "../player/muted.ts";
import { progress, wipeProgress } from "../progress/progress.ts";
import { datedName, localItems } from "./local-items.ts";

/** These two rows are in the archive's store, so that they are lost if the games are, and only then. */
const STATE = "sync";
const GUEST_ITEMS = "set-aside";

/** What the player has been told of the copy. */
export const toldOfCopy: PersistedSignal<string[]> = persistedSignal("toldOfCopy", v.array(v.string()), []);

type StoredState = SyncState & { version: number; key: string };

/** A browser may lose its local storage alone. The state would then claim progress that is no longer here. */
export async function loadSyncState(key?: string): Promise<SyncState> {
  const stored = hasSynced.peek() ? await get<StoredState>(STATE, store) : undefined;
  return stored?.version === SYNC_VERSION && stored.key === (key ?? stored.key) ? stored : newSyncState();
}

export async function saveSyncState(key: string, state: SyncState): Promise<void> {
  await set(STATE, { ...state, version: SYNC_VERSION, key }, store);
  if (!hasSynced.peek()) hasSynced.set(true);
}

/** Whether wiping would destroy the only copy of something. `isCopyLost`: the player cannot get at the server's again. */
export async function holdsOnlyCopy(isCopyLost: boolean): Promise<boolean> {
  const match = currentMatch.peek();
  if (unreadable.peek() || (match && !resultOf(match) && hasMoved(match))) return true;
  const unsaved = unacknowledged(await localItems().list(), isCopyLost ? newSyncState() : await loadSyncState());
  // A review can be worked out again from its game.
  return unsaved.some(([key, item]) => key !== NAME_KEY && !key.startsWith("reviews/") && !isRemoval(key, item));
}

/** Removes all that follows a player between devices. A guest's that has been set aside stays. */
async function wipeItems(): Promise<void> {
  wipeProgress();
  forgetWaitingGames();
  datedName.set(null);
  hasSynced.set(false);
  hasOpenedDaily.set(false);
  copyChoice.set(COPY_BY_DEFAULT);
  const aside = await get(GUEST_ITEMS, store);
  await write((rows) => {
    rows.clear();
    if (aside) rows.put(aside, GUEST_ITEMS);
  });
}

/** Leaves nothing of this person for the next. The device's own settings stay. */
export async function wipeBrowser(): Promise<void> {
  discardSave();
  discardUnreadable();
  myName.set("");
  mutedPlayers.set([]);
  toldOfCopy.set([]);
  sessionStorage.clear();
  await wipeItems().catch(async (error) => {
    // Storage that cannot even be read shows the next person nothing.
    if ((await namesUnder("").catch(() => [])).some((row) => row !== GUEST_ITEMS)) throw error;
  });
}

interface SetAside {
  items: [string, Dated][];
  choice: Choice;
  at: number;
}

const loadSetAside = (): Promise<SetAside | undefined> => get(GUEST_ITEMS, store);

export const hasSetAside = async (): Promise<boolean> => (await loadSetAside()) !== undefined;

/** Hides a guest's progress and games from whoever is signing in. A game in progress stays on the table. */
export async function setAside(): Promise<void> {
  const local = localItems();
  const items = mergeItems(new Map((await loadSetAside())?.items), await local.read(await local.list()));
  if (items.size > 0) await set(GUEST_ITEMS, { items: [...items], choice: copyChoice.peek(), at: Date.now() }, store);
  // It would be counted again, for the player.
  if (currentMatch.peek() && resultOf(currentMatch.peek() as Match)) discardSave();
  await wipeItems();
}

/** Returns a guest's items, unless they were set aside less than `minAge` milliseconds ago. */
export async function bringBack(minAge = 0): Promise<void> {
  const aside = await loadSetAside();
  if (!aside || Math.abs(Date.now() - aside.at) < minAge) return;
  await localItems().merge(new Map(aside.items));
  copyChoice.set(aside.choice);
  await del(GUEST_ITEMS, store);
}

/** The guest's games and results join the player's as an imported file would. What the guest removed is not the player's loss. */
export async function claimSetAside(onServer: Items): Promise<void> {
  const all = mergeItems(new Map((await loadSetAside().catch(() => undefined))?.items), onServer);
  if (all.size === 0) return;
  const now = Date.now();
  const kept = [...all].filter(([key, item]) => key !== NAME_KEY && !isRemoval(key, item));
  const items: Items = new Map(kept.map(([key, item]) => [key, isGameKey(key) ? { ...item, at: now } : item]));
  const results = itemsOfProgress(asNew(progressOfItems(items), progress.peek(), now));
  await localItems().merge(new Map([...items, ...results]));
  await del(GUEST_ITEMS, store);
}
