// What the page asks its host by itself, once in each visit.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { askHost, isOwnPage } from "../platform/host.ts";
import { hearFromHost } from "../platform/notices.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";
import { readKeyCookie } from "./key-cookie.ts";
import { hasOpenClub, hasSynced, me } from "./me.ts";

/**
 * Whether the page comes from a host of files, with no game server. Null until the host has answered once. The last
 * answer stands while there is none, so a server that is down is not taken for such a host, nor the other way round.
 */
export const isStaticHost: PersistedSignal<boolean | null> = persistedSignal(
  "staticHost",
  v.nullable(v.boolean()),
  null,
);

/** Whether the page comes through a tunnel whose address will change, and take this browser's storage with it. */
export const isAddressTemporary: Signal<boolean> = signal(false);

/** Whether the cookie holds a key that this browser's storage has lost. */
export const hasKeyInCookie: Signal<boolean> = signal(false);

async function ask(): Promise<void> {
  const body = await askHost("open-club");
  // A static host answers with the file public/open-club, which holds null, or else with the page, as it does for any
  // path. Whatever else is not JSON, such as a hotel's sign-in page, throws.
  const answer: { open?: boolean; notice?: string; temporary?: true } | null = isOwnPage(body)
    ? null
    : JSON.parse(body);
  const [isStatic, open] = [answer === null, answer?.open === true];
  if (isStatic !== isStaticHost.peek()) isStaticHost.set(isStatic);
  if (open !== hasOpenClub.peek()) hasOpenClub.set(open);
  isAddressTemporary.value = answer?.temporary === true;
  hearFromHost(answer?.notice ?? null);
  if (!answer || me.peek() || hasSynced.peek() || !(await readKeyCookie())) return;
  hasKeyInCookie.value = true;
  await (await import("./session.ts")).refreshOverview();
}

let asked: Promise<void> | undefined;

/**
 * Asks whether there is a server, an open club or a notice, and restores the player from the cookie if storage was
 * cleared. If there is no answer, the next call asks again.
 */
export async function makeFirstContact(): Promise<void> {
  if (navigator.onLine)
    asked ??= ask().catch((error) => {
      asked = undefined;
      console.warn(error);
    });
  await asked;
}
