// A device's notifications. Only a browser can make a subscription, so these are for the page.
import type { PushStatus, PushSubscriptionData } from "../protocol/push-requests.ts";
import { readKey } from "./links.ts";
import { withConnection } from "./requests.ts";

export async function pushStatus(url: string, { key }: { key: string }): Promise<PushStatus> {
  return (await withConnection(url, (ask) => ask({ type: "push-status", key: readKey(key) }))).push;
}

export async function subscribeToPush(
  url: string,
  { key, subscription, language }: { key: string; subscription: PushSubscriptionData; language: string },
): Promise<void> {
  await withConnection(url, (ask) => ask({ type: "subscribe", key: readKey(key), subscription, language }));
}

export async function unsubscribeFromPush(url: string, { key }: { key: string }): Promise<void> {
  await withConnection(url, (ask) => ask({ type: "unsubscribe", key: readKey(key) }));
}
