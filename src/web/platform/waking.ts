// A phone suspends a page that is out of sight, so whatever the page knew may be out of date when it is shown again.
import { useEffect } from "preact/hooks";

/** Calls back whenever the page is shown again, or comes back online while it is shown. Returns a way to stop. */
export function onWaking(callback: () => void): () => void {
  const listening = new AbortController();
  for (const event of ["visibilitychange", "online", "pageshow"]) {
    addEventListener(event, () => document.hidden || callback(), listening);
  }
  return () => listening.abort();
}

/** Has a table or a club check its connection whenever the device wakes or comes back online. */
export function useWaking(place: { wake(): void }): void {
  useEffect(() => onWaking(() => place.wake()), [place]);
}
