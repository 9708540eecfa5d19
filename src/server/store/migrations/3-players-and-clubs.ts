// Version 3: players, clubs, notifications and slow games.
import { type Kysely, sql } from "kysely";

const TABLE = "table_id integer not null references game_tables (id) on delete cascade";
const DEVICE = "device_id text references devices (id) on delete cascade";
const CLUB = "club_id text not null references clubs (id) on delete cascade";

const PLAYER_TABLES: string[] = [
  `create table players (
    id text primary key, name text not null, portrait text not null, created_at bigint not null,
    recovery_hash text unique, recovery_device text)`,
  `create table devices (
    id text primary key, player_id text not null references players (id) on delete cascade,
    key_hash text not null unique, label text not null, created_at bigint not null)`,
  "create index devices_player on devices (player_id)",
  `create table pairing_codes (${DEVICE} primary key, hash text not null unique, expires_at bigint not null)`,
  `create table player_seats (
    player_id text not null, ${TABLE}, holder text not null, open_until bigint not null,
    primary key (player_id, table_id, holder))`,
  "create index player_seats_table on player_seats (table_id)",
  `create table seat_tokens (${TABLE}, hash text not null, holder text not null, ${DEVICE}, primary key (table_id, hash))`,
  "create index seat_tokens_device on seat_tokens (device_id)",
  `create table seat_requests (
    ${TABLE}, code_hash text not null, token_hash text not null, expires_at bigint not null,
    primary key (table_id, code_hash))`,
  "create table erasures (player_id text primary key, due_at bigint not null, rewritten_at bigint)",
];

const CLUB_TABLES: string[] = [
  "alter table game_tables add column club_id text",
  "create table clubs (id text primary key, due_at bigint)",
  "create index clubs_due on clubs (due_at) where due_at is not null",
  `create table club_snapshots (${CLUB} primary key, state text not null)`,
  `create table club_codes (code text primary key, ${CLUB})`,
  "create index club_codes_club on club_codes (club_id)",
  `create table club_entries (
    ${CLUB}, number integer not null, at bigint not null, event text not null, named text,
    primary key (club_id, number))`,
  "create index club_entries_named on club_entries (named, club_id) where named is not null",
  `create table club_members (
    ${CLUB}, player_id text not null, current integer not null, primary key (club_id, player_id))`,
  "create index club_members_player on club_members (player_id)",
  `create table club_tables (
    table_id integer primary key references game_tables (id) on delete cascade,
    club_id text not null, listing text not null, listed_until bigint not null)`,
  "create index club_tables_club on club_tables (club_id, listed_until)",
  `create table outbox (
    table_id integer not null, entry integer not null, club_id text not null, primary key (table_id, entry),
    foreign key (table_id, entry) references games (table_id, entry) on delete cascade)`,
  `create table club_games (
    ${CLUB}, number integer not null, season integer not null, table_id integer not null, entry integer not null,
    game text not null, primary key (club_id, number))`,
  "create index club_games_table on club_games (table_id, entry)",
  `create table club_meetings (
    ${CLUB}, player_id text not null, rival_id text not null,
    won integer not null, lost integer not null, games integer not null, primary key (club_id, player_id, rival_id))`,
  `create table club_seasons (${CLUB}, number integer not null, season text not null, primary key (club_id, number))`,
];

const PUSH_TABLES: string[] = [
  "create table server_keys (name text primary key, value text not null)",
  `create table push_subscriptions (
    device_id text primary key references devices (id) on delete cascade,
    endpoint text not null, p256dh text not null, auth text not null, language text not null,
    paused_until bigint not null)`,
  "create index push_subscriptions_endpoint on push_subscriptions (endpoint)",
  `create table notifications (
    device_id text not null references push_subscriptions (device_id) on delete cascade, code text not null,
    table_id integer references game_tables (id) on delete cascade, club_id text, holder text,
    at bigint not null, due_at bigint, attempts integer not null, primary key (device_id, code))`,
  "create index notifications_table on notifications (table_id)",
  "create index notifications_due on notifications (due_at) where due_at is not null",
];

const SLOW_GAME_TABLES: string[] = [
  "alter table game_tables add column far_due_at bigint",
  "create index game_tables_far_due on game_tables (far_due_at) where far_due_at is not null",
  "alter table detonator add column alive_at bigint",
  "create table outages (began bigint primary key, ended bigint not null)",
];

export async function addPlayersAndClubs<Tables>(db: Kysely<Tables>): Promise<void> {
  for (const statement of [...PLAYER_TABLES, ...CLUB_TABLES, ...PUSH_TABLES, ...SLOW_GAME_TABLES]) {
    await sql.raw(statement).execute(db);
  }
}
