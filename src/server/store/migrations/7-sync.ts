// Version 7: the server's copy of each player's progress and past games.
import { type Kysely, sql } from "kysely";

const COPY = "player_id text not null references sync_copies (player_id) on delete cascade";

const STATEMENTS = [
  `create table sync_copies (
    player_id text primary key references players (id) on delete cascade,
    is_on integer not null, chosen_at bigint not null, revision bigint not null, bytes bigint not null, used_at bigint not null)`,
  `create table sync_revisions (${COPY}, revision bigint not null, primary key (player_id, revision))`,
  `create table sync_items (
    ${COPY}, key text not null, section text not null, revision bigint not null, value text not null,
    primary key (player_id, key))`,
  "create index sync_items_revision on sync_items (player_id, section, revision)",
];

export async function addSync<Schema>(db: Kysely<Schema>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
