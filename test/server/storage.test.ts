import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import Database from "libsql";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { tableStatuses } from "../../src/client/index.ts";
import { Rooms } from "../../src/server/rooms.ts";
import { expireTables } from "../../src/server/store/expiry.ts";
import { openDatabase } from "../../src/server/store/open.ts";
import { Store } from "../../src/server/store/store.ts";
import { opening } from "../../src/table/online/lobby.ts";
import kept from "../fixtures/server-v1.json" with { type: "json" };
import { closing, codeOf, dealtParty, guest, host, playOut, server, tempDatabase, until } from "./harness.ts";
import { serveArguments, spawnListening } from "./process.ts";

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

test("tokens are stored hashed, in a file for its owner alone, and are never logged", async () => {
  const { url, database, logs, close } = await server();
  const people = await dealtParty([url, url]);
  await codeOf(guest(url, "AAAAAA", { token: people[0].token }));
  await close();
  const stored = readFileSync(database, "latin1");
  expect(stored).toContain(people[0].code);
  for (const { token } of people) expect(stored + JSON.stringify(logs)).not.toContain(token);
  if (process.platform !== "win32") expect(statSync(database).mode & 0o077).toBe(0);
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
  const { url, database, logs } = await server({ tempo: { move: 200, afterBlast: 200, jumpWindow: 200 } });
  const north = await host(url, { dealer: 1 });
  const [south, west] = await dealtParty([url, url]);
  await north.start();
  await north.play(north.view.legalMoves[0]);
  const other = new Database(database);
  const fail = "begin select raise(abort, 'database or disk is full'); end";
  other.exec(
    `create trigger a before insert on game_entries ${fail}; create trigger b before update on detonator ${fail}`,
  );

  expect(await codeOf(south.play(south.view.legalMoves[0]))).toBe("unavailable");
  expect(south.state.game).toMatchObject({ pending: null, view: { history: [] } });
  expect(await codeOf(host(url))).toBe("unavailable");
  expect(await health(url)).toBe(503);
  await new Promise((resolve) => setTimeout(resolve, 400));

  other.exec("drop trigger a; drop trigger b");
  await expect.poll(() => health(url), { timeout: 20_000 }).toBe(200);
  await playOut([south, west], 4);
  await until(north, ({ game }) => game.view.history.length === 2);
  expect(logs.filter(({ level }) => level >= 40).map(({ msg }) => msg)).toEqual([
    "database failed",
    "database is back",
  ]);
});

test.skipIf(process.platform === "win32")(
  "when the file cannot grow, no move is acknowledged that was not stored",
  async () => {
    const database = tempDatabase();
    const limited = ["sh", "-c", 'ulimit -f 300; exec "$@"', "sh", process.execPath, ...serveArguments(database)];
    const full = await spawnListening(limited);
    onTestFinished(() => full.stop("SIGKILL"));
    const people = await dealtParty([full.url, full.url, full.url, full.url]);
    expect(await codeOf(playOut(people))).toBe("unavailable");
    expect(await health(full.url)).toBe(503);
    const shown = Math.max(...people.map(({ view }) => view.history.length));
    await full.stop("SIGKILL");

    const { code, token } = people[0];
    expect((await guest((await server({ database })).url, code, { token })).view.history).toHaveLength(shown);
  },
);

test("lobbies expire after an idle week, and started games only when the operator asks", async () => {
  const { url, database } = await server();
  const lobby = await host(url, { name: '"kind":"deal"' });
  const [playing] = await dealtParty([url, url]);
  await playOut([playing], 1);
  const { db } = await open(database);
  const statusesAfter = async (days, expireDays) => {
    await expireTables(db, Date.now() + days * DAY, expireDays);
    return (await tableStatuses(url, [lobby, playing])).map(({ status }) => status);
  };
  expect(await statusesAfter(6)).toEqual(["lobby", "waiting"]);
  expect(await statusesAfter(1000)).toEqual(["gone", "waiting"]);
  await until(lobby, ({ closedBecause }) => closedBecause === "table-gone");
  expect(await statusesAfter(29, 30)).toEqual(["gone", "waiting"]);
  expect(await statusesAfter(31, 30)).toEqual(["gone", "gone"]);
});

test("an entry is stored once under its number, and not at all for a table that is gone", async () => {
  const { store } = await open(tempDatabase());
  const entry = (seat) => ({ at: 1, event: { kind: "free", seat } });
  const id = await store.create("AAAAAA", entry(0));
  expect(await store.create("AAAAAA", entry(0))).toBeNull();
  expect(await store.append(id, 1, entry(1))).toBe(true);
  expect(await store.append(id, 1, entry(2))).toBe(false);
  expect(await store.append(id + 1, 1, entry(2))).toBe(false);
  expect(await store.read(id, 1)).toEqual([entry(1)]);
});

test("after another process has held the file's lock, what is acknowledged is still committed", async () => {
  const path = tempDatabase();
  const { store } = await open(path);
  const entry = { at: 1, event: { kind: "free", seat: 1 } };
  const id = await store.create("AAAAAA", entry);
  const other = new Database(path);
  other.exec("begin immediate");
  expect(await codeOf(store.append(id, 1, entry))).toBe("unavailable");
  other.exec("commit");
  expect(await Promise.all([1, 2].map((number) => store.append(id, number, entry)))).toEqual([true, true]);
  expect(other.prepare("select number from game_entries").all()).toHaveLength(3);
});

test("idle tables leave memory, and come back from the database", async () => {
  const { store } = await open(tempDatabase());
  const rooms = new Rooms({ store, logger, tell() {} });
  const idle = await rooms.open(opening("key", "North", {}));
  const attended = await rooms.open(opening("key", "North", {}));
  attended.room.enter({ key: "key", send() {} });
  await rooms.tend(Date.now() + DAY);
  expect(await rooms.find(attended.code)).toBe(attended.room);
  const loaded = await rooms.find(idle.code);
  expect(loaded).not.toBe(idle.room);
  expect(loaded.log).toEqual(idle.room.log);
});
