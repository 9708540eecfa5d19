import { useEffect } from "preact/hooks";

/** Keeps the screen on. Plain-http pages have no such lock, and a phone that is saving power refuses it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser takes the lock away whenever the page is hidden.
    function request(): void {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => null);
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, [wanted]);
}
