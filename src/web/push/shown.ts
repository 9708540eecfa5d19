// What the device shows outside the page: notifications and the icon's badge. The page and the service worker share it.
import type { PushMessage } from "../../protocol/push-message.ts";

/** What each notification carries as its `data`. */
export type News = Pick<PushMessage, "address" | "at">;

export const isSameNews = (one: News, other: News): boolean => one.address === other.address && one.at === other.at;

/** Resolves with the news of those that it closed. */
export async function closeNotifications(
  registration: ServiceWorkerRegistration,
  isPast: (news: News) => boolean,
): Promise<News[]> {
  const past = (await registration.getNotifications()).filter(({ data }) => isPast(data));
  for (const notification of past) notification.close();
  return past.map(({ data }) => data);
}

/** The number on the installed app's icon, which 0 clears. Firefox and pages on plain http have none. */
export function setBadge(count: number): void {
  // Safari rejects until notifications are allowed.
  navigator.setAppBadge?.(count).catch(() => {});
}
