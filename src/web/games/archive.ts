// Past games, in IndexedDB: "summary/ID" and "record/ID" for each, and "deal/HASH" for each deal seen,
// which holds the id of the last game played with it, if there was one.
import { createStore, get, getMany, promisifyRequest, setMany, update } from "idb-keyval";
import type { Card } from "../../rules/cards.ts";
import { hashText } from "../../rules/random.ts";
import { type Match, matchFromRecord } from "../../table/match.ts";
import { type Departure, type KeptRecord, playedOf, type Summary, summarise, summariseDeparture } from "./summary.ts";

const store = createStore("detonator", "games");

const dealKey = (deck: readonly Card[]): string => `deal/${hashText(deck.join()).slice(0, 20)}`;

const allUnder = <Value>(prefix: string): Promise<Value[]> =>
  store("readonly", (games) => promisifyRequest(games.getAll(IDBKeyRange.bound(prefix, `${prefix}~`))));

/** A checked game, ready to be stored. */
export interface Entry {
  summary: Summary;
  text: string;
  deal?: string;
}

export function entryOf(record: KeptRecord, match: Match): Entry {
  const played = playedOf(record);
  return {
    summary: summarise(record, match, played),
    text: JSON.stringify({ ...record, played }),
    deal: dealKey(record.deck),
  };
}

export const departureEntry = (departure: Departure): Entry => ({
  summary: summariseDeparture(departure),
  text: JSON.stringify({ departure }),
});

/** Adds the games that are not there yet, all of them or none, and says how many that was. */
export async function addEntries(entries: Entry[]): Promise<number> {
  const distinct = [...new Map(entries.map((entry) => [entry.summary.id, entry])).values()];
  const present = await getMany(
    distinct.map(({ summary }) => `summary/${summary.id}`),
    store,
  );
  const fresh = distinct.filter((_, index) => !present[index]);
  const rows = fresh.flatMap(({ summary, text, deal }): [string, unknown][] => [
    [`summary/${summary.id}`, summary],
    [`record/${summary.id}`, text],
    ...(deal ? [[deal, summary.id] as [string, string]] : []),
  ]);
  await setMany(rows, store);
  return fresh.length;
}

/** Keeps a game that has just ended, and gives its id. */
export async function archiveGame(record: KeptRecord): Promise<string> {
  const entry = entryOf(record, matchFromRecord(record));
  await addEntries([entry]);
  return entry.summary.id;
}

export const archiveDeparture = (departure: Departure): Promise<number> => addEntries([departureEntry(departure)]);

/** Newest first. */
export const listGames = async (): Promise<Summary[]> =>
  (await allUnder<Summary>("summary/")).sort((a, b) => b.at - a.at);

export const recordText = (id: string): Promise<string | undefined> => get(`record/${id}`, store);
export const allRecordTexts = (): Promise<string[]> => allUnder("record/");

export const hasSeenDeal = async (deck: readonly Card[]): Promise<boolean> => Boolean(await get(dealKey(deck), store));
export const noteDealSeen = (deck: readonly Card[]): Promise<void> => update(dealKey(deck), (id) => id ?? true, store);
export const lastGameWith = async (deck: readonly Card[]): Promise<Summary | undefined> =>
  get(`summary/${await get(dealKey(deck), store)}`, store);
