// A page that its server no longer understands switches to the server's build at once, whatever other tabs are doing.
// The address names the table or the club, so the reload leads back to the seat.
import { reloadIfNewBuild } from "./new-build.ts";

/** Resolves once a worker has reached a state, or has been discarded. */
function reaches(worker: ServiceWorker, state: ServiceWorkerState): Promise<void> {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => [state, "redundant"].includes(worker.state) && resolve());
  });
}

/** A service worker would answer the reload with the old page. Other tabs reload when they miss a file of theirs. */
async function activateLatestWorker(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration) return;
  await registration.update();
  if (registration.installing) await reaches(registration.installing, "installed");
  const { waiting } = registration;
  if (!waiting) return;
  waiting.postMessage({ type: "SKIP_WAITING" });
  await reaches(waiting, "activated");
}

let updating = false;

/** If no other build can be had, the page stays, and its screen says that it is too old. */
export async function updatePage(): Promise<void> {
  if (updating) return;
  updating = true;
  await activateLatestWorker().then(reloadIfNewBuild).catch(console.warn);
  updating = false;
}
