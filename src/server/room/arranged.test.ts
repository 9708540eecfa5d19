// The live tables that a club arranges, on a clock that the test winds.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { arranging, enter, playToEnd, wait, worldOf } from "../../../test/server/test-room.ts";
import { MAX_ARRANGED_SPECTATORS } from "../../protocol/settings.ts";
import { USUAL_TEMPO } from "../../table/bot-turn.ts";
import { RECONNECT_TIME } from "../clock.ts";
import { applyEntry, EMPTY_ROOM } from "../log/state.ts";
import { statusOf } from "./view.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const LIMITS = { turnSeconds: 20, gameSeconds: 600 };

/** North and East have sent their shares, and North is on turn. */
async function dealt(limits = {}) {
  const world = worldOf(arranging(["north", "east"], { ...LIMITS, ...limits }));
  const [north, east] = [enter(world.room, "north"), enter(world.room, "east")];
  await north.share();
  await east.share();
  await wait(0);
  return Object.assign(world, { north, east });
}

async function restart(world, downFor) {
  for (const room of world.nodes.splice(0)) room.close();
  world.setDown(true);
  await wait(downFor);
  world.setDown(false);
  world.room = world.node();
  world.room.wake();
  await wait(0);
}

const excused = ({ ends }) => ends.map(({ players }) => players.map((player) => player.excused));
const movers = ({ entries }) => entries.flatMap(({ event }) => (event.kind === "move" ? (event.by ?? "own") : []));

test("the table deals once everyone has sent a share, and the deal checks out", async () => {
  const { room, north, east } = await dealt({ gameSeconds: 10 });
  expect(north.state()).toMatchObject({ arranged: true, club: "club", host: null, seats: [{ portrait: "frog" }, {}] });
  expect(east.state()).toMatchObject({ deadline: Date.now() + 20_000, endsAt: Date.now() + 10_000 });
  await wait(10_000);
  expect(north.state()).toMatchObject({ endsAt: null, dealCheck: { holds: true, contributed: true } });
  await expect(north.ask({ type: "deal", round: 2 })).rejects.toMatchObject({ code: "not-host" });
  expect([room.isBusy, vi.getTimerCount()]).toEqual([false, 0]);
});

test("it waits five seconds for a share, and a bot's seat is not to be had", async () => {
  const { room } = worldOf(arranging(["player:1", null], LIMITS));
  room.wake();
  await room.sit("stranger", "Stranger");
  await wait(4999);
  expect(statusOf("", room.state, "player:1").status).toBe("waiting");
  await wait(1);
  expect(statusOf("", room.state, "player:1").status).toBe("my-turn");
  expect(enter(room, null).state()).toMatchObject({ canSit: false, seats: [{ id: "1" }, { id: null, bot: "medium" }] });
});

test("a deal that has been seen is withdrawn and dealt anew, and whoever left stays gone", async () => {
  const { room } = worldOf(arranging(["north", "east", "south"], LIMITS));
  const north = enter(room, "north");
  await wait(6000);
  await enter(room, "south").ask({ type: "leave" });
  const { secret } = room.state.deal.source;
  await north.ask({ type: "seen", secret });
  await wait(4999);
  expect(north.state()).toMatchObject({ game: null, dealReplaced: true });
  const { restore } = north.state();
  await wait(1);
  expect(north.state()).toMatchObject({ game: { round: 1 }, restore: { id: restore.id, newDeal: true } });
  expect(room.state.deal.source.secret).not.toBe(secret);
  expect(room.state.deal.holders).toEqual(["north", "east", "south"]);
  expect(north.state()).toMatchObject({ endsAt: Date.now() + 600_000, seats: [{}, {}, { resigned: true, bot: null }] });
});

test("leaving before the deal is resigning, even if that ends the game as it is dealt", async () => {
  const { room, ends } = worldOf(arranging(["north", "east"], LIMITS));
  const north = enter(room, "north");
  await enter(room, "east").ask({ type: "leave" });
  await north.share();
  await wait(0);
  expect(ends).toMatchObject([
    { winner: 0, players: [{ excused: false }, { holder: "east", bot: null, resigned: true }] },
  ]);
  expect(north.state().dealCheck).toMatchObject({ holds: true });
});

test("a stand-in takes over from someone who is away when their time is up, until they return", async () => {
  const world = await dealt();
  world.north.exit();
  await wait(20_000);
  await world.east.play();
  await wait(USUAL_TEMPO.afterBlast);
  expect(movers(world)).toEqual(["clock", "own", "stand-in"]);
  await playToEnd(enter(world.room, "north"));
  expect(excused(world)).toEqual([[false, true]]);
});

test("someone who is there gets a stand-in at the second miss running, and returns by asking", async () => {
  const { north, east } = await dealt();
  const miss = () => wait(20_000).then(east.play);
  await miss();
  await north.play();
  await east.play();
  await miss();
  expect(north.state().seats[0].standIn).toBe(false);
  await miss();
  expect(north.state().seats[0].standIn).toBe(true);
  await north.ask({ type: "return" });
  expect(north.state()).toMatchObject({ deadline: Date.now() + 20_000, seats: [{ standIn: false }, {}] });
});

test("a connection that blinks as the turn runs out brings no stand-in", async () => {
  const { north, east } = await dealt();
  await wait(19_000);
  north.exit();
  await wait(1000);
  expect([east.moves(), east.state().seats[0].standIn]).toEqual([1, false]);
});

test("one entry finishes the game at its limit, and notes who has gone", async () => {
  const world = await dealt({ gameSeconds: 15 });
  world.east.exit();
  await wait(5000);
  await world.north.play();
  await wait(9999);
  const { length } = world.entries;
  await wait(1);
  expect(world.entries.slice(length)).toMatchObject([{ event: { kind: "finish" } }]);
  expect(excused(world)).toEqual([[false, true]]);
  expect(world.entries.reduce(applyEntry, EMPTY_ROOM).seats).toEqual(world.room.state.seats);
});

test.each([true, false])("the end waits to see whether a dropped connection comes back (%s)", async (back) => {
  const world = await dealt({ gameSeconds: 15 });
  await wait(14_000);
  world.east.exit();
  await wait(RECONNECT_TIME - 1);
  if (back) enter(world.room, "east");
  await wait(1);
  expect(excused(world)).toEqual([[false, !back]]);
});

test.each([
  [RECONNECT_TIME - 1, false],
  [RECONNECT_TIME, true],
])("at an end that nobody planned, %i ms away is absent: %s", async (ms, absent) => {
  const world = await dealt();
  world.east.exit();
  await wait(ms);
  await world.north.ask({ type: "leave" });
  expect(excused(world)).toEqual([[false, absent]]);
});

test.each([2000, 3_600_000])("after %i ms of downtime people get that time back", async (ms) => {
  const world = await dealt({ gameSeconds: 18 });
  await wait(5000);
  await world.north.play();
  await wait(3000);
  await restart(world, ms);
  const end = Date.now() + 10_000;
  await wait(6000);
  const [north] = [enter(world.room, "north"), enter(world.room, "east")];
  expect(north.state()).toMatchObject({ endsAt: end, deadline: end + 7000 });
  await wait(4000);
  expect(excused(world)).toEqual([[false, false]]);
});

test("downtime during a bot's turn is given back too", async () => {
  const world = worldOf(arranging([null, "east"], LIMITS));
  await enter(world.room, "east").share();
  await wait(0);
  await restart(world, 3_600_000);
  expect(enter(world.room, "east").state().endsAt).toBe(Date.now() + 600_000);
});

test("so is an outage of the database that ends with a person's move", async () => {
  const world = await dealt();
  world.setDown(true);
  await wait(10_000);
  await expect(world.north.play()).rejects.toMatchObject({ code: "unavailable" });
  world.setDown(false);
  await world.north.play();
  expect(world.east.state().endsAt).toBe(Date.now() + 600_000);
});

test("setting the system's time forward costs the game nothing", async () => {
  const { north } = await dealt();
  vi.setSystemTime(Date.now() + 3_600_000);
  await north.play();
  expect(north.state().endsAt).toBe(Date.now() + 600_000);
});

test("someone at another node is not absent, and two nodes finish the game once", async () => {
  const world = await dealt({ gameSeconds: 15 });
  world.east.exit();
  enter(world.node(), "east");
  await wait(16_000);
  expect([excused(world), world.faults]).toEqual([[[false, false]], []]);
});

test("hundreds may watch, and their coming is one piece of news", async () => {
  const { room, north } = await dealt();
  const { length } = north.updates;
  const spectators = Array.from({ length: MAX_ARRANGED_SPECTATORS }, () => enter(room, null));
  expect(() => enter(room, null)).toThrow("no room");
  room.tick();
  expect([north.updates.length, north.state().spectators]).toEqual([length + 1, MAX_ARRANGED_SPECTATORS]);
  await north.play();
  expect(spectators.every((spectator) => spectator.moves() === 1)).toBe(true);
});
