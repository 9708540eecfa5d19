// Version 6: every seat belongs to a player and every seat token has a row, so each seat that was taken with only a
// name gets a guest. Logs are not rewritten. The typed hand-over of a seat is gone, but the tokens that it gave stay.
import { randomBytes } from "node:crypto";
import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  "drop table seat_requests",
  "alter table players add column kind text not null default 'profile'",
  "create index players_kind on players (kind, id)",
  "create table revoked_keys (hash text primary key, revoked_at bigint not null)",
];

const TABLES_A_QUERY = 200;
const SEATS_A_QUERY = 1000;

interface NameOnlySeat {
  tableId: number;
  /** The hash of the seat's token. */
  holder: string;
  takenAt: number;
}

export async function migrateIdentity<Tables>(db: Kysely<Tables>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  for (let after = -1; ; ) {
    const { rows } = await sql<{ id: number }>`
      select id from game_tables where id > ${after} order by id limit ${sql.lit(TABLES_A_QUERY)}`.execute(db);
    if (rows.length === 0) return;
    const seats = await nameOnlySeats(db, rows[0].id, rows[rows.length - 1].id);
    while (seats.length > 0) await addGuests(db, seats.splice(0, SEATS_A_QUERY));
    after = rows[rows.length - 1].id;
  }
}

async function nameOnlySeats<Tables>(db: Kysely<Tables>, first: number, last: number): Promise<NameOnlySeat[]> {
  const { rows } = await sql<{ table_id: number; at: number | string; event: string }>`
    select table_id, at, event from game_entries where table_id between ${first} and ${last}
    and (event like '{%"kind":"open"%' or event like '{%"kind":"sit"%')`.execute(db);
  const seats = new Map<string, NameOnlySeat>();
  for (const { table_id: tableId, at, event } of rows) {
    // A pattern is used so that one damaged entry cannot stop the migration. Quotes inside a name are escaped.
    const holder = /[{,]"key":"([0-9a-f]{64})"/.exec(event)?.[1];
    if (holder) seats.set(`${tableId} ${holder}`, { tableId, holder, takenAt: Number(at) });
  }
  return [...seats.values()];
}

/** A seat that a player has adopted stays theirs. The others' `open_until` is set if a player ever adopts them. */
async function addGuests<Tables>(db: Kysely<Tables>, seats: NameOnlySeat[]): Promise<void> {
  const rows = seats.map(
    ({ tableId, holder, takenAt }) => sql`(cast(${randomBytes(8).toString("hex")} as text),
      cast(${tableId} as integer), cast(${holder} as text), cast(${takenAt} as bigint))`,
  );
  const withSeats = sql`with seat (guest_id, table_id, holder, taken_at) as (values ${sql.join(rows)})`;
  const hasNoOwner = sql`not exists
    (select 1 from player_seats owned where owned.table_id = seat.table_id and owned.holder = seat.holder)`;
  await sql`${withSeats} insert into players (id, kind, name, portrait, created_at)
    select guest_id, 'keyless-guest', '', 'hare', taken_at from seat where ${hasNoOwner}`.execute(db);
  await sql`${withSeats} insert into player_seats (player_id, table_id, holder, open_until)
    select guest_id, table_id, holder, 0 from seat where ${hasNoOwner}`.execute(db);
  await sql`${withSeats} insert into seat_tokens (table_id, hash, holder)
    select table_id, holder, holder from seat where true on conflict do nothing`.execute(db);
}
