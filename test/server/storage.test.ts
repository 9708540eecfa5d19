import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { Kysely } from "kysely";
import Database from "libsql";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { tableStatuses } from "../../src/client/index.ts";
import { applyEntry, EMPTY_ROOM } from "../../src/server/log/state.ts";
import { openEvent } from "../../src/server/room/lobby.ts";
import { Rooms } from "../../src/server/room/rooms.ts";
import { expireTables, LOBBY_LIFE } from "../../src/server/store/expiry.ts";
import { openDatabase } from "../../src/server/store/open.ts";
import { sqliteDialect } from "../../src/server/store/sqlite.ts";
import { Store } from "../../src/server/store/store.ts";
import { skip, useSkippableTime } from "../fake-time.ts";
import kept from "../fixtures/server-v1.json" with { type: "json" };
import { closing, codeOf, dealtParty, FAILS, guest, host, playOut, server, tempDatabase, until } from "./harness.ts";

const DAY = 86_400_000;
const logger = pino({ level: "silent" });

async function open(path) {
  const { db } = await openDatabase(path, logger);
  return { db, store: closing(new Store(db, logger)) };
}

const health = async (url) => (await fetch(`${url}/healthz`)).status;

test("a version-1 database opens whole, and its game can be finished", async () => {
  const database = tempDatabase();
  copyFileSync(new URL("../fixtures/server-v1.db", import.meta.url), database);
  const { url } = await server({ database });
  const { code, token, expected } = kept.table;
  const north = await guest(url, code, { token });
  expect(north.state).toMatchObject(expected);
  expect(await tableStatuses(url, [kept.lobby])).toMatchObject([{ status: "lobby", names: ["Host", null] }]);
  await playOut([north]);
  expect(north.state.dealCheck.holds).toBe(true);
});

test("tokens are stored hashed, and are never logged", async () => {
  const { url, database, logs, close } = await server();
  const people = await dealtParty([url, url]);
  await codeOf(guest(url, "AAAAAA", { token: people[0].token }));
  await close();
  const stored = readFileSync(database, "latin1");
  expect(stored).toContain(people[0].code);
  for (const { token } of people) expect(stored + JSON.stringify(logs)).not.toContain(token);
});

test("every commit is synced to disk", async () => {
  const { db } = await open(tempDatabase());
  expect(await db.selectFrom(["pragma_synchronous", "pragma_journal_mode"]).selectAll().execute()).toEqual([
    { synchronous: 2, journal_mode: "wal" },
  ]);
});

test("a database from a newer release, or a file that is none, is refused and left alone", async () => {
  const newer = await server();
  await newer.close();
  new Database(newer.database).exec("update detonator set version = 99");
  await expect(server({ database: newer.database })).rejects.toThrow("version 99, and needs a newer release");

  const notes = tempDatabase();
  writeFileSync(notes, "Somebody's notes.\n".repeat(50));
  await expect(server({ database: notes })).rejects.toThrow("not a database");
  expect(readFileSync(notes, "utf8")).toBe("Somebody's notes.\n".repeat(50));
});

test("while the database fails, moves are refused and /healthz says so; then play resumes, bots too", async () => {
  useSkippableTime();
  const { url, database, logs } = await server({ tempo: { move: 200, afterBlast: 200, jumpWindow: 200 } });
  const north = await host(url, { dealer: 1 });
  const [south, west] = await dealtParty([url, url]);
  await north.start();
  await north.play(north.view.legalMoves[0]);
  const other = new Database(database);
  other.exec(
    `create trigger a before insert on game_entries ${FAILS}; create trigger b before update on detonator ${FAILS}`,
  );

  expect(await codeOf(south.play(south.view.legalMoves[0]))).toBe("unavailable");
  expect(south.state.game).toMatchObject({ pending: null, view: { history: [] } });
  expect(await codeOf(host(url))).toBe("unavailable");
  expect(await health(url)).toBe(503);
  // The bot's move falls due, and fails too.
  await skip(400);

  other.exec("drop trigger a; drop trigger b");
  await skip(1000);
  await expect.poll(() => health(url), { timeout: 20_000 }).toBe(200);
  await playOut([south, west], 4);
  await until(north, ({ game }) => game.view.history.length === 2);
  expect(logs.filter(({ level }) => level >= 40).map(({ msg }) => msg)).toEqual([
    "database failed",
    "database is back",
  ]);
});

test("lobbies expire after an idle week, and started games only when the operator asks", async () => {
  const { url, database } = await server();
  const lobby = await host(url, { name: '"kind":"deal"' });
  const [playing] = await dealtParty([url, url]);
  await playOut([playing], 1);
  const db = new Kysely({ dialect: sqliteDialect(database) });
  const statusesAfter = async (days, expireDays) => {
    const now = Date.now() + days * DAY;
    await expireTables(db, now - LOBBY_LIFE, expireDays && now - expireDays * DAY);
    return (await tableStatuses(url, [lobby, playing])).map(({ status }) => status);
  };
  expect(await statusesAfter(6)).toEqual(["lobby", "waiting"]);
  expect(await statusesAfter(1000)).toEqual(["gone", "waiting"]);
  await until(lobby, ({ closedBecause }) => closedBecause === "table-gone");
  expect(await statusesAfter(29, 30)).toEqual(["gone", "waiting"]);
  expect(await statusesAfter(31, 30)).toEqual(["gone", "gone"]);
});

/** A new table, and the way to add an entry to it after a given log. */
async function storedTable(store, code) {
  const first = { at: 1, event: openEvent("key", "North", {}) };
  const table = await store.create(code, first);
  async function append(before, at) {
    const entry = { at, event: { kind: "free", seat: 1 } };
    const after = applyEntry(before, entry);
    return (await store.append({ tableId: table.id, before, entry, after })) && after;
  }
  return { table, log: applyEntry(EMPTY_ROOM, first), append };
}

test("an entry is stored once under its number, and only after the very entry that it follows", async () => {
  const { db, store } = await open(tempDatabase());
  const { table, log, append } = await storedTable(store, "AAAAAA1");
  expect(await store.create("AAAAAA2", { at: 1, event: {} })).toBeNull();
  const [second, raced] = await Promise.all([append(log, 2), append(log, 3)]);
  expect([second.length, raced]).toEqual([2, false]);

  await db.deleteFrom("game_entries").where("number", "=", 1).execute();
  expect(await append(second, 4)).toBe(false);
  expect(await append(log, 5)).toBeTruthy();
  expect(await append(second, 6)).toBe(false);
  expect((await store.read(table, 0)).map(({ at }) => at)).toEqual([1, 5]);
  expect(await store.read({ ...table, code: "AAAAAA2" }, 0)).toEqual([]);
});

test("after another process has held the file's lock, what is acknowledged is still committed", async () => {
  const path = tempDatabase();
  const { store } = await open(path);
  const { log, append } = await storedTable(store, "AAAAAA");
  const other = new Database(path);
  other.exec("begin immediate");
  expect(await codeOf(append(log, 2))).toBe("unavailable");
  other.exec("commit");
  expect(await append(await append(log, 3), 4)).toBeTruthy();
  expect(other.prepare("select number from game_entries").all()).toHaveLength(3);
});

test("/healthz is not held up by a system clock that is set back", async () => {
  const { store } = await open(tempDatabase());
  expect(await store.health.problem()).toBeNull();
  vi.setSystemTime(Date.now() - 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  const before = store.health.problem();
  await expect.poll(() => store.health.problem() === before, { timeout: 20_000 }).toBe(false);
});

test("idle tables leave memory, and come back from the database", async () => {
  const { store } = await open(tempDatabase());
  const rooms = new Rooms({ store, logger, tell() {} });
  const idle = await rooms.open(openEvent("key", "North", {}));
  const attended = await rooms.open(openEvent("key", "North", {}));
  attended.room.enter({ holder: "key", send() {} });
  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + DAY);
  rooms.tick();
  later.mockRestore();
  expect((await rooms.find(attended.code)).room).toBe(attended.room);
  const { room } = await rooms.find(idle.code);
  expect(room).not.toBe(idle.room);
  expect(room.state).toEqual(idle.room.state);
});
