// A snapshot is a cache of what a club's first entries add up to, so that opening a club costs the same at any age.
// The log is the source of truth: a snapshot of another version is never migrated, but rebuilt from the log.
import type { Kysely } from "kysely";
import type { ClubEntry } from "../../../club/entries.ts";
import { applyClubEntry, type ClubState, EMPTY_CLUB } from "../../../club/state.ts";
import type { Schema } from "../schema.ts";

/** Raise it in any release that changes `ClubState`, or what a stored entry does to it. The first snapshots had none. */
export const SNAPSHOT_VERSION = 4;

/** Opening a club folds no more than about this many entries, or games, on top of its snapshot. */
const SNAPSHOT_EVERY = 50;
/** A rebuild reads this many entries at a time, and lets the server do other work in between. */
const ENTRIES_PER_PAGE = 500;

/** The version is stored in the same value as the state, so that no writer can change one without the other. */
export const formatSnapshot = (club: ClubState): string => JSON.stringify({ version: SNAPSHOT_VERSION, club });

function parseSnapshot(text: string): ClubState | null {
  const { version, club } = JSON.parse(text);
  return version === SNAPSHOT_VERSION ? club : null;
}

export function isSnapshotDue(before: ClubState, after: ClubState): boolean {
  const period = ({ length, gameCount }: ClubState): number => Math.floor((length + gameCount) / SNAPSHOT_EVERY);
  return period(before) !== period(after);
}

export async function storeSnapshot(db: Kysely<Schema>, club: ClubState): Promise<void> {
  await db
    .insertInto("club_snapshots")
    .values({ club_id: club.id, state: formatSnapshot(club) })
    .onConflict((conflict) => conflict.column("club_id").doUpdateSet(({ ref }) => ({ state: ref("excluded.state") })))
    .execute();
}

/** The entries from a number on. */
export async function readEntries(db: Kysely<Schema>, id: string, first: number, most?: number): Promise<ClubEntry[]> {
  const entries = db.selectFrom("club_entries").select(["at", "event"]).where("club_id", "=", id);
  const later = entries.where("number", ">=", first).orderBy("number");
  const rows = await (most ? later.limit(most) : later).execute();
  return rows.map(({ at, event }) => ({ at: Number(at), event: JSON.parse(event) }));
}

/** Null if there is no such club. */
export async function loadClub(db: Kysely<Schema>, id: string): Promise<ClubState | null> {
  const stored = await db.selectFrom("club_snapshots").select("state").where("club_id", "=", id).executeTakeFirst();
  const snapshot = stored && parseSnapshot(stored.state);
  let club = snapshot ?? EMPTY_CLUB;
  for (;;) {
    const entries = await readEntries(db, id, club.length, ENTRIES_PER_PAGE);
    club = entries.reduce(applyClubEntry, club);
    if (entries.length < ENTRIES_PER_PAGE) break;
    await new Promise(setImmediate);
  }
  if (stored && !snapshot) {
    // An erasure always stores a snapshot. If one has done so meanwhile, this one may still hold the erased name.
    const unchanged = db.updateTable("club_snapshots").where("club_id", "=", id).where("state", "=", stored.state);
    await unchanged.set({ state: formatSnapshot(club) }).execute();
  }
  return club.length > 0 ? club : null;
}
