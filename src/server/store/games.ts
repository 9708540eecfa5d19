// Finished games: a projection of the logs, written in the transaction that ends each game.
import type { Kysely } from "kysely";
import type { FinishedGame } from "../../protocol/replies.ts";
import type { Card } from "../../rules/cards.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import type { GameEnd } from "../log/game-end.ts";
import type { Schema } from "./schema.ts";

/** Packs a record into about a fifth of the size of its plain JSON. */
const packRecord = ({ deck, moves, ...rest }: GameRecord): string =>
  JSON.stringify({ ...rest, deck: deck.join(" "), moves: formatMoves(moves) });

export function unpackRecord(text: string): GameRecord {
  const { deck, moves, ...rest } = JSON.parse(text);
  return { ...rest, deck: deck.split(" ") as Card[], moves: parseMoves(moves) };
}

export async function storeGames(db: Kysely<Schema>, ends: { tableId: number; end: GameEnd }[]): Promise<void> {
  if (ends.length === 0) return;
  const games = ends.map(({ tableId, end: { id, round, entry, at, winner, record } }) => ({
    table_id: tableId,
    entry,
    id,
    round,
    at,
    winner,
    record: packRecord(record),
  }));
  const players = ends.flatMap(({ tableId, end: { entry, players } }) =>
    players.map(({ holder, name, bot, resigned, excused, cardsLeft }, seat) => ({
      table_id: tableId,
      entry,
      seat,
      key: holder,
      name,
      bot,
      resigned: Number(resigned),
      excused: Number(excused),
      cards_left: cardsLeft,
    })),
  );
  await db.insertInto("games").values(games).execute();
  await db.insertInto("game_players").values(players).execute();
}

/** Deleting an entry normally deletes its game. This clears a game left behind by a tool that ignores foreign keys. */
export async function clearGameAt(db: Kysely<Schema>, tableId: number, entry: number): Promise<void> {
  await db.deleteFrom("games").where("table_id", "=", tableId).where("entry", "=", entry).execute();
}

/** Only games whose last entry is still stored. */
const dealtTo = (db: Kysely<Schema>, tableId: number, holder: string) =>
  db
    .selectFrom("game_players as player")
    .innerJoin("games", (on) =>
      on.onRef("games.table_id", "=", "player.table_id").onRef("games.entry", "=", "player.entry"),
    )
    .innerJoin("game_entries as ending", (on) =>
      on
        .onRef("ending.table_id", "=", "games.table_id")
        .onRef("ending.number", "=", "games.entry")
        .onRef("ending.at", "=", "games.at"),
    )
    .where("player.table_id", "=", tableId)
    .where("player.key", "=", holder)
    .orderBy("games.entry");

export const gameIdsOf = async (db: Kysely<Schema>, tableId: number, holder: string): Promise<string[]> =>
  (await dealtTo(db, tableId, holder).select("games.id").execute()).map(({ id }) => id);

export async function gamesOf(
  db: Kysely<Schema>,
  table: { id: number; code: string },
  holder: string,
  ids: string[],
): Promise<FinishedGame[]> {
  const rows = await dealtTo(db, table.id, holder)
    .select(["games.id", "round", "games.at", "record", "seat", "excused"])
    .where("games.id", "in", ids)
    .execute();
  return rows.map(({ id, round, seat, at, excused, record }) => ({
    id,
    code: table.code,
    round,
    seat,
    at: Number(at),
    excused: excused === 1,
    record: unpackRecord(record),
  }));
}
