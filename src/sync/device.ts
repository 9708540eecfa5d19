// A device's side of syncing. It queues nothing: what is to be sent is whatever differs from what the server is known to
// hold. So a crash, a second tab or weeks offline cannot lose a change.
import type { Dated } from "../progress/facts.ts";
import { fingerprintOf, type Items, isGameKey, isRemoval, MAX_GAME_LENGTH, sectionOf } from "./items.ts";
import {
  type Choice,
  type Cursor,
  MAX_GAMES_SENT,
  MAX_ITEMS_SENT,
  MAX_SYNC_BYTES,
  START,
  type SyncReply,
  type SyncRequest,
} from "./messages.ts";

export interface LocalItems {
  /** All of them. A game's text may be left empty, since only `read` needs it. */
  list(): Promise<Items>;
  read(listed: Items): Promise<Items>;
  /** Rejects unless they have been stored. */
  merge(items: Items): Promise<void>;
}

/** What a device knows of the server's copy. */
export interface SyncState {
  cursor: Cursor;
  /** The fingerprint of each item that the server holds, or has made needless. */
  acknowledged: Map<string, string>;
}

export const newSyncState = (): SyncState => ({ cursor: START, acknowledged: new Map() });

export interface SyncServices {
  local: LocalItems;
  send(request: Omit<SyncRequest, "version" | "key">): Promise<SyncReply>;
  save(state: SyncState): Promise<void>;
}

export type SyncOutcome =
  | { status: "unknown" | "revoked" }
  /** `hasUnsent`: the server has refused some items, or they are too long to send. */
  | { status: "ok" | "off"; choice: Choice; full?: "player" | "server"; hasUnsent?: boolean };

/** The items that exist on this device alone. Removals come first, as they make room, and then progress. */
export function unacknowledged(items: Items, { acknowledged }: SyncState): [string, Dated][] {
  const rank = ([key, item]: [string, Dated]): number =>
    isRemoval(key, item) ? 0 : sectionOf(key) === "games" ? 2 : 1;
  const changed = [...items].filter(([key, item]) => acknowledged.get(key) !== fingerprintOf(key, item));
  return changed.sort((one, other) => rank(one) - rank(other));
}

/** Takes as many from the front of the queue as one request may carry. A game that is too long is passed over. */
async function takeBatch(queue: [string, Dated][], local: LocalItems): Promise<Items> {
  let games = 0;
  const end = queue.findIndex(
    ([key], index) => index === MAX_ITEMS_SENT || (isGameKey(key) && ++games > MAX_GAMES_SENT),
  );
  const read = await local.read(new Map(queue.splice(0, end === -1 ? queue.length : end)));
  const batch: Items = new Map();
  // A character takes up to three bytes, and the request needs some room of its own.
  let room = MAX_SYNC_BYTES / 3 - 1000;
  for (const [key, item] of read) {
    const { length } = JSON.stringify([key, item]);
    if (length > MAX_GAME_LENGTH) continue;
    room -= length;
    if (room > 0) batch.set(key, item);
    else queue.unshift([key, item]);
  }
  return batch;
}

/**
 * Brings the device and the copy to the same items, and rejects if the server or the storage fails. It can be repeated at
 * any point. `choice` is the device's own, and is sent if it is newer than the server's.
 */
export async function synchronise(
  first: SyncState,
  choice: Choice,
  { local, send, save }: SyncServices,
): Promise<SyncOutcome> {
  let state = first;
  // A device reads first if it may be about to send what the server has, or to delete what only the server has.
  let mayWrite = state.cursor.latest > 0 && choice.on;
  let full: "player" | "server" | undefined;
  let queue: [string, Dated][] = [];
  const tried = new Set<string>();
  let hasUnsent = false;
  const refill = async (): Promise<void> => {
    const waiting = choice.on && !full ? unacknowledged(await local.list(), state) : [];
    queue = waiting.filter(([key, item]) => !tried.has(key + fingerprintOf(key, item)));
    hasUnsent = waiting.length > 0;
    for (const [key, item] of queue) tried.add(key + fingerprintOf(key, item));
  };
  if (mayWrite) await refill();

  for (;;) {
    const sent = await takeBatch(queue, local);
    const reply = await send({ cursor: state.cursor, items: [...sent], ...((mayWrite || choice.on) && { choice }) });
    if (reply.status === "start-again" || reply.status === "off") {
      state = newSyncState();
      await save(state);
      if (reply.status === "off") return reply;
      [mayWrite, queue] = [false, []];
      tried.clear();
      continue;
    }
    if (reply.status !== "ok") return reply;

    if (reply.items.length > 0) await local.merge(new Map(reply.items));
    for (const key of reply.refused) sent.delete(key);
    for (const [key, item] of [...sent, ...reply.items]) state.acknowledged.set(key, fingerprintOf(key, item));
    const hasMoved = JSON.stringify(reply.cursor) !== JSON.stringify(state.cursor);
    state.cursor = reply.cursor;
    if (hasMoved || sent.size > 0) await save(state);

    full ??= reply.full;
    if (full) queue = [];
    if (reply.more) continue;
    const mustTurnOff = !mayWrite && !choice.on && choice.at > reply.choice.at;
    mayWrite = true;
    if (queue.length === 0) await refill();
    if (queue.length === 0 && !mustTurnOff) return { status: "ok", choice: reply.choice, full, hasUnsent };
  }
}
