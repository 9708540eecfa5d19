import { expect, onTestFinished, test, vi } from "vitest";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import { codeOf, dealtParty, guest, host, playOut, rawSocket, relayTo, server, until } from "./harness.ts";

/** Drops the next piece of traffic that holds a text. */
function dropOne(wanted) {
  let dropped = false;
  return (text) => {
    if (dropped || !text.includes(wanted)) return text;
    dropped = true;
    return "";
  };
}

test("when the update that makes it my turn is lost, the table catches up by itself", async () => {
  useSkippableTime();
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await dealtParty([running.url, relay.url]);
  relay.towardsClient = dropOne('"move"');
  await north.play(north.view.legalMoves[0]);
  await skipUntil(until(east, ({ game }) => game.view.turn === 1));
  await playOut([north, east]);
  expect(east.state.dealCheck.holds).toBe(true);
});

test("when an update in the middle is lost, the next one shows the gap", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const people = await dealtParty([running.url, running.url, relay.url]);
  relay.towardsClient = dropOne('"move"');
  await playOut(people, 3);
  expect(people[2].view.history).toEqual(people[0].view.history);
});

test("a move whose answer is lost with the connection is sent again, and laid once", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await dealtParty([relay.url, running.url]);
  relay.towardsClient = dropOne('"move"');
  const playing = north.play(north.view.legalMoves[0]);
  await until(east, ({ game }) => game.view.turn === 1);
  relay.cut();
  await playing;
  expect(north.state).toMatchObject({ connection: "connected", game: { pending: null } });
  expect(north.view.history).toHaveLength(1);
});

test("a join whose answer is lost with the connection takes one seat", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const north = await host(running.url, { seats: 3 });
  relay.towardsClient = dropOne('"welcome"');
  const joining = guest(relay.url, north.code);
  await expect.poll(() => relay.heard, { timeout: 20_000 }).toContain('"welcome"');
  relay.cut();
  expect((await joining).state).toMatchObject({ seat: 1, seats: [{}, { away: false }, null] });
});

test("a device that wakes with a dead connection gets its seat and the current table", async () => {
  useSkippableTime();
  const running = await server();
  const relay = await relayTo(running);
  const [north, east] = await dealtParty([running.url, relay.url]);
  // Nothing gets through, and neither end is told, until a new connection is made.
  relay.towardsClient = () => "";
  relay.towardsServer = (text) => {
    if (text.startsWith("GET ")) relay.towardsClient = relay.towardsServer = (each) => each;
    return text.startsWith("GET ") ? text : "";
  };
  await north.play(north.view.legalMoves[0]);
  east.wake();
  await skipUntil(until(east, ({ connection }) => connection === "reconnecting"));
  const { seat, game } = await until(east, ({ connection }) => connection === "connected");
  expect([seat, game.view.turn]).toEqual([1, 1]);
});

test("a game, bots and all, goes on by itself after a restart, with the move made meanwhile", async () => {
  const first = await server();
  const relay = await relayTo(first);
  const [north, east] = await dealtParty([relay.url, relay.url], { seats: 3 });
  await playOut([north, east], 6);
  await first.close();
  await until(north, ({ connection }) => connection === "reconnecting");
  expect(await codeOf(north.react("hello"))).toBe("offline");
  const playing = playOut([north, east]);
  relay.ports = [(await server({ database: first.database })).port];
  await playing;
  expect(north.state.dealCheck).toMatchObject({ holds: true, promised: true, contributed: true });
});

test("a seat that was freed while its device was away says so on return", async () => {
  const running = await server();
  const relay = await relayTo(running);
  const north = await host(running.url);
  const east = await guest(relay.url, north.code);
  relay.ports = [];
  relay.cut();
  await until(north, ({ seats }) => seats[1]?.away);
  await north.freeSeat(1);
  relay.ports = [running.port];
  expect((await until(east, ({ connection }) => connection === "closed")).closedBecause).toBe("unseated");
  expect(await codeOf(east.react("hello"))).toBe("closed");
});

test("the client works through a proxy that serves it under a path", async () => {
  const relay = await relayTo(await server());
  relay.towardsServer = (text) => text.replace(/^GET \/cards\//, "GET /");
  const north = await host(`${relay.url}/cards/index.html#/new`);
  expect(north.state.invitation.link).toBe(`${relay.url}/cards/#/t/${north.code}`);
  expect(relay.requests).toMatch(/^GET \/cards\/socket\.io\//);
});

test("a reconnection that the server refuses is tried again", async () => {
  useSkippableTime();
  const running = await server();
  const crowded = await server({ maxConnections: 1 });
  await rawSocket(crowded.url);
  const relay = await relayTo(running);
  const [north] = await dealtParty([relay.url, running.url]);
  relay.ports = [crowded.port];
  relay.cut();
  await expect.poll(() => relay.heard, { timeout: 20_000 }).toContain("rate-limited");
  relay.ports = [running.port];
  await skipUntil(north.play(north.view.legalMoves[0]));
  expect(north.view.history).toHaveLength(1);
});

test("a move made the moment a laptop wakes is taken", async () => {
  const { url } = await server();
  const [north] = await dealtParty([url, url]);
  // Socket.IO finds its heartbeat overdue at the next message, and keeps that message for the next connection.
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  await north.play(north.view.legalMoves[0]);
  expect(north.view.history).toHaveLength(1);
});

test.each([
  ["refuses", (text) => text.replace("Upgrade: websocket", "Stripped: websocket")],
  ["swallows", (text) => (text.includes("Upgrade: websocket") ? "" : text)],
])("through a proxy that %s WebSockets, a game is played by polling", async (_, proxy) => {
  useSkippableTime();
  const running = await server();
  const relay = await relayTo(running);
  relay.towardsServer = proxy;
  const people = await skipUntil(dealtParty([relay.url, running.url]));
  await playOut(people, 10);
  relay.cut();
  await skipUntil(playOut(people, 12));
  await playOut(people);
  expect(people[0].state.dealCheck.holds).toBe(true);
  expect(relay.heard).not.toContain("101 Switching");
});
