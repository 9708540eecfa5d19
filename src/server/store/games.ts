// Finished games: a projection of the logs, written in the transaction that ends each game.
import type { Kysely } from "kysely";
import type { FinishedGame } from "../../protocol/replies.ts";
import type { Card } from "../../rules/cards.ts";
import { formatMoves, parseMoves } from "../../rules/notation.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import type { GameEnd } from "../log/game-end.ts";
import type { Schema } from "./schema.ts";
import { overRows } from "./values.ts";

/** Packs a record into about a fifth of the size of its plain JSON. */
const packRecord = ({ deck, moves, ...rest }: GameRecord): string =>
  JSON.stringify({ ...rest, deck: deck.join(" "), moves: formatMoves(moves) });

export function unpackRecord(text: string): GameRecord {
  const { deck, moves, ...rest } = JSON.parse(text);
  return { ...rest, deck: deck.split(" ") as Card[], moves: parseMoves(moves) };
}

const GAME = {
  table_id: "integer",
  entry: "integer",
  id: "text",
  round: "integer",
  at: "bigint",
  winner: "integer",
  record: "text",
} as const;
const PLAYER = {
  table_id: "integer",
  entry: "integer",
  seat: "integer",
  key: "text",
  name: "text",
  bot: "text",
  resigned: "integer",
  excused: "integer",
  cards_left: "integer",
} as const;
const insertGames = overRows("ended", GAME, `insert into games (${Object.keys(GAME)}) select * from ended`);
const insertPlayers = overRows(
  "dealt",
  PLAYER,
  `insert into game_players (${Object.keys(PLAYER)}) select * from dealt`,
);
const deleteGames = overRows(
  "ended",
  { table_id: "integer", entry: "integer" },
  "delete from games where (table_id, entry) in (select * from ended)",
);

type Ends = { tableId: number; end: GameEnd }[];

export async function storeGames(db: Kysely<Schema>, ends: Ends): Promise<void> {
  const games = ends.map(({ tableId, end: { id, round, entry, at, winner, record } }) => {
    return [tableId, entry, id, round, at, winner, packRecord(record)];
  });
  const players = ends.flatMap(({ tableId, end: { entry, players } }) =>
    players.map(({ holder, name, bot, resigned, excused, cardsLeft }, seat) => {
      return [tableId, entry, seat, holder, name, bot, Number(resigned), Number(excused), cardsLeft];
    }),
  );
  await insertGames(db, games);
  await insertPlayers(db, players);
}

/** Deleting an entry normally deletes its game. This clears games left behind by a tool that ignores foreign keys. */
export async function clearGames(db: Kysely<Schema>, ends: Ends): Promise<void> {
  await deleteGames(
    db,
    ends.map(({ tableId, end }) => [tableId, end.entry]),
  );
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
