import * as v from "valibot";
import { PORTRAITS } from "../../table/profile.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";

const meSchema = v.object({ id: v.string(), name: v.string(), portrait: v.picklist(PORTRAITS), key: v.string() });

export type Me = v.InferOutput<typeof meSchema>;

/** The player that this browser is, with its own key. Null until it has a profile; before that, see `guest.ts`. */
export const me: PersistedSignal<Me | null> = persistedSignal("player", v.nullable(meSchema), null);

/** As the server last said, so that the first screen need not wait to be told. */
export const hasOpenClub: PersistedSignal<boolean> = persistedSignal("openClub", v.boolean(), false);
