import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import first from "../fixtures/postgres-v1.json" with { type: "json" };
import third from "../fixtures/server-v3.json" with { type: "json" };
import { backupOf, copyOf, fixture, restored, rowsOf, run } from "../server/backups.ts";
import { backupsOf, datesIn, filesIn, setDate } from "../server/daily-backups.ts";
import { expectGoverned } from "../server/governed.ts";
import { guest, host, server, tempFolder } from "../server/harness.ts";
import { expectThirdVersionWhole } from "../server/third-version.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

test("a host moves from SQLite to PostgreSQL and back, with every row", async () => {
  const file = await backupOf(copyOf("server-v7.db"));
  const database = await restored(file, await postgres.newDatabase());
  expect(rowsOf(await backupOf(await restored(await backupOf(database))))).toEqual(rowsOf(file));
  expect((await run("restore", file, database)).stderr).toContain("not empty");

  const { url } = await server({ database });
  await expectThirdVersionWhole(url, third);
  const { code, token } = await host(url);
  const copy = await server({ database: await restored(await backupOf(database)) });
  expect((await guest(copy.url, code, { token })).state.seat).toBe(0);
});

test("the first release's database is restored over a server's empty start", async () => {
  const [old, database] = [await postgres.newDatabase(), await postgres.newDatabase()];
  expect((await run("backup", "none.backup", old)).stderr).toContain("no Detonator server has used it");
  await postgres.query(old, readFileSync(fixture("postgres-v1.sql"), "utf8"));
  await (await server({ database })).close();
  const { url } = await server({ database: await restored(await backupOf(old), database) });
  expect((await guest(url, first.code, { token: first.tokens[0] })).view).toMatchObject(first.view);
});

test.each([4, 5])(
  "a backup of version %i is replaced after a move to PostgreSQL, but not by another database",
  async (version) => {
    const file = await backupOf(copyOf(`server-v${version}.db`));
    const other = await postgres.newDatabase();
    await (await server({ database: other })).close();
    expect((await run("backup", file, other)).stderr).toContain("a backup of another database");
    const moved = await restored(file, await postgres.newDatabase());
    expect((await run("backup", file, moved)).stdout).toMatch(/^Backed up/);
  },
);

test("nodes that share a folder make one daily backup between them, and a node with its own folder makes its own", async () => {
  const database = await restored(await backupOf(copyOf("server-v6.db")), await postgres.newDatabase());
  const [shared, own] = [tempFolder(), tempFolder()];
  const nodes = await Promise.all([shared, shared, shared, own].map((folder) => backupsOf(database, folder)));
  for (const date of ["2030-03-01", "2030-03-02", "2030-03-03", "2030-03-16"]) {
    setDate(date);
    await Promise.all(nodes.slice(0, 3).map(({ attend }) => attend()));
    await nodes[3].attend();
  }
  expect([datesIn(shared), datesIn(own)]).toEqual(Array(2).fill(["2030-03-03", "2030-03-16"]));
  expect(nodes.flatMap(({ logs }) => logs.map(({ msg }) => msg))).toEqual(Array(8).fill("backup made"));
  await restored(join(shared, filesIn(shared)[1]));
});

test("the host's tools take effect on a running node", async () => {
  await expectGoverned(await server({ database: await postgres.newDatabase() }));
});
