// Version 6: the typed hand-over of a seat is gone. The tokens that it gave stay in `seat_tokens`.
import { type Kysely, sql } from "kysely";

export async function migrateIdentity<Tables>(db: Kysely<Tables>): Promise<void> {
  await sql`drop table seat_requests`.execute(db);
}
