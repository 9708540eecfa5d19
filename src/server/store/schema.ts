import type { Generated, Kysely } from "kysely";
import type { ClubTables } from "./clubs/schema.ts";
import type { PlayerTables } from "./players/schema.ts";
import type { PushTables } from "./push/schema.ts";
import type { Time } from "./time.ts";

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
