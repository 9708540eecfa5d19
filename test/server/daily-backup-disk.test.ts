// Apart from the other tests of daily backups, because it replaces modules.
import { mkdirSync, statfsSync, utimesSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { LATEST_VERSION } from "../../src/server/store/index.ts";
import { copyOf } from "./backups.ts";
import { datesIn, filesIn, runOn } from "./daily-backups.ts";
import { tempFolder } from "./harness.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});
vi.mock("node:fs/promises", async (original) => {
  const fs = await original();
  return { ...fs, rm: vi.fn(fs.rm) };
});

test("a backup leaves the last of a disk to the database, and the newest two stay while backups fail", async () => {
  const [database, folder] = [copyOf(`server-v${LATEST_VERSION}.db`), tempFolder()];
  await runOn(database, folder, "2030-03-01", "2030-03-02", "2030-03-03");
  statfsSync.mockReturnValue({ bavail: 49_000, bsize: 1000 });
  expect(await runOn(database, folder, "2030-04-01")).toMatchObject([
    { msg: "backup failed", cause: "Under 50 MB of the disk is free." },
  ]);
  expect(datesIn(folder)).toEqual(["2030-03-02", "2030-03-03"]);
  statfsSync.mockReset();
  await runOn(database, folder, "2030-04-01");
  expect(datesIn(folder)).toEqual(["2030-03-03", "2030-04-01"]);
});

test("an old backup or draft that cannot be deleted is logged, and stops no other work", async () => {
  const [database, folder] = [copyOf(`server-v${LATEST_VERSION}.db`), tempFolder()];
  await runOn(database, folder, "2030-03-01", "2030-03-02", "2030-03-03", "2030-03-04");
  const locked = join(folder, filesIn(folder)[1]);
  // Deleting a file fails if it is a folder.
  mkdirSync(`${locked}.tmp`);
  utimesSync(`${locked}.tmp`, 0, 0);
  const reallyRemove = rm.getMockImplementation();
  rm.mockImplementation((path, options) =>
    path === locked ? Promise.reject(new Error("It is locked.")) : reallyRemove(path, options),
  );
  const logs = await runOn(database, folder, "2030-04-01");
  expect(datesIn(folder)).toEqual(["2030-03-02", "2030-03-02", "2030-03-04", "2030-04-01"]);
  const files = logs.filter(({ msg }) => msg === "backup not deleted").map(({ file }) => file);
  expect(new Set(files)).toEqual(new Set([locked, `${locked}.tmp`]));
  rm.mockReset();
  await runOn(database, folder, "2030-04-01");
  expect(filesIn(folder).map((file) => join(folder, file))).not.toContain(locked);
});
