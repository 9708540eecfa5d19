// Version 6: the outboxes through which people leave tables, and the start of the count of an organiser's absence.
import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  "create table departures (player_id text not null, scope text not null, at bigint not null, primary key (player_id, scope, at))",
  `create table leavers (
    table_id integer not null references game_tables (id) on delete cascade,
    player_id text not null, club_id text not null, primary key (table_id, player_id))`,
  // Earlier versions let those who were banned, or who were no longer members, keep their seats.
  "insert into departures select id, 'all', 0 from players where banned_at is not null",
  `insert into departures
    select distinct seat.player_id, game_tables.club_id, 0
    from player_seats as seat
    join game_tables on game_tables.id = seat.table_id
    join club_members as member on member.club_id = game_tables.club_id and member.player_id = seat.player_id
    where seat.open_until > 0 and member.current = 0`,
];

export async function addDepartures<Schema>(db: Kysely<Schema>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  // Earlier versions did not store an organiser's visits, so each absence counts from the upgrade.
  await sql`
    insert into club_entries (club_id, number, at, event)
    select club_id, max(number) + 1, cast(${Date.now()} as bigint), '{"kind":"organiser-seen"}'
    from club_entries group by club_id`.execute(db);
}
