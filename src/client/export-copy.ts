// Reads the whole of a player's copy, as for their export.
import { plainProgress } from "../progress/progress.ts";
import { refusal } from "../protocol/errors.ts";
import type { PlayerExport } from "../protocol/player-replies.ts";
import {
  DEAL_PREFIX,
  type GameItem,
  type Items,
  isGameKey,
  NAME_KEY,
  type NameItem,
  progressOfItems,
} from "../sync/items.ts";
import { START } from "../sync/messages.ts";
import { retryIfRateLimited } from "./requests.ts";
import { sendSync } from "./sync.ts";

/** Empty if the copy is off, or the key opens nothing. */
export async function readCopy(address: string, key: string): Promise<Items> {
  const items: Items = new Map();
  for (let cursor = START, more = true; more; ) {
    const reply = await retryIfRateLimited(() => sendSync(address, { key, cursor, items: [] }));
    if (reply.status === "start-again") throw refusal("unavailable");
    if (reply.status !== "ok") return new Map();
    for (const [name, item] of reply.items) items.set(name, item);
    ({ cursor, more } = reply);
  }
  return items;
}

export async function exportCopy(address: string, key: string): Promise<PlayerExport["copy"]> {
  const items = await readCopy(address, key);
  const texts = [...items].flatMap(([name, item]) => (isGameKey(name) && (item as GameItem).text) || []);
  return {
    name: (items.get(NAME_KEY) as NameItem | undefined)?.name ?? null,
    seenDeals: [...items.keys()]
      .filter((name) => name.startsWith(DEAL_PREFIX))
      .map((name) => name.slice(DEAL_PREFIX.length)),
    progress: plainProgress(progressOfItems(items)),
    games: texts.map((text) => JSON.parse(text)),
  };
}
