import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setImmediate as ioTurn } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { LATEST_VERSION } from "../../src/server/store/index.ts";
import third from "../fixtures/server-v3.json" with { type: "json" };
import { copyOf, restored } from "./backups.ts";
import { backupsOf, datesIn, filesIn, runOn, setDate } from "./daily-backups.ts";
import { server, serverProcess, tempDatabase, tempFolder } from "./harness.ts";
import { expectThirdVersionWhole } from "./third-version.ts";

const FIXTURE = `server-v${LATEST_VERSION}.db`;
const usedDatabase = () => [copyOf(FIXTURE), join(tempFolder(), "backups")];
const march = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => `2030-03-${String(first + index).padStart(2, "0")}`);
const addTable = (db) => db.insertInto("game_tables").values({ code: "aaaaaa", long_code: "a" }).execute();

function lose(database) {
  for (const ending of ["", "-wal", "-shm"]) rmSync(database + ending, { force: true });
}

test("a day has one backup however often the server starts, which is private and restores whole", async () => {
  const [database, folder] = usedDatabase();
  const logs = await runOn(database, folder, "2030-03-01", "2030-03-01", "2030-03-01");
  vi.useRealTimers();
  expect(filesIn(folder)).toEqual([expect.stringMatching(/^2030-03-01-[\da-f]{8}\.backup$/)]);
  const file = join(folder, filesIn(folder)[0]);
  expect(logs).toMatchObject([{ msg: "backup made", file }]);
  expect([statSync(file).mode, statSync(folder).mode]).toEqual([
    statSync(`${database}-lock`).mode,
    statSync(tempFolder()).mode,
  ]);
  await expectThirdVersionWhole((await server({ database: await restored(file) })).url, third);
});

test("a server that is always on keeps 14 days, and forgets the files that it has deleted", async () => {
  const [database, folder] = usedDatabase();
  const { attend, db } = await backupsOf(database, folder);
  for (const date of march(1, 17)) {
    setDate(date);
    await attend();
  }
  expect(datesIn(folder)).toEqual(march(4, 17));
  const listed = await db.selectFrom("server_keys").select("value").where("name", "like", "daily%").execute();
  expect(listed.map(({ value }) => value).sort()).toEqual(filesIn(folder));
});

test("a laptop gets a backup on each evening that it runs, and keeps the last one over a long break", async () => {
  const [database, folder] = usedDatabase();
  await runOn(database, folder, "2030-03-01", "2030-03-08", "2030-03-15");
  expect(datesIn(folder)).toEqual(["2030-03-08", "2030-03-15"]);
  await runOn(database, folder, "2030-09-01");
  expect(datesIn(folder)).toEqual(["2030-03-15", "2030-09-01"]);
});

test("a clock that was far ahead neither stops backups nor leaves one for ever", async () => {
  const [database, folder] = usedDatabase();
  await runOn(database, folder, "2030-03-01", "2040-01-01", "2030-03-02", "2030-03-15");
  expect(datesIn(folder)).toEqual(["2030-03-02", "2030-03-15", "2040-01-01"]);
  await runOn(database, folder, "2030-03-16");
  expect(datesIn(folder)).toEqual(march(15, 16));
});

test("a clock that is set back stops no backup, and costs none that was dated correctly", async () => {
  const [database, folder] = usedDatabase();
  await runOn(database, folder, ...march(1, 3), "2001-01-01");
  expect(datesIn(folder)).toEqual(["2001-01-01", ...march(1, 3)]);
  await runOn(database, folder, ...march(4, 5), "2030-03-04");
  expect(datesIn(folder)).toEqual([...march(1, 4), ...march(4, 5)]);
});

test("an empty database gets no backup, so that one can still be restored over it", async () => {
  const [[used, folder], database] = [usedDatabase(), tempDatabase()];
  await runOn(database, folder, "2030-03-01");
  expect(filesIn(folder)).toEqual([]);
  await runOn(used, folder, "2030-03-01");
  await restored(join(folder, filesIn(folder)[0]), database);
});

test("a database that was lost and made anew leaves the backups of the lost one", async () => {
  const [database, folder] = usedDatabase();
  await runOn(database, folder, ...march(1, 3));
  lose(database);
  const { db, stop } = await backupsOf(database, folder);
  await addTable(db);
  await stop();
  await runOn(database, folder, "2030-03-03", "2030-04-01", "2030-05-01", "2030-06-01");
  expect(datesIn(folder)).toEqual([...march(1, 3), "2030-05-01", "2030-06-01"]);
});

test.each(["a backup", "a copy of the file"])("going back to %s leaves the backups made after it", async (way) => {
  const [[database, folder], copy] = [usedDatabase(), tempDatabase()];
  await runOn(database, folder, ...march(1, 2));
  copyFileSync(database, copy);
  await runOn(database, folder, ...march(3, 5));
  lose(database);
  if (way === "a backup") await restored(join(folder, filesIn(folder)[1]), database);
  else copyFileSync(copy, database);
  await runOn(database, folder, "2030-04-01", "2030-05-01", "2030-06-01");
  expect(datesIn(folder)).toEqual([...march(3, 5), "2030-05-01", "2030-06-01"]);
});

test("a copy of a database that shares its folder deletes only its own backups", async () => {
  const [[database, folder], copy] = [usedDatabase(), tempDatabase()];
  await runOn(database, folder, ...march(1, 3));
  copyFileSync(database, copy);
  await runOn(copy, folder, "2030-03-03", "2030-04-01", "2030-05-01");
  expect(datesIn(folder)).toEqual([...march(1, 3), "2030-04-01", "2030-05-01"]);
});

test("a database that is moved together with its folder carries on", async () => {
  const [before, after] = [tempFolder(), tempFolder()];
  copyFileSync(copyOf(FIXTURE), join(before, "server.db"));
  await runOn(join(before, "server.db"), join(before, "backups"), ...march(1, 2));
  copyFileSync(join(before, "server.db"), join(after, "server.db"));
  renameSync(join(before, "backups"), join(after, "backups"));
  await runOn(join(after, "server.db"), join(after, "backups"), "2030-04-01");
  expect(datesIn(join(after, "backups"))).toEqual(["2030-03-02", "2030-04-01"]);
});

test("a file that it did not write stays, whatever its name, and does not count as a newer backup", async () => {
  const [database, folder] = usedDatabase();
  await runOn(database, folder, ...march(1, 4));
  const [first, second, , fourth] = filesIn(folder).map((name) => join(folder, name));
  copyFileSync(first, join(folder, "2029-01-01-00000000.backup"));
  for (const file of [second, fourth]) writeFileSync(file, "soup");
  await runOn(database, folder, "2030-04-01");
  expect(datesIn(folder)).toEqual(["2029-01-01", ...march(2, 4), "2030-04-01"]);
  expect(readFileSync(second, "utf8")).toBe("soup");
});

test("what a crash left is deleted once nobody can be writing it, and the backup is made again", async () => {
  const [database, folder] = usedDatabase();
  await runOn(database, folder, "2030-03-01");
  const file = join(folder, filesIn(folder)[0]);
  renameSync(file, `${file}.tmp`);
  utimesSync(`${file}.tmp`, new Date(), new Date());
  expect(await runOn(database, folder, "2030-03-01")).toEqual([]);
  utimesSync(`${file}.tmp`, new Date(), new Date(Date.now() - 600_000));
  await runOn(database, folder, "2030-03-01");
  expect(filesIn(folder)).toEqual([expect.stringMatching(/\.backup$/)]);
});

test("stopping at any point of a backup leaves a whole one or nothing, and the next start makes up for it", async () => {
  const [database, folder] = usedDatabase();
  let interrupted = 0;
  for (let turns = 0; filesIn(folder).length === 0; turns = turns * 2 + 1) {
    const { attend, stop, logs } = await backupsOf(database, folder);
    void attend();
    for (let turn = 0; turn < turns; turn++) await ioTurn();
    if (filesIn(folder).some((name) => name.endsWith(".tmp"))) interrupted++;
    await stop();
    expect(logs.filter(({ msg }) => msg !== "backup made")).toEqual([]);
  }
  expect(interrupted).toBeGreaterThan(1);
  expect(filesIn(folder)).toEqual([expect.stringMatching(/\.backup$/)]);
  await restored(join(folder, filesIn(folder)[0]));
});

test("a folder that cannot be used is logged, and tried again", async () => {
  const [database, folder] = usedDatabase();
  writeFileSync(folder, "");
  const { attend, logs } = await backupsOf(database, folder);
  await attend();
  expect(logs).toMatchObject([{ msg: "backup failed", level: 50, folder, cause: expect.stringContaining("EEXIST") }]);
  rmSync(folder);
  mkdirSync(folder);
  await attend();
  expect(filesIn(folder)).toHaveLength(1);
});

test("the command backs up by default, says where, and a lost database comes back from there", async () => {
  const database = copyOf(FIXTURE);
  const folder = `${database}-backups`;
  const { output, stop } = await serverProcess(database);
  await expect.poll(() => output.stderr, { timeout: 20_000 }).toContain("backup made");
  expect(output.stdout).toContain(`Daily backups are kept for 14 days in ${folder}\n`);
  await stop();
  lose(database);
  await restored(join(folder, filesIn(folder)[0]), database);

  const again = await serverProcess(database, [], { BACKUPS: ' "Off" ' });
  await expectThirdVersionWhole(again.url, third);
  expect(again.output.stdout).not.toContain("Daily backups");
});
