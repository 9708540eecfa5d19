// What the server does with nobody connected, and what it keeps for those who were away.

import { copyFileSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import { finishedGames, shortCode, tableStatuses } from "../../src/client/index.ts";
import { skip, useSkippableTime } from "../fake-time.ts";
import old from "../fixtures/server-v1-games.json" with { type: "json" };
import { codeOf, dealtParty, guest, host, playOut, server, spectator, tempDatabase, until } from "./harness.ts";

const DAY = 86_400_000;
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const statusAt = async (url, seat) => (await tableStatuses(url, [seat]))[0].status;
const query = (database, statement) => new Database(database).prepare(statement).raw().all().flat();
const slowBots = { tempo: { move: 60_000, afterBlast: 60_000, jumpWindow: 60_000 } };

async function moveAndGo(url) {
  const north = await host(url, { dealer: 1, pace: "slow" });
  await north.start();
  await north.play(north.view.legalMoves[0]);
  north.close();
  return north;
}

test("a bot answers a player who has closed the tab, and then nothing is due", async () => {
  const { url, database } = await server({ tempo: { move: 300, afterBlast: 300, jumpWindow: 300 } });
  const north = await moveAndGo(url);
  await soon(() => statusAt(url, north)).toBe("my-turn");
  expect(query(database, "select due_at from game_tables")).toEqual([null]);
});

test.each([0, 3_600_000])("a bot's move is made after a restart, with the system's time %i ms behind", async (step) => {
  const first = await server(slowBots);
  await moveAndGo(first.url);
  await first.close();
  new Database(first.database).exec(
    `update game_entries set at = at + ${step}; update game_tables set due_at = due_at + ${step}`,
  );
  await server({ database: first.database });
  await soon(() => query(first.database, "select count(*) from game_entries where event like '1:%'")).toEqual([1]);
});

test("downtime does not count against a clock, which then runs out with nobody connected", async () => {
  useSkippableTime();
  const first = await server();
  const people = await dealtParty([first.url, first.url], { pace: "clock", clockSeconds: 5 });
  for (const person of people) person.close();
  await first.close();
  new Database(first.database).exec(
    `update game_entries set at = at - ${DAY}; update game_tables set due_at = due_at - ${DAY}`,
  );
  const restarted = Date.now();
  await server({ database: first.database });
  const movedAt = () => query(first.database, `select at from game_entries where event like '%"kind":"move"%'`);
  await skip(5000);
  await soon(movedAt).not.toEqual([]);
  expect(movedAt()[0] - restarted).toBeGreaterThanOrEqual(4990);
});

test("a player gets every game that they were dealt into, and nobody else does", async () => {
  const { url } = await server();
  const [north, east, south] = await dealtParty([url, url, url]);
  await south.leave();
  const records = [];
  for (const round of [1, 2]) {
    await until(east, ({ game }) => game.round === round);
    await playOut([north, east]);
    records.push(north.state.record);
    await north.rematch();
  }
  const games = await finishedGames(url, [east]);
  expect(games).toMatchObject(
    records.map((_, index) => ({ code: east.code, round: index + 1, seat: 1, excused: false })),
  );
  expect(games.map(({ record }) => record)).toEqual(records);
  expect(await east.finishedGames({ have: (id) => id === games[0].id })).toEqual([games[1]]);
  expect(await finishedGames(url, [south])).toMatchObject([{ seat: 2, record: { resigned: [2] } }]);
  expect(await finishedGames(url, [{ code: east.code, token: "0".repeat(32) }])).toEqual([]);
});

async function upgraded() {
  const database = tempDatabase();
  copyFileSync(new URL("../fixtures/server-v1-games.db", import.meta.url), database);
  return server({ database });
}

test.each(["series", "left", "conceded", "clock"])(
  "the finished games of a version-1 table (%s) are rebuilt",
  async (name) => {
    const { url } = await upgraded();
    const { code, seats, games, inPlay } = old[name];
    for (const [seat, { token }] of seats.entries()) {
      const found = await finishedGames(url, [{ code, token }]);
      // Version 1 did not list a stand-in's moves, but its log shows them.
      expect(found.map(({ round, seat, record: { automatic, ...record } }) => ({ round, seat, record }))).toEqual(
        games.map(({ round, record }) => ({ round, seat, record })),
      );
      expect(found.some(({ record }) => record.automatic?.length > 0)).toBe(name === "left");
    }
    const north = await guest(url, code, { token: seats[0].token });
    expect([shortCode(north.code), north.code.length]).toEqual([code, 20]);
    expect(north.view.history).toHaveLength(inPlay?.moves ?? games.at(-1).record.moves.length);
  },
);

test("tables from before the upgrade wait until someone returns, even if their status is asked", async () => {
  useSkippableTime();
  const { url, database } = await upgraded();
  const [slow, clock] = [old.botOnTurn, old.clock].map(({ code, seats }) => ({ code, token: seats[0].token }));
  const entries = () =>
    query(
      database,
      `select count(*) from game_entries join game_tables on id = table_id where code in ('${slow.code}', '${clock.code}')`,
    );
  await tableStatuses(url, [slow, clock]);
  // The server looks for overdue tables every second.
  await skip(10_000);
  expect(entries()).toEqual([old.botOnTurn.entries + old.clock.entries]);

  await until(await guest(url, slow.code, slow), ({ game }) => game.view.turn === 0);
  const { deadline, game } = await until(await guest(url, clock.code, clock), (state) => state.deadline);
  expect(game.view.history).toHaveLength(old.clock.inPlay.moves);
  expect(deadline - Date.now()).toBeGreaterThan(20_000);
});

test("a short code opens a table only while it is in use, or with a token", async () => {
  const first = await server();
  const { code, token } = await host(first.url);
  const short = shortCode(code);
  expect((await spectator(first.url, short)).code).toBe(code);
  await first.close();
  new Database(first.database).exec(`update game_entries set at = at - ${DAY}`);

  const { url } = await server({ database: first.database });
  const tries = [
    spectator(url, short),
    guest(url, short),
    guest(url, short, { token: "0".repeat(32) }),
    spectator(url, short.padEnd(20, "C")),
  ];
  expect(await Promise.all(tries.map(codeOf))).toEqual(Array(4).fill("no-such-table"));
  expect(await tableStatuses(url, [{ code: short.toLowerCase(), token }])).toMatchObject([{ status: "lobby" }]);
  expect((await guest(url, short, { token })).code).toBe(code);
  expect((await spectator(url, short)).code).toBe(code);
});
