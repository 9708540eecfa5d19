import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import Database from "libsql";
import { expect, test } from "vitest";
import { LATEST_VERSION } from "../../src/server/store/index.ts";
import second from "../fixtures/server-v2.json" with { type: "json" };
import third from "../fixtures/server-v3.json" with { type: "json" };
import { longTest } from "../sizes.ts";
import { backupOf, copyOf, fixture, restored, rowsOf, run } from "./backups.ts";
import { closing, guest, host, server, serverProcess, tempDatabase, tempFolder } from "./harness.ts";
import { expectNothingLost, keepPlaying } from "./ledger.ts";
import { expectThirdVersionWhole } from "./third-version.ts";

const KEPT = fileURLToPath(fixture("server-v4.backup"));
const WITH_ID = fileURLToPath(fixture("server-v5.backup"));
const refusal = (cause) => ({ status: 1, stdout: "", stderr: expect.stringMatching(`^error: .*${cause}.*\n$`) });
const valuesIn = (path, query) => closing(new Database(path)).prepare(query).pluck().all();

test("a backup restores whole, and backs up to the same rows", async () => {
  const file = fileURLToPath(fixture(`server-v${LATEST_VERSION}.backup`));
  const database = await restored(file);
  expect(rowsOf(await backupOf(database))).toEqual(rowsOf(file));
  await expectThirdVersionWhole((await server({ database })).url, third);
});

/** The first holds the version. The migration to version 6 rewrites rows of the others, and adds rows to a few more. */
const REWRITTEN = ["detonator", "games", "players", "seat_tokens", "seat_requests"];

test.each([
  [4, KEPT],
  [5, WITH_ID],
  [6, fileURLToPath(fixture("server-v6.backup"))],
])("a backup of database version %i restores whole, and loses no row", async (_, file) => {
  const database = await restored(file);
  const restoredRows = new Map(rowsOf(await backupOf(database)).map(([table, , rows]) => [table, rows]));
  for (const [table, , rows] of rowsOf(file)) {
    if (REWRITTEN.includes(table)) expect(restoredRows.get(table)?.length ?? 0).toBeGreaterThanOrEqual(rows.length);
    else expect(restoredRows.get(table), table).toEqual(expect.arrayContaining(rows));
  }
  await expectThirdVersionWhole((await server({ database })).url, third);
});

test("a backup holds every row of every table, and is for its owner alone", async () => {
  const database = copyOf("server-v4.db");
  await (await server({ database })).close();
  const file = await backupOf(database);
  const tables = valuesIn(database, "select name from sqlite_master where type = 'table' and name not like 'sqlite%'");
  expect(Object.fromEntries(rowsOf(file).map(([name, , rows]) => [name, rows.length]))).toEqual(
    Object.fromEntries(tables.map((name) => [name, valuesIn(database, `select count(*) from ${name}`)[0]])),
  );
  expect(statSync(file).mode).toBe(statSync(`${database}-lock`).mode);
});

longTest("tables of many pages lose and repeat no row", async () => {
  const database = copyOf("server-v4.db");
  closing(new Database(database)).exec(`
    with recursive each (id) as (select 1000 union all select id + 1 from each where id < 5500)
      insert into game_tables (id, code, long_code) select id, id, 'a "quoted"' || char(10) || 'Ж😀' from each;
    insert into game_entries
      select game_tables.id, value, 1 << 41, '0:2C' from game_tables, json_each('[0, 1, 2]') where game_tables.id >= 1000`);
  const copy = await restored(await backupOf(database));
  for (const query of [
    "select json_array(id, code, long_code, due_at) from game_tables",
    "select json_array(table_id, number, at, event) from game_entries",
  ]) {
    expect(valuesIn(copy, query)).toEqual(valuesIn(database, query));
  }
});

longTest("a backup taken during play disturbs no game, and its games can go on", async () => {
  const { url, database } = await server({ rateLimit: false });
  const play = keepPlaying([url], { tables: 2, pause: 20 });
  await expect.poll(play.moves, { timeout: 10_000 }).toBeGreaterThan(10);
  const waiting = await host(url);
  const file = await backupOf(database);
  await play.stop();
  await expectNothingLost(url, play.games);

  const copy = await server({ database: await restored(file) });
  expect((await guest(copy.url, waiting.code, { token: waiting.token })).state.seat).toBe(0);
  await host(copy.url);
});

test("an older database is backed up as it is, and migrated as it is restored, even over a server's empty start", async () => {
  const old = copyOf("server-v2.db");
  const file = await backupOf(old);
  expect(readFileSync(old).equals(readFileSync(fixture("server-v2.db")))).toBe(true);
  const { database, close } = await server();
  await close();
  const { url } = await server({ database: await restored(file, database) });
  expect((await guest(url, second.code, { token: second.tokens[0] })).view).toMatchObject(second.view);
});

test("restoring overwrites nothing, and takes no file from a running server", async () => {
  const database = copyOf("server-v2.db");
  const before = rowsOf(await backupOf(database));
  expect(await run("restore", KEPT, database)).toMatchObject(refusal("not empty"));
  expect(rowsOf(await backupOf(database))).toEqual(before);
  expect(await run("restore", KEPT, (await server()).database)).toMatchObject(refusal("server is using it"));
});

test("the log of a database that was moved away without it is not thrown away", async () => {
  const database = tempDatabase();
  writeFileSync(`${database}-wal`, "the last commits");
  expect(await run("restore", KEPT, database)).toMatchObject(refusal("holds the last changes"));
  expect(readdirSync(dirname(database))).toEqual(["server.db-wal"]);
});

const bytes = readFileSync(KEPT);
const reworded = (change) => gzipSync(change(String(gunzipSync(bytes))));

test.each([
  ["cut off", bytes.subarray(0, -3), "damaged or cut off"],
  ["changed in one bit", bytes.map((byte, at) => (at === bytes.length - 500 ? byte ^ 4 : byte)), "damaged"],
  ["short of a row", reworded((text) => text.replace(/[^\n]*\n$/, "")), "damaged"],
  ["a row too long", reworded((text) => `${text}[]\n`), "damaged"],
  ["one endless line", gzipSync(Buffer.alloc(20 << 20)), "damaged"],
  ["empty", "", "damaged or cut off"],
  ["unpacked", gunzipSync(bytes), "unpacked"],
  ["another program's", gzipSync("soup\n"), "not a file that detonator backup wrote"],
  ["a newer release's", reworded((text) => text.replace('"database":4', '"database":99')), "needs a newer release"],
])("a file that is %s is refused, and no database is made", async (_, contents, cause) => {
  const [file, database] = [join(tempFolder(), "games.backup"), tempDatabase()];
  writeFileSync(file, contents);
  expect(await run("restore", file, database)).toMatchObject(refusal(cause));
  expect(readdirSync(dirname(database))).toEqual([]);
});

test("a backup replaces only a backup, and a failed one leaves that as it was", async () => {
  const database = copyOf("server-v4.db");
  expect(await run("backup", database, database)).toMatchObject(refusal("Will not replace"));
  const file = await backupOf(copyOf("server-v2.db"));
  const [before, missing] = [rowsOf(file), tempDatabase()];
  expect(await run("backup", file, missing)).toMatchObject(refusal("no Detonator server has used it"));
  expect([rowsOf(file), readdirSync(dirname(file)), existsSync(missing)]).toEqual([before, ["games.backup"], false]);
});

/** Runs a backup over a copy of `earlier`, and gives what it printed. A refusal must leave the file as it was. */
async function backupOver(earlier, database) {
  const file = join(tempFolder(), "games.backup");
  copyFileSync(earlier, file);
  const { status, stdout, stderr } = await run("backup", file, database);
  expect(readFileSync(file).equals(readFileSync(earlier))).toBe(status !== 0);
  return stdout + stderr;
}

/** The database, after a server of this release has run on it. */
async function served(database) {
  const startedAt = Date.now();
  const { close } = await server({ database });
  await expect.poll(() => valuesIn(database, "select alive_at from detonator")[0]).toBeGreaterThanOrEqual(startedAt);
  await close();
  return database;
}

test("a backup is replaced by one of the same database, even after a restore, and never by another's", async () => {
  expect(await backupOver(WITH_ID, await served(copyOf("server-v5.db")))).toMatch(/^Backed up/);
  expect(await backupOver(WITH_ID, await restored(WITH_ID))).toMatch(/^Backed up/);
  for (const trial of [await served(tempDatabase()), copyOf("server-v2.db")]) {
    expect(await backupOver(WITH_ID, trial)).toContain(`a backup of another database, not of ${trial}.`);
  }
});

test("a copy that was restored as a trial does not replace a later backup of the real database", async () => {
  const trial = await restored(WITH_ID);
  const later = await backupOf(await served(copyOf("server-v5.db")));
  expect(await backupOver(later, trial)).toContain("an old copy of the same database");
});

test("a backup from before databases had an id is known by its tables and players", async () => {
  expect(await backupOver(KEPT, copyOf("server-v4.db"))).toMatch(/^Backed up/);
  const upgraded = await served(copyOf("server-v4.db"));
  closing(new Database(upgraded)).exec("delete from game_tables");
  expect(await backupOver(KEPT, upgraded)).toMatch(/^Backed up/);
  expect(await backupOver(await backupOf(copyOf("server-v1.db")), await served(copyOf("server-v1.db")))).toMatch(
    /^Backed up/,
  );
  for (const trial of [await served(tempDatabase()), copyOf("server-v2.db")]) {
    expect(await backupOver(KEPT, trial)).toContain("a backup of another database");
  }
});

test("such a backup with no tables or players has nothing to lose, and is replaced", async () => {
  const database = copyOf("server-v4.db");
  closing(new Database(database)).exec("delete from game_tables; delete from players");
  expect(await backupOver(await backupOf(database), await served(database))).toMatch(/^Backed up/);
});

test("a server says that it is migrating, and where the copy is, before it begins", async () => {
  const database = copyOf("server-v2.db");
  const copy = `${database}.version-2`;
  const heard = [];
  const onMigration = (migration) => heard.push({ ...migration, copied: existsSync(copy) });
  for (const path of [database, database, tempDatabase()])
    await (await server({ database: path, onMigration })).close();
  expect(heard).toEqual([{ from: 2, to: LATEST_VERSION, copy, copied: false }]);

  const { output } = await serverProcess(copyOf("server-v4.db"));
  expect(output.stdout).toMatch(
    /^Upgrading the database from version 4 .*\n.*server\.db\.version-4\. .*\nDetonator is ready/,
  );
});

test("a server keeps a copy of its file from before a migration, and only then", async () => {
  const database = copyOf("server-v2.db");
  const before = rowsOf(await backupOf(database));
  for (let start = 0; start < 2; start++) await (await server({ database })).close();
  expect(readdirSync(dirname(database)).filter((name) => name.includes("version"))).toEqual(["server.db.version-2"]);
  expect(rowsOf(await backupOf(`${database}.version-2`))).toEqual(before);
});
