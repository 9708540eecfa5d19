import * as v from "valibot";
import { PORTRAITS } from "../../table/profile.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";

const meSchema = v.object({ id: v.string(), name: v.string(), portrait: v.picklist(PORTRAITS), key: v.string() });

export type Me = v.InferOutput<typeof meSchema>;

/** The player that this browser is, with its own key. Null until it has a profile; before that, see `guest.ts`. */
export const me: PersistedSignal<Me | null> = persistedSignal("player", v.nullable(meSchema), null);

/** As the server last said, so that the first screen need not wait to be told. */
export const hasOpenClub: PersistedSignal<boolean> = persistedSignal("openClub", v.boolean(), false);

/** Keys that the server has not known, latest first. It may have been on the wrong database, so they are tried again. */
export const unknownKeys: PersistedSignal<string[]> = persistedSignal("unknownKeys", v.array(v.string()), []);

export const myKey = (): string | undefined =>
  me.value && !unknownKeys.value.includes(me.value.key) ? me.value.key : undefined;

/** The key of a player who signed out while the server was out of reach. */
export const keyToRevoke: PersistedSignal<string | null> = persistedSignal("keyToRevoke", v.nullable(v.string()), null);

/** Whether what this browser holds has been compared with the server's copy. */
export const hasSynced: PersistedSignal<boolean> = persistedSignal("synced", v.boolean(), false);

/**
 * Set from a sign-out until that player's games and progress have left the browser. "copy-lost": the player may never
 * reach the server's copy again, so it does not count as one.
 */
export const pendingCleanup: PersistedSignal<"copy-kept" | "copy-lost" | null> = persistedSignal(
  "pendingCleanup",
  v.nullable(v.picklist(["copy-kept", "copy-lost"])),
  null,
);
