// A second copy of the key, in a cookie that the server sets, which Safari keeps when it clears what scripts have stored.
import * as v from "valibot";
import { askHost } from "../platform/host.ts";

const ADDRESS = "player/key";

let lastRead: string | null | undefined;

/** Whether the server has answered during this visit, and last said that there is no cookie. */
export const hasNoKeyCookie = (): boolean => lastRead === null;

/** Null if there is none, or no answer. */
export async function readKeyCookie(): Promise<string | null> {
  try {
    lastRead = v.parse(v.object({ key: v.nullable(v.string()) }), JSON.parse(await askHost(ADDRESS))).key;
    return lastRead;
  } catch {
    return null;
  }
}

export const writeKeyCookie = (key: string): Promise<unknown> =>
  fetch(ADDRESS, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ key }),
  }).catch(console.warn);

export const deleteKeyCookie = (): Promise<unknown> => fetch(ADDRESS, { method: "DELETE" }).catch(console.warn);
