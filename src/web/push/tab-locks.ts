// How a tab tells the service worker that a click on a notification must not take it elsewhere. The worker cannot tell
// by a tab's URL, which browsers report as it was before any `pushState`. It cannot ask by a message either, since a
// suspended tab does not answer. So the tab holds a Web Lock, which the worker can see at any time.

/** A tab posts this to learn its id for the names below. In Chrome, a lock's own `clientId` is a different id. */
export const ASK_FOR_TAB_ID = "tab-id";

/** `address` is that of the table or club with which the tab is busy. Without it, this is the start of any such name. */
export const busyLock = (tabId: string, address = ""): string => `detonator-busy ${tabId} ${address}`;

/** The installed app holds this. On a phone it has one window, which opening another would replace. */
export const appLock = (tabId: string): string => `detonator-app ${tabId}`;

/** The worker sends this to an installed app that is busy, which then offers a link. */
export interface ClickedNotification {
  body: string;
  address: string;
}
