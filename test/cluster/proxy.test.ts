import { afterAll, expect, test } from "vitest";
import { codeOf, dealtParty, host, playOut, serverProcess } from "../server/harness.ts";
import { expectNothingLost, keepPlaying } from "../server/ledger.ts";
import { startNginx } from "./nginx.ts";
import { health, PATIENT, twoNodes } from "./nodes.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

test("without sticky sessions, WebSockets play and polling cannot", async () => {
  const { nodes } = await twoNodes(await postgres.newDatabase());
  const nginx = await startNginx(nodes, { sticky: false });
  const people = await dealtParty([nginx.url, nginx.url]);
  await playOut(people);
  expect(people[1].state.record).toEqual(people[0].state.record);
  expect(await codeOf(host(nginx.fromOffice(1)))).toBe("unreachable");
});

test("with them, players who poll different nodes share a table, and outlive one of the nodes", async () => {
  const { nodes } = await twoNodes(await postgres.newDatabase());
  const nginx = await startNginx(nodes, { sticky: true });
  const play = keepPlaying(await nginx.offices(), { tables: 2, pause: 50 });
  await expect.poll(play.moves, PATIENT).toBeGreaterThan(10);
  await nodes[0].stop("SIGKILL");
  await play.stop();
  await expectNothingLost(nodes[1].url, play.games);
});

test("through a rolling restart, nginx always has a node, and nothing is lost", async () => {
  const { database, nodes } = await twoNodes(await postgres.newDatabase());
  const nginx = await startNginx(nodes, { sticky: true });
  const offices = await nginx.offices();
  const play = keepPlaying([nginx.url, ...offices], { tables: 2, pause: 50 });
  await expect.poll(play.moves, PATIENT).toBeGreaterThan(10);
  for (const { port, stop } of nodes) {
    await stop();
    for (const url of offices) expect(await health({ url })).toBe(200);
    await serverProcess(database, ["--no-rate-limit", "--quick-bots", "--port", port]);
  }
  await play.stop();
  await expectNothingLost(nginx.url, play.games);
});
