// The part of the archive that only online play needs, which keeps it out of the page's first load.
import { getMany } from "idb-keyval";
import { hashText } from "../../rules/random.ts";
import { formatJson, parseJson } from "../../rules/record/json.ts";
import { matchFromRecord } from "../../table/match.ts";
import type { Departure, KeptRecord } from "../../table/played.ts";
import {
  type ArchivedGame,
  addUnlessDeleted,
  archiveGame,
  namesUnder,
  store,
  toArchivedGame,
  write,
} from "./archive.ts";
import type { GameSummary } from "./summary.ts";

/** The online games that need not be fetched again. */
export const knownGameIds = async (): Promise<Set<string>> =>
  new Set([...(await namesUnder("confirmed/")), ...(await namesUnder("deleted/"))]);

/**
 * Keeps a game that was fetched from the server. If it is kept already, its outcome is corrected: earlier releases kept
 * a club's game without `clubScoring`, and so could name another winner than the club did.
 */
export async function archiveFetchedGame(fetched: KeptRecord): Promise<void> {
  const id = await archiveGame(fetched);
  const [confirmed, summary, text] = await getMany([`confirmed/${id}`, `summary/${id}`, `record/${id}`], store);
  if (confirmed || !text) return;
  const { clubScoring } = fetched;
  const record = clubScoring && { ...(parseJson(text) as KeptRecord), clubScoring };
  const corrected = record && toArchivedGame(record, matchFromRecord(record));
  await write((rows) => {
    rows.put(true, `confirmed/${id}`);
    if (!corrected) return;
    rows.put({ ...corrected.summary, id, added: summary.added ?? summary.at }, `summary/${id}`);
    rows.put(corrected.text, `record/${id}`);
  });
}

const summariseDeparture = ({ at, players, seat, moves }: Departure): GameSummary => ({
  version: 2,
  id: `left-${at ?? hashText(JSON.stringify([players, seat, moves])).slice(0, 20)}`,
  at,
  added: Date.now(),
  deal: null,
  names: players.map(({ name }) => name),
  bots: players.map(({ bot }) => bot),
  me: seat,
  winner: null,
  won: seat === null ? null : false,
  assisted: false,
  online: true,
  moves,
  departed: true,
});

export const toArchivedDeparture = (departure: Departure): ArchivedGame => ({
  summary: summariseDeparture(departure),
  text: formatJson({ departure }),
});

export const archiveDeparture = (departure: Departure): Promise<string> =>
  addUnlessDeleted(toArchivedDeparture(departure));
