// Version 5: a random id, by which a database's backups can be told from another's.
import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import type { Schema } from "../schema.ts";

export async function addIdentity(db: Kysely<Schema>): Promise<void> {
  await sql`alter table detonator add column id text`.execute(db);
  await sql`update detonator set id = ${randomUUID()}`.execute(db);
}
