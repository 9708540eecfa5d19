import type { ExpressionBuilder, Kysely } from "kysely";
import { DEAL_PATTERN } from "../log/entries.ts";
import type { Schema } from "./schema.ts";

export const LOBBY_LIFE: number = 7 * 86_400_000;
/** Tables looked at in one go, between which the server gets on with play. */
const STRIDE = 200;

const entriesOf = ({ selectFrom }: ExpressionBuilder<Schema, "game_tables">) =>
  selectFrom("game_entries").whereRef("table_id", "=", "game_tables.id");

const clubOf = ({ selectFrom }: ExpressionBuilder<Schema, "game_tables">) =>
  selectFrom("clubs").select("clubs.id").whereRef("clubs.id", "=", "game_tables.club_id");

/** Deletes the lobbies that have been idle since one date and the started tables since another, but for a club's. */
export async function expireTables(db: Kysely<Schema>, lobbiesSince: number, startedSince?: number): Promise<number> {
  const lobbies = await sweep(db, 0, lobbiesSince);
  return lobbies + (startedSince === undefined ? 0 : await sweep(db, 1, startedSince));
}

async function sweep(db: Kysely<Schema>, dealt: 0 | 1, cutoff: number): Promise<number> {
  let deleted = 0;
  for (let after = 0; ; ) {
    const tables = await db
      .selectFrom("game_tables")
      .select("id")
      .where("dealt", "=", dealt)
      .where("id", ">", after)
      .orderBy("id")
      .limit(STRIDE)
      .execute();
    if (tables.length === 0) return deleted;
    const ids = tables.map(({ id }) => id);
    after = ids[ids.length - 1];

    if (dealt === 0) {
      await db
        .updateTable("game_tables")
        .set({ dealt: 1 })
        .where("id", "in", ids)
        .where((table) => table.exists(entriesOf(table).select("number").where("event", "like", DEAL_PATTERN)))
        .execute();
    }
    const { numDeletedRows } = await db
      .deleteFrom("game_tables")
      .where("id", "in", ids)
      .where("dealt", "=", dealt)
      .$if(dealt === 0, (query) => query.where("due_at", "is", null))
      .$if(dealt === 1, (query) => query.where((table) => table.not(table.exists(clubOf(table)))))
      .where((table) => table(entriesOf(table).select("at").orderBy("number", "desc").limit(1), "<", cutoff))
      .executeTakeFirstOrThrow();
    deleted += Number(numDeletedRows);
    await new Promise(setImmediate);
  }
}
