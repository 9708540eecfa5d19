// This browser's progress, past games, seen deals and name, as the items that are synced.
import { getMany } from "idb-keyval";
import * as v from "valibot";
import type { Dated } from "../../progress/facts.ts";
import type { LocalItems } from "../../sync/device.ts";
import {
  DEAL_PREFIX,
  GAME_PREFIX,
  type GameItem,
  type Items,
  isGameKey,
  itemsOfProgress,
  NAME_KEY,
  type NameItem,
  progressOfItems,
  readGame,
  supersedes,
} from "../../sync/items.ts";
import { resultOf } from "../../table/match.ts";
import {
  type ArchivedGame,
  allSeenDeals,
  isSameOnlineGame,
  listGames,
  namesUnder,
  putGame,
  removeGame,
  store,
  toArchivedGame,
  write,
} from "../archive/archive.ts";
import { toArchivedDeparture } from "../archive/online-games.ts";
import { dayCountedFor } from "../local/deal-day.ts";
import { currentMatch, discardSave } from "../local/save.ts";
import { ladderGameOf } from "../local/stakes.ts";
import { myName } from "../platform/settings.ts";
import { type PersistedSignal, persistedSignal } from "../platform/storage.ts";
import { mergeIntoProgress, progress } from "../progress/progress.ts";

/** Replaying a game takes a slow phone a few milliseconds, and play must not wait for a run of them. */
const GAMES_PER_TASK = 8;

/** The name as it was last seen, with the date of that change. */
export const datedName: PersistedSignal<NameItem | null> = persistedSignal(
  "datedName",
  v.nullable(v.object({ name: v.string(), at: v.number() })),
  null,
);

/** A name that was there before any sync is dated early, so that the one in the player's copy wins. */
function nameItem(): NameItem | null {
  const [name, last] = [myName.peek(), datedName.peek()];
  if (name !== (last?.name ?? "")) datedName.set({ name, at: last ? Math.max(Date.now(), last.at + 1) : 1 });
  return datedName.peek();
}

const idOf = (key: string): string => key.slice(GAME_PREFIX.length);

/** A game that was deleted before there was syncing has no date, and stays deleted on this device alone. */
async function gameItems(): Promise<Map<string, GameItem>> {
  const [kept, changed] = await Promise.all([namesUnder("summary/"), namesUnder("changed/")]);
  const dates = await getMany<number>(
    changed.map((id) => `changed/${id}`),
    store,
  );
  const items = new Map<string, GameItem>(changed.map((id, index) => [GAME_PREFIX + id, { at: dates[index] ?? 0 }]));
  for (const id of kept) items.set(GAME_PREFIX + id, { at: items.get(GAME_PREFIX + id)?.at ?? 0, text: "" });
  return items;
}

/** Empty until there is a game or a result, so that someone who only looks round sends nothing. */
async function list(): Promise<Items> {
  const results: Items = new Map([...itemsOfProgress(progress.peek()), ...(await gameItems())]);
  if ([...results.keys()].every((key) => key.startsWith("dailyZones/"))) return new Map();
  for (const deal of await allSeenDeals()) results.set(DEAL_PREFIX + deal, { at: 0 });
  const name = nameItem();
  return name ? results.set(NAME_KEY, name) : results;
}

async function read(listed: Items): Promise<Items> {
  const games = [...listed].filter(([, item]) => (item as GameItem).text === "");
  const texts = await getMany<string | undefined>(
    games.map(([key]) => `record/${idOf(key)}`),
    store,
  );
  const items: Items = new Map(listed);
  for (const [index, [key, { at }]] of games.entries()) {
    // Another tab may have deleted it meanwhile.
    if (texts[index]) items.set(key, { at, text: texts[index] } as GameItem);
    else items.delete(key);
  }
  return items;
}

/** Null if this release cannot read it. A game keeps the id under which it was first stored. */
function toArchived(id: string, text: string): ArchivedGame | null {
  const game = readGame(text);
  if (!game) return null;
  const { summary } =
    "departure" in game ? toArchivedDeparture(game.departure) : toArchivedGame(game.record, game.match);
  return { summary: { ...summary, id }, text };
}

async function mergeGames(items: Items, assertSameOwner: () => void): Promise<void> {
  const deals = [...items.keys()].filter((key) => key.startsWith(DEAL_PREFIX));
  const games = [...items].filter(([key]) => isGameKey(key)) as [string, GameItem][];
  if (deals.length + games.length === 0) return;
  const before = await gameItems();
  const arriving = new Map<string, ArchivedGame | null>();
  for (const [key, item] of games) {
    if (!item.text || before.get(key)?.text === "" || !supersedes(key, item, before.get(key))) continue;
    // A hidden tab's timers are slowed to one a second or less, and nobody is playing in it.
    if (arriving.size % GAMES_PER_TASK === 0 && !document.hidden) await new Promise((resume) => setTimeout(resume));
    arriving.set(key, toArchived(idOf(key), item.text));
  }
  const hasOnline = [...arriving.values()].some((game) => game?.summary.online);
  const online = hasOnline ? (await listGames()).filter((summary) => summary.online) : [];
  const deletedHere = new Set(await namesUnder("deleted/"));
  // The player may have deleted or imported a game during those pauses.
  const known = await gameItems();
  assertSameOwner();
  await write((rows) => {
    for (const key of deals) rows.put(true, key);
    for (const [key, item] of games) {
      const [id, game] = [idOf(key), arriving.get(key)];
      if (!supersedes(key, item, known.get(key)) || (item.at === 0 && deletedHere.has(id))) continue;
      if (item.text && known.get(key)?.text !== "") {
        if (!game || online.some((kept) => isSameOnlineGame(game.summary, kept))) continue;
        putGame(rows, game);
        if (game.summary.online) online.push(game.summary);
      }
      if (!item.text) removeGame(rows, id);
      if (item.at > 0) rows.put(item.at, `changed/${id}`);
    }
  });
}

/** For when progress is erased. A ladder game or a daily deal that is over would be counted again while it lay on the table. */
export function discardCountedGame(): void {
  const match = currentMatch.peek();
  if (match && (ladderGameOf(match)?.result || (dayCountedFor(match) && resultOf(match)))) discardSave();
}

function mergeResults(items: Items): void {
  const erasedAt = (): number | undefined => progress.peek().erased.get("all")?.at;
  const before = erasedAt();
  if (!mergeIntoProgress(progressOfItems(items))) throw new Error("The browser's storage refused the progress.");
  if (erasedAt() !== before) discardCountedGame();
  const name = items.get(NAME_KEY) as NameItem | undefined;
  if (name && supersedes(NAME_KEY, name, nameItem() as Dated | undefined)) {
    datedName.set(name);
    myName.set(name.name);
  }
}

/** `assertSameOwner` throws if the items are no longer for whoever is using the browser. */
export const localItems = (assertSameOwner: () => void = () => {}): LocalItems => ({
  list,
  read,
  async merge(items) {
    assertSameOwner();
    mergeResults(items);
    await mergeGames(items, assertSameOwner);
  },
});
