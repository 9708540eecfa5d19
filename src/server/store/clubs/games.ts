// The games that a club has counted, and who has beaten whom: projections of its log.
import { type Kysely, sql } from "kysely";
import type { ClubGame } from "../../../club/game.ts";
import { shortOf } from "../../../protocol/codes.ts";
import type { Schema } from "../schema.ts";

export async function storeClubGames(db: Kysely<Schema>, clubId: string, games: ClubGame[]): Promise<void> {
  for (const game of games) {
    const { number, season, table, entry } = game;
    const { table_id } = await db
      .deleteFrom("outbox")
      .where("table_id", "=", db.selectFrom("game_tables").select("id").where("code", "=", shortOf(table)))
      .where("entry", "=", entry)
      .returning("table_id")
      .executeTakeFirstOrThrow();
    await db
      .insertInto("club_games")
      .values({ club_id: clubId, number, season, table_id, entry, game: JSON.stringify(game) })
      .execute();
    if (!game.voided) await countMeetings(db, clubId, game, 1);
  }
}

export async function voidClubGame(db: Kysely<Schema>, clubId: string, game: ClubGame): Promise<void> {
  await db
    .updateTable("club_games")
    .set({ game: JSON.stringify({ ...game, voided: true }) })
    .where("club_id", "=", clubId)
    .where("number", "=", game.number)
    .execute();
  await countMeetings(db, clubId, game, -1);
}

async function countMeetings(db: Kysely<Schema>, clubId: string, game: ClubGame, sign: 1 | -1): Promise<void> {
  if (!game.rated) return;
  const rows = game.seats.flatMap((one) =>
    game.seats
      .filter((other) => other !== one)
      .map((other) => ({
        club_id: clubId,
        player_id: one.id as string,
        rival_id: other.id as string,
        won: one.won ? sign : 0,
        lost: other.won ? sign : 0,
        games: sign,
      })),
  );
  await db
    .insertInto("club_meetings")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["club_id", "player_id", "rival_id"]).doUpdateSet({
        won: sql`club_meetings.won + excluded.won`,
        lost: sql`club_meetings.lost + excluded.lost`,
        games: sql`club_meetings.games + excluded.games`,
      }),
    )
    .execute();
}
