// A club with a long past, written straight to a database through the club's own scoring and fold.
import { join } from "node:path";
import { pino } from "pino";
import type { ClubEvent } from "../../src/club/entries.ts";
import { rateGame } from "../../src/club/rate.ts";
import { countGames, type TableResult } from "../../src/club/results.ts";
import { applyClubEntry, type ClubState } from "../../src/club/state.ts";
import { newCode } from "../../src/protocol/codes.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { createNode } from "../../src/server/node.ts";
import { formatSnapshot } from "../../src/server/store/clubs/snapshots.ts";
import { openDatabase } from "../../src/server/store/index.ts";
import { USUAL_TEMPO } from "../../src/table/bot-turn.ts";

const GAMES_A_STATEMENT = 1000;

function someGame(ids: string[], at: number): TableResult {
  const players = new Set<string>();
  while (players.size < 4) players.add(ids[Math.floor(Math.random() * ids.length)]);
  const seats = [...players].map((id, seat) => ({ id, gone: false, cardsLeft: seat * 3 }));
  return { table: newCode(), entry: 80, at, winner: 0, seats };
}

/** Each game is an entry of its own. The tables' logs, which opening a club never reads, are left out. */
export async function largeClub(
  folder: string,
  members: number,
  games: number,
): Promise<{ database: string; code: string; key: string }> {
  const database = join(folder, `club-${games}.db`);
  const logger = pino({ enabled: false });
  const { db } = await openDatabase(database, logger);
  const node = createNode({ db, logger, tempo: USUAL_TEMPO, think: async () => null, isPublic: false, tell: null });
  const key = secureSeed();
  const room = await node.clubs.found("c".repeat(16), "Large", await node.players.create(key, { name: "Founder" }));
  for (let each = 1; each < members; each++) {
    const player = await node.players.create(secureSeed(), { name: `Member ${each}` });
    await node.clubs.join(room, player, room.state.code);
  }
  node.close();

  let state: ClubState = room.state;
  const { id: club_id, code } = state;
  const ids = state.members.map(({ id }) => id);
  // The snapshot is left as far behind as it ever is: an entry and its game count as two.
  let snapshot = state;
  while (state.gameCount < games) {
    const rows = Array.from({ length: Math.min(GAMES_A_STATEMENT, games - state.gameCount) }, () => {
      const at = Date.now();
      const [game] = countGames(state, [someGame(ids, at)], rateGame);
      const event: ClubEvent = { kind: "results", games: [game] };
      const entry = { club_id, number: state.length, at, event: JSON.stringify(event) };
      state = applyClubEntry(state, { event, at });
      if (state.gameCount === games - 25) snapshot = state;
      const { number, season } = game;
      return { entry, game: { club_id, number, season, table_id: number, entry: 80, game: JSON.stringify(game) } };
    });
    await db
      .insertInto("club_entries")
      .values(rows.map(({ entry }) => entry))
      .execute();
    await db
      .insertInto("club_games")
      .values(rows.map(({ game }) => game))
      .execute();
  }
  await db
    .updateTable("club_snapshots")
    .set({ state: formatSnapshot(snapshot) })
    .execute();
  await db.destroy();
  return { database, code, key };
}
