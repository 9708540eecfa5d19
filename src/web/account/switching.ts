// Signing in and out, with what that means for the progress and the games in this browser.

import { readCopy } from "../../client/export-copy.ts";
import { signIn } from "../../client/index.ts";
import { SERVER_URL } from "../network/server.ts";
import { type Guest, guest, isGuestAside } from "../player/guest.ts";
import { me, myKey, pendingCleanup } from "../player/me.ts";
import { become, claimGuest, deviceLabel, refreshOverview, signOut, switchTo } from "../player/session.ts";
import { claimSetAside, hasSetAside, setAside } from "../sync/browser-data.ts";
import { askAgain, exclusively, startSyncing, syncNow } from "../sync/syncing.ts";

/** Gives the server the chance to acknowledge everything, and to say if it has lost something. False if it has not. */
function syncBeforeLeaving(): Promise<boolean> {
  askAgain();
  return syncNow().then(
    () => true,
    () => false,
  );
}

export const signOutHere = (): Promise<void> => exclusively(async () => signOut(await syncBeforeLeaving()));

/** Takes a device code or a recovery code. Any other player is signed out, but only once the code has worked. */
export async function signInWith(code: string): Promise<void> {
  const player = await signIn(SERVER_URL, { code, device: deviceLabel() });
  // The server had lost this device's key. What is here is the player's own, with whatever a guest has done for them since.
  const isReturning = !myKey() && me.peek()?.id === player.id;
  const ownGuest = isReturning && !isGuestAside() ? guest.peek() : null;
  await exclusively(async () => {
    const isSynced = await syncBeforeLeaving();
    if (myKey()) await signOut(isSynced);
    // What cannot be set aside must leave the browser, or it would be sent to the player's copy.
    else if (!isReturning) await setAside().catch(() => pendingCleanup.set("copy-lost"));
    if (isReturning) become(player);
    else switchTo(player, await hasSetAside().catch(() => false));
  });
  startSyncing();
  if (ownGuest) await claimGuest(ownGuest).catch(console.warn);
  await refreshOverview();
}

/** The answer "yes" to whether the guest's games are the player's. */
export async function claimGames(found: Guest): Promise<void> {
  // Merging deletes the guest's copy, and this browser may not have all of it. An active guest's items are here already.
  const onServer = found.key && found.status !== "active" ? await readCopy(SERVER_URL, found.key) : new Map();
  await exclusively(() => claimSetAside(onServer));
  await claimGuest(found);
}
