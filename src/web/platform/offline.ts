import { type Signal, signal } from "@preact/signals";

/** Switches to a newer release that has been downloaded. Null while there is none, or another tab is open. */
export const update: Signal<(() => void) | null> = signal(null);

const TAB_LOCK = "detonator-tab";

/** Keeps the page for use with no network. Browsers allow no service worker on plain http, and that is fine. */
export function workOffline(): void {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  // Every tab holds this until it closes, so an update can tell that it would disturb nobody's game.
  void navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}));
  const alone = async (): Promise<boolean> => (await navigator.locks.query()).held?.length === 1;

  async function register(): Promise<void> {
    const registration = await navigator.serviceWorker.register("./sw.js");
    const offer = async (): Promise<void> => {
      const { waiting, active } = registration;
      if (!waiting || !active || !(await alone())) return;
      update.value = async () => {
        update.value = null;
        if (!(await alone())) return;
        waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
        waiting.postMessage({ type: "SKIP_WAITING" });
      };
    };
    registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", offer));
    await offer();
  }
  // The first screen gets the network to itself.
  setTimeout(() => register().catch(console.warn), 1000);
}
