import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { sql } from "kysely";
import Database from "libsql";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/server/store/index.ts";
import { everyNth, LONG, longTest } from "../sizes.ts";
import { tempFolder } from "../temp-folder.ts";
import { backupOf } from "./backups.ts";
import { adminOf } from "./governed.ts";
import { closing, dealtParty, guest, host, playOut, server, serverProcess, tempDatabase } from "./harness.ts";
import { cleanEnv, serveArguments } from "./process.ts";

const IN_USE = "another Detonator server is using it";
const NEWER = "create table detonator (version, probe); insert into detonator values (99, '')";
const FOREIGN = "create table recipes (name); insert into recipes values ('Soup')";

/** Every file of the folder, less the index that any reader of a write-ahead log rebuilds. */
const filesBeside = (path) =>
  readdirSync(dirname(path))
    .filter((name) => !name.endsWith("-shm"))
    .map((name) => [name, readFileSync(join(dirname(path), name), "base64")]);

function written(statements) {
  const path = tempDatabase();
  const file = new Database(path);
  file.exec(statements);
  file.close();
  return path;
}

/** As a program that was killed leaves it, with everything still in the log. */
function crashed(statements) {
  const [live, copy] = [tempDatabase(), tempDatabase()];
  closing(new Database(live)).exec(`pragma journal_mode = wal; ${statements}`);
  for (const end of ["", "-wal"]) copyFileSync(live + end, copy + end);
  return copy;
}

const run = (database, nodeFlags = []) =>
  spawnSync(process.execPath, [...nodeFlags, ...serveArguments(database)], { encoding: "utf8", env: cleanEnv() });

test.each(
  everyNth(2, [
    ["another program's", () => written(FOREIGN), "belongs to another program"],
    ["another program's, in WAL mode", () => written(`pragma journal_mode = wal; ${FOREIGN}`), "another program"],
    ["another program's, after a crash", () => crashed(FOREIGN), "another program"],
    ["another program's, with no table yet", () => written("pragma application_id = 7"), "another program"],
    ["another program's, with a table of our name", () => written("create table detonator (x)"), "another program"],
    ["a newer release's backup", () => written(NEWER), "version 99, and needs a newer release"],
    ["a newer release's, after a crash", () => crashed(NEWER), "version 99, and needs a newer release"],
  ]),
)("a file that is %s is refused, and no byte of it changes", LONG, (_, make, cause) => {
  const database = make();
  const before = filesBeside(database);
  expect(run(database)).toMatchObject({ status: 1, stderr: expect.stringMatching(`^error: .*${cause}.*\n$`) });
  expect(filesBeside(database)).toEqual(before);
});

longTest("a second server is refused however the path is spelt, until the first is killed", async () => {
  const database = join(tempFolder(), "games #1 100%.db");
  const first = await serverProcess(database);
  const { code, token } = await host(first.url);
  const link = join(tempFolder(), "link");
  symlinkSync(dirname(database), link, "junction");
  for (const spelling of [database, relative(dirname(link), database), join(link, "games #1 100%.db")]) {
    const options = { cwd: dirname(link), encoding: "utf8", env: cleanEnv() };
    const second = spawnSync(process.execPath, serveArguments(spelling), options);
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(IN_USE) });
  }
  await first.stop("SIGKILL");
  expect((await guest((await serverProcess(database)).url, code, { token })).state.seat).toBe(0);
});

test("in one process too, and a refusal does not lift the lock", async () => {
  const { database, close } = await server();
  await expect(server({ database })).rejects.toThrow(IN_USE);
  expect(run(database).stderr).toContain(IN_USE);
  await close();
  await host((await server({ database })).url);
});

longTest("a backup taken during play can be served, and its reader does not stop a server from starting", async () => {
  const [database, copy] = [tempDatabase(), tempDatabase()];
  const running = await serverProcess(database);
  const people = await dealtParty([running.url, running.url]);
  await playOut(people, 4);
  closing(new Database(database)).exec(`vacuum into '${copy}'`);
  const { code, token, view } = people[0];
  await running.stop("SIGKILL");
  for (const path of [database, copy]) {
    expect((await guest((await serverProcess(path)).url, code, { token })).view).toEqual(view);
  }
});

test("admin and backup never checkpoint beside a server, however long the log, nor when they close", async () => {
  const database = tempDatabase();
  // The store alone holds the file as a server does, but has no heartbeat that could checkpoint meanwhile.
  const { db } = await openDatabase(database, pino({ enabled: false }));
  onTestFinished(() => db.destroy());
  await sql`pragma wal_autocheckpoint = 0`.execute(db);
  await db
    .insertInto("server_keys")
    .values({ name: "over 1,000 pages", value: "x".repeat(5 << 20) })
    .execute();
  // Opening the file in this process would drop its locks. A checkpoint would add these pages to it.
  const { size } = statSync(database);
  expect(size).toBeLessThan(1 << 20);

  expect((await adminOf(database)("notice", "Hello")).status).toBe(0);
  await backupOf(database);
  expect(statSync(database).size).toBe(size);
  expect(await db.selectFrom("detonator").select("notice").execute()).toEqual([{ notice: "Hello" }]);
});

test.each([
  ["platform", "freebsd"],
  ["arch", "riscv64"],
])("where libsql has no binary for the %s, it says what to do", (property, value) => {
  const preload = join(tempFolder(), "system.cjs");
  writeFileSync(preload, `Object.defineProperty(process, "${property}", { value: "${value}" })`);
  expect(run(tempDatabase(), ["-r", preload])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^error: .*libsql, does not load on this system .*${value}.*postgres://.*\n$`),
  });
});
