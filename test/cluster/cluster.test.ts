import { setTimeout as sleep } from "node:timers/promises";
import { pino } from "pino";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { tableStatuses } from "../../src/client/index.ts";
import { expireTables } from "../../src/server/store/expiry.ts";
import { openDatabase } from "../../src/server/store/open.ts";
import {
  codeOf,
  dealtParty,
  guest,
  host,
  party,
  playOut,
  rawSeat,
  relayTo,
  serverProcess,
  spectator,
  until,
} from "../server/harness.ts";
import { expectNothingLost, keepPlaying } from "../server/ledger.ts";
import { health, PATIENT, twoNodes } from "./nodes.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

const cluster = async (flags) => twoNodes(await postgres.newDatabase(), flags);

const MOVES = "from game_entries where event like '_:%'";
const movesStored = async (database) => (await postgres.query(database, `select ${MOVES}`)).length;

test("players on two nodes share a table: who is there, reactions, moves, bots and a rematch", async () => {
  const { nodes, urls } = await cluster();
  const [north, east] = await party(urls, { seats: 4, rules: { jumpIn: true } });
  for (const person of [north, east]) await until(person, ({ seats }) => seats[1] && !seats[0].away && !seats[1].away);
  await spectator(urls[1], north.code);
  await east.react("hello");
  await until(north, ({ reactions, spectators }) => reactions.length === 1 && spectators === 1);
  await north.start();
  await playOut([north, east]);
  await north.rematch();
  await until(east, ({ game }) => game.round === 2);
  await playOut([north, east]);
  expect(east.state.record).toEqual(north.state.record);
  expect(east.state.dealCheck).toMatchObject({ holds: true, contributed: true });

  east.close();
  await until(north, ({ seats }) => seats[1].away);
  for (const node of nodes) {
    expect(await node.stop()).toBe(0);
    expect(node.output.stderr).not.toMatch(/"level":[456]0/);
  }
});

test("of two moves sent to two nodes for one turn, one is laid", async () => {
  const { urls } = await cluster();
  const people = await dealtParty(urls);
  const sockets = await Promise.all(people.map((person) => Promise.all(urls.map((url) => rawSeat(url, person)))));
  let races = 0;
  for (let after = 0; !people[0].state.game.result; after++) {
    const { turn } = people[0].view;
    const moves = people[turn].view.legalMoves.slice(0, 2);
    const replies = await Promise.all(
      moves.map((move, node) => sockets[turn][node].ask({ type: "move", round: 1, after, move })),
    );
    await Promise.all(people.map((person) => until(person, ({ game }) => game.view.history.length > after)));
    const laid = moves.filter((_, node) => !replies[node].error);
    expect(laid.map(({ card }) => card)).toEqual([people[0].view.history[after].card]);
    races += moves.length - 1;
  }
  expect(races).toBeGreaterThan(0);
});

test("when a node is killed, play goes on within 3 s, every game finishes and nothing is lost", async () => {
  const { nodes, urls } = await cluster();
  const play = keepPlaying([...urls, urls[0]], { tables: 10, pause: 50 });
  await expect.poll(play.moves, PATIENT).toBeGreaterThan(100);
  const underWay = play.games.filter(({ over }) => !over);
  const killedAt = performance.now();
  await nodes[0].stop("SIGKILL");
  await play.stop();

  const gapsIn = (times) => times.map((time, index) => time - (times[index - 1] ?? killedAt));
  const pauses = underWay.flatMap(({ acknowledged }) =>
    gapsIn(acknowledged.map(({ at }) => at).filter((at) => at > killedAt)),
  );
  console.log(`The longest pause at any of ${underWay.length} tables was ${Math.round(Math.max(...pauses))} ms.`);
  expect(pauses.length).toBeGreaterThan(100);
  expect(Math.max(...pauses)).toBeLessThan(3000);
  await expectNothingLost(nodes[1].url, play.games);
});

test("with nobody connected, another node takes over the bots and the clock of a node that was killed", async () => {
  const { database, nodes } = await cluster([]);
  const north = await host(nodes[0].url, { dealer: 0, pace: "clock", clockSeconds: 5 });
  await north.seatBot(1, "expert");
  await north.start();
  north.close();
  await nodes[0].stop("SIGKILL");

  // Three moves in a row include a bot's and the clock's.
  await expect.poll(() => movesStored(database), PATIENT).toBeGreaterThanOrEqual((await movesStored(database)) + 3);
  const { view } = await guest(nodes[1].url, north.code, { token: north.token });
  expect(view.history.slice(0, 3).map(({ seat }) => seat)).toEqual([1, 0, 1]);
  expect(nodes[1].output.stderr).not.toMatch(/"level":[456]0/);
});

test.each([
  ["someone moves at once", (people) => codeOf(people[1].play(people[1].view.legalMoves[0]))],
  ["nobody moves", () => {}],
])("when a failover loses the last entry and %s, both nodes go on from what is stored", async (_, meanwhile) => {
  const { database, nodes, urls } = await cluster();
  const people = await dealtParty(urls);
  await playOut(people, 5);
  await postgres.query(database, `delete from game_entries where number >= (select max(number) ${MOVES})`);
  await meanwhile(people);
  await Promise.all(people.map((person) => until(person, ({ game }) => game.view.history.length === 4)));

  await playOut(people);
  for (const { state } of people) expect(state.dealCheck.holds).toBe(true);
  const numbers = await postgres.query(database, "select number from game_entries order by number");
  expect(numbers).toEqual(numbers.map((_, number) => ({ number })));
  await Promise.all(nodes.map((node) => node.stop()));
  const [{ code, token, view }] = people;
  expect((await guest((await serverProcess(database)).url, code, { token })).view).toEqual(view);
});

test("when a notice is lost, the other node finds the move by itself", async () => {
  const { database, urls } = await cluster();
  const [north, east] = await dealtParty(urls);
  await Promise.all([north, east].map((person) => codeOf(person.configure({}))));
  // As if a node had died between its commit and its notice.
  const { card } = north.view.legalMoves[0];
  await postgres.query(
    database,
    `insert into game_entries select 1, max(number) + 1, 0, '0:${card}' from game_entries`,
  );
  expect((await until(east, ({ game }) => game.view.turn === 1)).game.view.history).toMatchObject([{ card }]);
});

test("when PostgreSQL stops or crashes, /healthz says so; then every game finishes and nothing is lost", {
  timeout: 180_000,
}, async () => {
  const { nodes, urls } = await cluster();
  const play = keepPlaying([...urls, urls[1]], { tables: 10, pause: 50 });
  for (const signal of ["SIGINT", "SIGQUIT"]) {
    await expect.poll(play.moves, PATIENT).toBeGreaterThan(play.moves() + 60);
    await postgres.stop(signal);
    for (const node of nodes) await expect.poll(() => health(node), PATIENT).toBe(503);
    expect(await codeOf(host(urls[0]))).toBe("unavailable");
    await sleep(1000);
    await postgres.start();
    for (const node of nodes) await expect.poll(() => health(node), PATIENT).toBe(200);
  }
  await play.stop();
  await expectNothingLost(nodes[0].url, play.games);

  // Reactions are not stored, so this shows that the nodes hear each other again.
  const [north, east] = await party(urls);
  await expect.poll(() => east.react("hello").then(() => north.state.reactions.length), PATIENT).toBeGreaterThan(0);
  for (const node of nodes) expect(await node.stop()).toBe(0);
});

test("when the way to PostgreSQL goes silent, moves are refused, and play resumes on new connections", async () => {
  const database = await postgres.newDatabase();
  const { port, pathname } = new URL(database);
  const wire = await relayTo({ port: Number(port) });
  const { url } = await serverProcess(`postgres://tests@${new URL(wire.url).host}${pathname}`);
  const people = await dealtParty([url, url]);
  await playOut(people, 2);
  wire.towardsServer = () => "";
  const tries = [people[0].play(people[0].view.legalMoves[0]), host(url)];
  expect(await Promise.all(tries.map(codeOf))).toEqual(["unavailable", "unavailable"]);
  wire.towardsServer = (text) => text;

  await expect.poll(() => codeOf(playOut(people)), PATIENT).toBe("no error");
  expect(await movesStored(database)).toBe(people[0].view.history.length);
});

test("tables expire on PostgreSQL as on SQLite", async () => {
  const { database, urls } = await cluster();
  const tables = [await host(urls[0]), (await dealtParty(urls))[0]];
  const { db } = await openDatabase(database, pino({ level: "silent" }));
  onTestFinished(() => db.destroy());
  const later = Date.now() + 8 * 86_400_000;
  await expireTables(db, later);
  expect((await tableStatuses(urls[1], tables)).map(({ status }) => status)).toEqual(["gone", "my-turn"]);
  await expireTables(db, later, later);
  for (const table of tables) await until(table, ({ closedBecause }) => closedBecause === "table-gone");
});
