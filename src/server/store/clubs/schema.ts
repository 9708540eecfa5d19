import type { Time } from "../time.ts";

export interface ClubTables {
  clubs: {
    id: string;
    /** When the next round is due. */
    due_at: Time | null;
  };
  /** A cache of what a club's first entries add up to, as JSON with a version. See `snapshots.ts`. */
  club_snapshots: { club_id: string; state: string };
  /** Every code that a club has had. Existing members can still use an old one. */
  club_codes: { code: string; club_id: string };
  /** `named` is the player whose name the entry holds, so that it can be found and erased. */
  club_entries: { club_id: string; number: number; at: Time; event: string; named: string | null };
  /** Everyone whom a club's log names. `current` is 0 once they have gone. */
  club_members: { club_id: string; player_id: string; current: number };
  /** Each of a club's tables as its page lists it, in JSON. */
  club_tables: { table_id: number; club_id: string; listing: string; listed_until: Time };
  /** Games that have ended, and that their club has yet to count. */
  outbox: { table_id: number; entry: number; club_id: string };
  /** Members who have left a game that their club arranged, which the club has yet to note. */
  leavers: { table_id: number; player_id: string; club_id: string };
  /** Players who have yet to be taken from their tables. `scope` is a club's id, or "all". */
  departures: { player_id: string; scope: string; at: Time };
  /** Each game as its club counted it, in JSON. */
  club_games: { club_id: string; number: number; season: number; table_id: number; entry: number; game: string };
  /** Head to head: the rated games that two members shared, and how many each won. */
  club_meetings: { club_id: string; player_id: string; rival_id: string; won: number; lost: number; games: number };
  /** Each closed season as it ended, in JSON. */
  club_seasons: { club_id: string; number: number; season: string };
}
