// Version 4: bans, and the host's notice to all players.
import { type Kysely, sql } from "kysely";

export async function addAdminColumns<Tables>(db: Kysely<Tables>): Promise<void> {
  await sql`alter table players add column banned_at bigint`.execute(db);
  await sql`alter table detonator add column notice text`.execute(db);
}
