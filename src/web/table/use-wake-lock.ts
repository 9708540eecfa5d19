import { useEffect } from "preact/hooks";

/**
 * The browser takes the lock away whenever the page is hidden. Safari refuses a page its first lock unless the user has
 * just tapped or typed, and a page that was opened by a link has had no tap. A touch counts only once it ends.
 */
const CHANCES_TO_ASK = ["visibilitychange", "pointerup", "click", "keydown"];

/** Keeps the screen on. Plain-http pages have no such lock, and a phone that is saving power refuses it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    const listening = new AbortController();
    let lock: WakeLockSentinel | null = null;
    const isHeld = (): boolean => lock?.released === false;
    async function request(): Promise<void> {
      if (isHeld() || document.hidden) return;
      const granted = await navigator.wakeLock.request("screen").catch(() => null);
      if (isHeld() || listening.signal.aborted) await granted?.release();
      else lock = granted;
    }
    void request();
    for (const type of CHANCES_TO_ASK) addEventListener(type, request, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      void lock?.release();
    };
  }, [wanted]);
}
