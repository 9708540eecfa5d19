import { type Signal, signal } from "@preact/signals";
import { onWaking } from "./waking.ts";

/** Switches to a newer release that has been downloaded. Null while there is none, or another tab is open. */
export const update: Signal<(() => void) | null> = signal(null);

/** Every tab holds this lock until it closes, so an update can tell that it would disturb nobody's game. */
const TAB_LOCK = "detonator-tab";

async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === TAB_LOCK).length === 1;
}

async function switchTo(waiting: ServiceWorker): Promise<void> {
  update.value = null;
  if (!(await isOnlyTab())) return;
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}

async function offerUpdate(): Promise<void> {
  const { waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  update.value = waiting && active && (await isOnlyTab()) ? () => switchTo(waiting) : null;
}

/** Installs the service worker if need be. A browser looks for a newer one only when a page loads, or when asked. */
async function checkForUpdate(): Promise<void> {
  // A release that was downloaded earlier can be offered with no network.
  await offerUpdate();
  const registration = await navigator.serviceWorker.register("./sw.js");
  const followDownload = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.onupdatefound = followDownload;
  followDownload();
  // Registering waits for the browser's own check, which may have downloaded a release meanwhile.
  await offerUpdate();
  await registration.update();
}

/** Keeps the page for use with no network. Browsers allow no service worker on plain http, and that is fine. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  void navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}));
  const check = (): void => void checkForUpdate().catch(console.warn);
  // The first screen gets the network to itself.
  setTimeout(() => {
    check();
    onWaking(check);
  }, 1000);
}
