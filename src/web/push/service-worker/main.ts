// The service worker's part in notifications. It is built into a script of its own, which Workbox's worker imports.
import { isTableAddress, type PushMessage } from "../../../protocol/push-message.ts";
import { closeNotifications, isSameNews, type News, setBadge } from "../shown.ts";
import { ASK_FOR_TAB_ID, appLock, busyLock, type ClickedNotification } from "../tab-locks.ts";

declare const self: ServiceWorkerGlobalScope;

/** Every push is shown: Safari ends a subscription whose pushes are not. */
async function show({ title, body, language, address, at, badge, turns }: PushMessage): Promise<void> {
  setBadge(badge);
  const news: News = { address, at };
  // Pushes can arrive out of order, and the list in one says nothing of turns that began after it.
  const wasPlayed = (shown: News): boolean =>
    isTableAddress(shown.address) && shown.at <= at && turns?.includes(shown.address) === false;
  // Safari does not replace a notification by its tag, so the earlier one is closed here.
  const closed = await closeNotifications(self.registration, (shown) => shown.address === address || wasPlayed(shown));
  // A server that crashed as it sent one sends it again, which must not ring twice.
  const isRepeat = closed.some((shown) => isSameNews(shown, news));
  const sound = isRepeat ? { silent: true } : { renotify: true };
  const options = { body, lang: language, icon: "icon-192.png", tag: address, data: news, ...sound };
  await self.registration.showNotification(title, options);
}

async function open(clicked: ClickedNotification): Promise<unknown> {
  const url = new URL(clicked.address, self.registration.scope).href;
  // The latest to have had the focus comes first.
  const [tabs, { held = [] }] = await Promise.all([self.clients.matchAll({ type: "window" }), navigator.locks.query()]);
  const locks = held.map(({ name = "" }) => name);

  const alreadyThere = tabs.find(({ id }) => locks.includes(busyLock(id, clicked.address)));
  if (alreadyThere) return alreadyThere.focus();
  const free = tabs.find(({ id }) => !locks.some((name) => name.startsWith(busyLock(id))));
  if (free) return Promise.all([free.focus(), free.navigate(url)]);
  const app = tabs.find(({ id }) => locks.includes(appLock(id)));
  if (!app) return self.clients.openWindow(url);
  app.postMessage(clicked);
  return app.focus();
}

self.addEventListener("message", ({ data, source, ports }) => {
  if (data === ASK_FOR_TAB_ID) ports[0].postMessage((source as Client).id);
});

self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(open({ body: notification.body, address: notification.data.address }));
});
