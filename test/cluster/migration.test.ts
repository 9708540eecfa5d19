import { readFileSync } from "node:fs";
import pg from "pg";
import { pino } from "pino";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { tableStatuses } from "../../src/client/index.ts";
import { LATEST_VERSION, openDatabase } from "../../src/server/store/index.ts";
import { SKIPPABLE_TIME } from "../fake-time.ts";
import kept from "../fixtures/postgres-v1.json" with { type: "json" };
import { ABSENT_WINNER } from "../server/absent-winner.ts";
import { guest, host, playOut, serverProcess } from "../server/harness.ts";
import { serveArguments, spawnListening } from "../server/process.ts";
import { PATIENT, twoNodes } from "./nodes.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

async function firstVersion() {
  const database = await postgres.newDatabase();
  await postgres.query(database, readFileSync(new URL("../fixtures/postgres-v1.sql", import.meta.url), "utf8"));
  return database;
}

const versionOf = async (database) => (await postgres.query(database, "select version from detonator"))[0].version;

test("many nodes can start together on an empty database", async () => {
  const database = await postgres.newDatabase();
  const opened = await Promise.all(Array.from({ length: 8 }, () => openDatabase(database, pino({ level: "silent" }))));
  await Promise.all(opened.map(({ db }) => db.destroy()));
  expect(await postgres.query(database, "select version from detonator")).toEqual([{ version: LATEST_VERSION }]);
});

test("a version-1 database opens whole: its finished game is found, and the next can be finished", async () => {
  const { urls } = await twoNodes(await firstVersion());
  expect(await tableStatuses(urls[0], [kept.lobby])).toMatchObject([{ status: "lobby", names: ["Host", null] }]);
  const people = await Promise.all(kept.tokens.map((token, seat) => guest(urls[seat], kept.code, { token })));
  expect(people[0].view).toMatchObject(kept.view);
  expect(people[0].code).toMatch(new RegExp(`^${kept.code}.{14}$`));
  await playOut(people);
  expect(people[1].state.dealCheck.holds).toBe(true);
  expect(await people[1].finishedGames()).toMatchObject([{ record: kept.record }, { record: people[1].state.record }]);
  await host(urls[1]);
});

test("a version-5 club game whose first seat was absent is stored with the club's winner", async () => {
  const database = await postgres.newDatabase();
  await postgres.query(database, readFileSync(new URL("../fixtures/postgres-v5.sql", import.meta.url), "utf8"));
  await postgres.query(database, ABSENT_WINNER);
  await serverProcess(database);
  const games = await postgres.query(database, "select winner, record from games order by table_id");
  expect(games.map(({ winner, record }) => [winner, JSON.parse(record).clubScoring])).toEqual([
    [1, { absent: [2] }],
    [2, { absent: [] }],
  ]);
});

test("a long migration is not cut off, nor the node that waits for it, whatever the database's own limits", async () => {
  const database = await firstVersion();
  const name = new URL(database).pathname.slice(1);
  const blocker = new pg.Client(database);
  await blocker.connect();
  await blocker.query(
    `alter database ${name} set statement_timeout = '4s'; alter database ${name} set lock_timeout = '4s'`,
  );
  await blocker.query("begin; lock table game_entries");

  const spawned = [];
  onTestFinished(() => {
    for (const { child } of spawned) child.kill("SIGKILL");
  });
  const command = [process.execPath, ...serveArguments(database)];
  const starting = Promise.all([0, 1].map(() => spawnListening(command, SKIPPABLE_TIME, (node) => spawned.push(node))));
  const waiting = () => postgres.query(database, "select from pg_locks where not granted");
  await expect.poll(waiting, PATIENT).toHaveLength(2);
  // The database's limits end a query that began later than theirs. Then the nodes' own limits pass too.
  await expect(postgres.query(database, "select from game_entries")).rejects.toThrow("timeout");
  for (const { child, output } of spawned) {
    child.kill("SIGUSR2");
    await expect.poll(() => output.stdout, PATIENT).toContain("time skipped");
  }
  await blocker.end();

  const nodes = await starting;
  expect(await versionOf(database)).toBe(LATEST_VERSION);
  for (const { output } of nodes) expect(output.stderr).toContain("waiting for the database");
  expect(nodes.filter(({ output }) => output.stdout.includes("Upgrading the database from version 1"))).toHaveLength(1);
  for (const { url } of nodes) await host(url);
});

test("a newer release's database is refused", async () => {
  const database = await firstVersion();
  await postgres.query(database, "update detonator set version = 99");
  await expect(serverProcess(database)).rejects.toThrow("version 99, and needs a newer release");
  expect(await versionOf(database)).toBe(99);
});
