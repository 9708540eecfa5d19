// Apart from the other tests of daily backups, because it replaces a module.
import { statfsSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { LATEST_VERSION } from "../../src/server/store/index.ts";
import { copyOf } from "./backups.ts";
import { datesIn, runOn } from "./daily-backups.ts";
import { tempFolder } from "./harness.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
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
