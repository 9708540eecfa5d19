// The page's part in a click on a notification. The rest is in service-worker/main.ts.
import { useEffect } from "preact/hooks";
import { linkNotice } from "../platform/notices.ts";
import { ASK_FOR_TAB_ID, appLock, busyLock, type ClickedNotification } from "./tab-locks.ts";

/** With no service worker this never resolves, and there are no notifications either. */
const tabId = new Promise<string>((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => resolve(data);
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(ASK_FOR_TAB_ID, [port2]));
});

/** Returns a way to release it. */
function holdLock(nameFor: (tabId: string) => string): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  void tabId.then((id) => navigator.locks.request(nameFor(id), { mode: "shared" }, () => released));
  return release;
}

/** While `busy`, no notification takes this tab elsewhere. One about `address` brings the tab to the front. */
export function useBusyTab(busy: boolean, address?: string): void {
  useEffect(() => (busy ? holdLock((id) => busyLock(id, address)) : undefined), [busy, address]);
}

export function listenForClicks(): void {
  if (matchMedia("(display-mode: standalone)").matches) holdLock(appLock);
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<ClickedNotification>) => {
    linkNotice.value = data;
  });
}
