// Takes away notifications whose news is past. A server cannot do that by a silent push, which browsers forbid.
import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { PlayerOverview } from "../../client/index.ts";
import { clubAddress, tableAddress } from "../../protocol/push-message.ts";
import { onWaking } from "../platform/waking.ts";
import { overview, refreshOverview } from "../player/session.ts";
import { closeNotifications, isSameNews, type News, setBadge } from "./shown.ts";
import { notified } from "./wish.ts";

/** Safari ignores `close()` on a notification that is less than 30 seconds old. */
const CLOSE_AGAIN_MS = 31_000;

async function dismiss(isPast: (news: News) => boolean): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  // An iPhone has no notifications outside the installed app.
  if (!registration?.getNotifications) return;
  const past = await closeNotifications(registration, isPast);
  const wasPast = (news: News): boolean => past.some((each) => isSameNews(each, news));
  if (past.length > 0) setTimeout(() => closeNotifications(registration, wasPast), CLOSE_AGAIN_MS);
}

/** For a player who leaves this browser. */
export function dismissAll(): void {
  setBadge(0);
  void dismiss(() => true);
}

const waitingAddresses = ({ seats, clubs }: PlayerOverview): string[] => [
  ...seats.filter(({ status }) => status === "my-turn").map(({ code }) => tableAddress(code)),
  ...clubs.filter(({ nightRunning }) => nightRunning).map(({ code }) => clubAddress(code)),
];

/** Asks the server what still waits, now and whenever the page is shown, since the player may use other devices too. */
export function followWhatWaits(): () => void {
  const stopFollowing = effect(() => {
    if (!overview.value) return;
    const waiting = waitingAddresses(overview.value);
    setBadge(waiting.length);
    void dismiss(({ address }) => !waiting.includes(address));
  });
  const stopWaking = onWaking(refreshOverview);
  void refreshOverview();
  return () => {
    stopFollowing();
    stopWaking();
  };
}

/** For a screen that shows what a notification about `address`, if any, would say. `news` changes when that does. */
export function useNewsSeen(address: string, news: unknown): void {
  useEffect(() => {
    if (!address || !notified.peek()) return;
    const seen = (): void => void dismiss((shown) => shown.address === address);
    if (!document.hidden) seen();
    // The badge counts what waits, which has just changed.
    void refreshOverview();
    return onWaking(seen);
  }, [address, news]);
}
