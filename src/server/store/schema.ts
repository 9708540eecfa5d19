import type { Generated, Kysely } from "kysely";

/** A time in milliseconds since 1970. PostgreSQL gives it back as a string. */
export type Time = number | string;

export interface Schema extends PlayerTables, ClubTables, PushTables {
  /** One row. */
  detonator: {
    version: number;
    /** Random. It stays the same through a backup and a restore. */
    id: Generated<string>;
    /** Rewritten to learn whether the database takes writes. */
    probe: string;
    /** When a node was last at work. */
    alive_at: Time | null;
    notice: string | null;
  };
  outages: { began: Time; ended: Time };
  game_tables: {
    id: Generated<number>;
    /** The start of `long_code`. */
    code: string;
    long_code: string;
    /** The sweeper's own note, which saves it from reading a started table again. */
    dealt: Generated<number>;
    /** From when the server owes the table a deal or a move. */
    due_at: Time | null;
    /** In place of `due_at`, while a slow arranged game waits for a person. */
    far_due_at: Time | null;
    club_id: string | null;
  };
  game_entries: { table_id: number; number: number; at: Time; event: string };
  /** Entries that were found past a missing one. Nothing reads them. */
  stray_entries: Schema["game_entries"];
  /** `entry` is the number of the entry that ended the game. */
  games: {
    table_id: number;
    entry: number;
    id: string;
    round: number;
    at: Time;
    winner: number | null;
    record: string;
  };
  game_players: {
    table_id: number;
    entry: number;
    seat: number;
    /** The holder of the seat. */
    key: string | null;
    name: string;
    bot: string | null;
    resigned: number;
    excused: number;
    cards_left: number;
  };
}

export type Engine = "sqlite" | "postgres";

export type Job<Result> = (db: Kysely<Schema>) => Promise<Result>;

/**
 * A guest is a player who has no profile yet. A page's guest has a key. A keyless guest is made for a seat that is taken
 * with only a name, and has nothing but that seat's token.
 */
export type PlayerKind = "profile" | "guest" | "keyless-guest";

/** Keys, tokens and codes are stored only as hashes. */
interface PlayerTables {
  players: {
    id: string;
    kind: PlayerKind;
    /** A guest's is empty, because a guest types a name for each seat. */
    name: string;
    portrait: string;
    created_at: Time;
    recovery_hash: string | null;
    /** The device that made the recovery code, and may therefore still know it. */
    recovery_device: string | null;
    banned_at: Time | null;
  };
  /** Each device has its own key. */
  devices: { id: string; player_id: string; key_hash: string; label: string; created_at: Time };
  /** Kept so that a device can tell being signed out from reaching the wrong database. It names no player. */
  revoked_keys: { hash: string; revoked_at: Time };
  /** `device_id` is the device that shows the code. */
  pairing_codes: { device_id: string; hash: string; expires_at: Time };
  /**
   * Every seat that a player has had, and until when it counts as open. `holder` is what the table's log calls the seat's
   * occupant. It stays the same when the seat passes from a guest to a player, so only this table says whose a seat is.
   */
  player_seats: { player_id: string; table_id: number; holder: string; open_until: Time };
  /** Every seat token, with the seat that it opens. A token that belongs to a device is deleted with that device. */
  seat_tokens: { table_id: number; hash: string; holder: string; device_id: string | null };
  /** Players who are being erased. From `due_at`, any node may continue the work. */
  erasures: { player_id: string; due_at: Time; rewritten_at: Time | null };
  /** A player's copy of their progress and past games. `bytes` is the size of its items, and `revision` its latest. */
  sync_copies: { player_id: string; is_on: number; chosen_at: Time; revision: Time; bytes: Time; used_at: Time };
  /** The revisions that a copy has had. A device that names any other has seen a copy that has since gone back. */
  sync_revisions: { player_id: string; revision: Time };
  /** `value` is JSON, which for a game is deflated and in base64. `revision` is that of its last change. */
  sync_items: { player_id: string; key: string; section: string; revision: Time; value: string };
}

interface ClubTables {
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

interface PushTables {
  /** What the server notes for itself and shares between its nodes: its secrets, and the names of its daily backups. */
  server_keys: { name: string; value: string };
  push_subscriptions: {
    device_id: string;
    /** The device's address at its push service. It is a secret. */
    endpoint: string;
    p256dh: string;
    auth: string;
    language: string;
    /** The push service has asked for nothing to be sent before then. */
    paused_until: Time;
  };
  /** A turn has `table_id` and `holder`, and a night has `club_id`. */
  notifications: {
    device_id: string;
    /** Of the table or the club. */
    code: string;
    table_id: number | null;
    holder: string | null;
    club_id: string | null;
    /** When the turn or the night began. */
    at: Time;
    /** Null once it is done with. A turn's row stays until the turn passes, and counts towards the badge. */
    due_at: Time | null;
    attempts: number;
  };
}
