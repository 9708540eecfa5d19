// Past games, in IndexedDB: "summary/ID" and "record/ID" for each, "deleted/ID" for each that the player removed,
// "confirmed/ID" for each online game whose outcome has been compared with the server's, and "deal/HASH" for each deal seen.
import { type Signal, signal } from "@preact/signals";
import { createStore, get, getMany, promisifyRequest, type UseStore } from "idb-keyval";
import type { Card } from "../../rules/cards.ts";
import { formatJson } from "../../rules/record/json.ts";
import { type Match, matchFromRecord } from "../../table/match.ts";
import { type KeptRecord, playedOf } from "../../table/played.ts";
import { setNotice } from "../platform/notices.ts";
import { dealHash, type GameSummary, type GameSummaryV1, summarise, upgradeSummary } from "./summary.ts";

export const store: UseStore = createStore("detonator", "games");

/** Goes up whenever this tab or another changes the archive. */
export const archiveChanges: Signal<number> = signal(0);

const otherTabs = new BroadcastChannel("detonator-archive");
otherTabs.onmessage = () => archiveChanges.value++;

/** Makes all of a change or none of it. */
export async function write(change: (rows: IDBObjectStore) => void): Promise<void> {
  await store("readwrite", (rows) => {
    change(rows);
    return promisifyRequest(rows.transaction);
  });
  archiveChanges.value++;
  otherTabs.postMessage(null);
}

const under = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}~`);

export async function namesUnder(prefix: string): Promise<string[]> {
  const keys = await store("readonly", (rows) => promisifyRequest(rows.getAllKeys(under(prefix))));
  return keys.map((key) => String(key).slice(prefix.length));
}

/** A checked game, ready to be stored. */
export interface ArchivedGame {
  summary: GameSummary;
  text: string;
  /** It has just come from the server. */
  confirmed?: boolean;
}

export const toArchivedGame = (record: KeptRecord, match: Match): ArchivedGame => ({
  summary: summarise(record, match),
  text: formatJson({ ...record, played: playedOf(record) }),
});

/** Adds the games that are not there yet, deleted ones too, and says how many that was. */
export async function addGames(games: ArchivedGame[], seenDeals: string[] = []): Promise<number> {
  const distinct = [...new Map(games.map((game) => [game.summary.id, game])).values()];
  const present = await getMany(
    distinct.map(({ summary }) => `summary/${summary.id}`),
    store,
  );
  const fresh = distinct.filter((_, index) => !present[index]);
  await write((rows) => {
    for (const { summary, text, confirmed } of fresh) {
      if (confirmed) rows.put(true, `confirmed/${summary.id}`);
      rows.put(summary, `summary/${summary.id}`);
      rows.put(text, `record/${summary.id}`);
    }
    const deals = new Set([...seenDeals, ...fresh.flatMap(({ summary }) => summary.deal ?? [])]);
    for (const deal of deals) rows.put(true, `deal/${deal}`);
  });
  return fresh.length;
}

/** The same online game under other names, as before a rival was erased. Names are part of a game's id. */
async function keptAs({ id, online, deal, me, moves }: GameSummary): Promise<string | undefined> {
  if (!online || !(await get(`deal/${deal}`, store)) || (await get(`summary/${id}`, store))) return undefined;
  return (await listGames()).find((kept) => kept.online && kept.deal === deal && kept.me === me && kept.moves === moves)
    ?.id;
}

/** A table offers its finished game each time that it is opened, which must not undo a deletion. */
export async function addUnlessDeleted(game: ArchivedGame): Promise<string> {
  const { id } = game.summary;
  const earlier = await keptAs(game.summary);
  if (earlier) return earlier;
  if (!(await get(`deleted/${id}`, store))) await addGames([game]);
  return id;
}

/** Keeps a game that has ended, just now unless it says otherwise, and gives its id. */
export async function archiveGame(record: KeptRecord): Promise<string> {
  const game = toArchivedGame({ ...record, played: record.played ?? { at: Date.now() } }, matchFromRecord(record));
  return addUnlessDeleted({ ...game, confirmed: game.summary.online });
}

/** The same, but a failure is shown to the player, and gives null. */
export async function keepGame(record: KeptRecord): Promise<string | null> {
  try {
    return await archiveGame(record);
  } catch {
    setNotice("archive", true);
    return null;
  }
}

/** Its deal still counts as seen. */
export const deleteGame = (id: string): Promise<void> =>
  write((rows) => {
    rows.delete(`summary/${id}`);
    rows.delete(`record/${id}`);
    rows.delete(`confirmed/${id}`);
    rows.put(true, `deleted/${id}`);
  });

/** The id of a kept game: this one, or if it names no try, any try with the same moves. */
export async function findGame(id: string): Promise<string | null> {
  const [ending] = await namesUnder(`summary/${id}`);
  return ending === undefined ? null : id + ending;
}

/** Newest first. Summaries of version 1 are brought up to date as they are met. */
export async function listGames(): Promise<GameSummary[]> {
  const summaries: (GameSummary | GameSummaryV1)[] = await store("readonly", (rows) =>
    promisifyRequest(rows.getAll(under("summary/"))),
  );
  if (summaries.every((summary): summary is GameSummary => summary.version !== undefined)) {
    return summaries.sort((a, b) => (b.at ?? b.added) - (a.at ?? a.added));
  }
  await write((rows) => {
    for (const old of summaries) {
      if (old.version !== undefined) continue;
      const record = rows.get(`record/${old.id}`);
      record.onsuccess = () =>
        record.result
          ? rows.put(upgradeSummary(old, JSON.parse(record.result)), `summary/${old.id}`)
          : rows.delete(`summary/${old.id}`);
    }
  });
  return listGames();
}

export const recordText = (id: string): Promise<string | undefined> => get(`record/${id}`, store);

/** Oldest first. */
export async function allRecordTexts(): Promise<string[]> {
  const keys = (await listGames()).reverse().map(({ id }) => `record/${id}`);
  // Another tab may have deleted one meanwhile.
  return (await getMany<string>(keys, store)).filter((text) => text !== undefined);
}

export const allSeenDeals = (): Promise<string[]> => namesUnder("deal/");
export const hasSeenDeal = async (deck: readonly Card[]): Promise<boolean> =>
  Boolean(await get(`deal/${dealHash(deck)}`, store));
export const noteDealSeen = (deck: readonly Card[]): Promise<void> =>
  write((rows) => rows.put(true, `deal/${dealHash(deck)}`));
