// Version 2: long codes, due times and finished games. `../backfill-games.ts` fills in the games of older tables.
import { randomInt } from "node:crypto";
import { type Kysely, sql } from "kysely";
import type { Engine } from "../schema.ts";

const CODE_ALPHABET = "CDFHJKMNPQRTVWXY2345679";
const CODE_LENGTH = 20;
const TABLES_PER_BATCH = 100;

export async function addGames<Tables>(db: Kysely<Tables>, engine: Engine): Promise<void> {
  const statements = [
    "alter table game_tables add column long_code text not null default ''",
    "alter table game_tables add column due_at bigint",
    "create index game_tables_due on game_tables (due_at) where due_at is not null",
    `create table stray_entries (
        table_id integer not null references game_tables (id) on delete cascade,
        number integer not null, at bigint not null, event text not null)`,
    "create index stray_entries_table on stray_entries (table_id)",
    `create table games (
        table_id integer not null, entry integer not null, id text not null, round integer not null,
        at bigint not null, winner integer, record text not null,
        primary key (table_id, entry),
        foreign key (table_id, entry) references game_entries (table_id, number) on delete cascade)`,
    `create table game_players (
        table_id integer not null, entry integer not null, seat integer not null, key text, name text not null, bot text,
        resigned integer not null, excused integer not null, cards_left integer not null,
        primary key (table_id, entry, seat),
        foreign key (table_id, entry) references games (table_id, entry) on delete cascade
      ) ${engine === "sqlite" ? "without rowid" : ""}`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await lengthenCodes(db);
  // A node of the release before, still running, must fail to open a table rather than make one with no code.
  if (engine === "postgres") await sql`alter table game_tables alter column long_code drop default`.execute(db);
}

/** Each table's long code begins with its short one, so that old links still open it. */
async function lengthenCodes<Tables>(db: Kysely<Tables>): Promise<void> {
  const randomEnding = (length: number): string =>
    Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
  for (let after = -1; ; ) {
    const { rows } = await sql<{ id: number; code: string }>`
      select id, code from game_tables where id > ${after} order by id limit ${sql.lit(TABLES_PER_BATCH)}`.execute(db);
    if (rows.length === 0) return;
    after = rows[rows.length - 1].id;
    const values = rows.map(
      ({ id, code }) => sql`(cast(${id} as integer), cast(${code + randomEnding(CODE_LENGTH - code.length)} as text))`,
    );
    await sql`with long (id, code) as (values ${sql.join(values)})
      update game_tables set long_code = long.code from long where game_tables.id = long.id`.execute(db);
  }
}
