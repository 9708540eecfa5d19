// A second copy of the key, in a cookie that the server sets, which Safari keeps when it clears what scripts have stored.
import * as v from "valibot";

const ADDRESS = "player/key";

/** Null if there is none, or no answer. */
export const readKeyCookie = (): Promise<string | null> =>
  fetch(ADDRESS)
    .then(async (response) => v.parse(v.object({ key: v.string() }), await response.json()).key)
    .catch(() => null);

export const writeKeyCookie = (key: string): Promise<unknown> =>
  fetch(ADDRESS, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ key }),
  }).catch(console.warn);

export const deleteKeyCookie = (): Promise<unknown> => fetch(ADDRESS, { method: "DELETE" }).catch(console.warn);
