// Version 6: earlier versions stored no outage when their computer slept, and instead charged a club's game at most one
// turn's limit for each turn. A game's end now counts from its deal, so that lost time is stored as outages.
import { type Kysely, sql } from "kysely";

export async function addMissedOutages<Schema>(db: Kysely<Schema>): Promise<void> {
  const { rows } = await sql<{ number: number; at: number | string; event: string }>`
    select number, at, event from game_entries join game_tables on game_tables.id = table_id
    where club_id is not null and (due_at is not null or far_due_at is not null)
    order by table_id, number`.execute(db);
  let turnLimit = Number.NaN;
  for (const [index, { number, at, event }] of rows.entries()) {
    // Only a table that a club arranged has limits.
    if (number === 0) turnLimit = Math.round(JSON.parse(event).limits?.turnSeconds * 1000);
    // A running server would have moved by then.
    const began = number === 0 ? Number.NaN : Number(rows[index - 1].at) + turnLimit;
    if (began < Number(at)) {
      await sql`insert into outages (began, ended) values (${began}, ${Number(at)}) on conflict do nothing`.execute(db);
    }
  }
}
