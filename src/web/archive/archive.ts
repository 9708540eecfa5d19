// Past games, in IndexedDB: "summary/ID" and "record/ID" for each, "deleted/ID" for each that the player removed,
// "changed/ID" with the date of its last deletion or import, "confirmed/ID" for each online game whose outcome has been
// compared with the server's, and "deal/HASH" for each deal seen.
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

/** Background work on a stored game waits this long, because showing its last moves and result can take four seconds. */
export const AFTER_GAME_PAUSE_MS = 5000;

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

export function putGame(rows: IDBObjectStore, { summary, text, confirmed }: ArchivedGame): void {
  if (confirmed) rows.put(true, `confirmed/${summary.id}`);
  if (summary.deal) rows.put(true, `deal/${summary.deal}`);
  rows.put(summary, `summary/${summary.id}`);
  rows.put(text, `record/${summary.id}`);
}

/** Its deal still counts as seen. */
export function removeGame(rows: IDBObjectStore, id: string): void {
  for (const kind of ["summary", "record", "confirmed"]) rows.delete(`${kind}/${id}`);
  rows.put(true, `deleted/${id}`);
}

/** Between devices the later of a deletion and an import wins, so each is dated after the last even if the clock is behind. */
function dateChange(rows: IDBObjectStore, id: string): void {
  const last = rows.get(`changed/${id}`);
  last.onsuccess = () => rows.put(Math.max(Date.now(), (last.result ?? 0) + 1), `changed/${id}`);
}

/** Adds the games that are not there yet, deleted ones too, and says how many that was. */
export async function importGames(games: ArchivedGame[], seenDeals: string[] = []): Promise<number> {
  const distinct = [...new Map(games.map((game) => [game.summary.id, game])).values()];
  const present = await getMany(
    distinct.map(({ summary }) => `summary/${summary.id}`),
    store,
  );
  const fresh = distinct.filter((_, index) => !present[index]);
  await write((rows) => {
    for (const game of fresh) putGame(rows, game);
    for (const { summary } of distinct) dateChange(rows, summary.id);
    for (const deal of seenDeals) rows.put(true, `deal/${deal}`);
  });
  return fresh.length;
}

/** Names are part of a game's id, so one online game has another id after a rival has been erased. */
export const isSameOnlineGame = (one: GameSummary, other: GameSummary): boolean =>
  one.online &&
  other.online &&
  !one.departed &&
  one.deal === other.deal &&
  one.me === other.me &&
  one.moves === other.moves;

/** A table offers its finished game each time that it is opened, which must not undo a deletion. */
export async function addUnlessDeleted(game: ArchivedGame): Promise<string> {
  const { id, online, deal } = game.summary;
  const [kept, deleted, seen] = await getMany([`summary/${id}`, `deleted/${id}`, `deal/${deal}`], store);
  const earlier = !kept && online && seen && (await listGames()).find((other) => isSameOnlineGame(game.summary, other));
  if (earlier) return earlier.id;
  if (!kept && !deleted) await write((rows) => putGame(rows, game));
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

export const deleteGame = (id: string): Promise<void> =>
  write((rows) => {
    removeGame(rows, id);
    dateChange(rows, id);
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
