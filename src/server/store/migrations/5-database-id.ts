// Version 5: a random id, by which a database's backups can be told from another's.
import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";

export async function addDatabaseId<Tables>(db: Kysely<Tables>): Promise<void> {
  await sql`alter table detonator add column id text`.execute(db);
  await sql`update detonator set id = ${randomUUID()}`.execute(db);
}
