// Everything that takes time, on a clock that the test winds.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY, enter, medium, playToEnd, table, wait } from "../../../test/server/test-room.ts";
import { PATIENCE } from "../../protocol/settings.ts";
import { USUAL_TEMPO } from "../../table/bot-turn.ts";
import { RECONNECT_TIME } from "../clock.ts";
import { REPORT_EVERY } from "../presence.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("when the clock runs out, the medium bot makes that one move", async () => {
  const { north, east } = await table({ pace: "clock", clockSeconds: 20 });
  expect(east.state().deadline).toBe(Date.now() + 20_000);
  const expected = medium.choose(north.state().game.view);
  await wait(19_999);
  expect(east.moves()).toBe(0);
  await wait(1);
  expect(east.state().game.view.history).toMatchObject([expected]);
  await wait(5000);
  await east.play();
  expect(north.state()).toMatchObject({ deadline: Date.now() + 20_000, seats: [{ standIn: false }, {}] });
});

test("reconnecting does not wind the clock back", async () => {
  const { room, north } = await table({ pace: "clock" });
  const { deadline } = north.state();
  await wait(25_000);
  north.exit();
  expect(enter(room, "north").state().deadline).toBe(deadline);
});

test.each([
  [0, 300_000, 30_000],
  [10_000, 5000, 20_000],
  [29_000, 5000, RECONNECT_TIME],
])("after %i ms of a turn, an outage of %i ms leaves %i ms of it", async (used, outage, left) => {
  const { north, setDown } = await table({ pace: "clock" });
  await wait(used);
  setDown(true);
  expect(north.state().deadline).toBeNull();
  await wait(outage);
  await expect(north.play()).rejects.toMatchObject({ code: "unavailable" });
  setDown(false);
  expect(north.state().deadline).toBe(Date.now() + left);
  await wait(left - 1);
  expect(north.moves()).toBe(0);
  await wait(1);
  expect(north.moves()).toBe(1);
});

test("a laptop that sleeps for two days takes nobody's turn", async () => {
  const { room, north } = await table({ pace: "clock" });
  await wait(10_000);
  room.tick();
  vi.setSystemTime(Date.now() + 2 * DAY);
  room.tick();
  expect([north.moves(), north.state().deadline]).toEqual([0, Date.now() + 20_000]);
});

test("nine days of downtime do not count towards a slow game's week", async () => {
  const { north, east, setDown } = await table({ pace: "slow" });
  north.exit();
  await wait(DAY);
  setDown(true);
  await wait(9 * DAY);
  setDown(false);
  await wait(6 * DAY - 1);
  await expect(east.ask({ type: "stand-in", seat: 0 })).rejects.toMatchObject({ code: "slow-game" });
  await wait(1);
  expect(east.state().seats[0].standInAt).toBe(Date.now());
  await east.ask({ type: "stand-in", seat: 0 });
});

test("with a turn clock, the stand-in that is promised for someone who has gone does come", async () => {
  const { north, east } = await table({ pace: "clock", clockSeconds: 50 });
  north.exit();
  const promised = Date.now() + PATIENCE;
  for (const _ of [1, 2]) {
    expect(east.state().seats[0]).toMatchObject({ standInAt: promised, standIn: false });
    await wait(50_000);
    await east.play();
  }
  await wait(50_000);
  expect(east.state().seats[0].standIn).toBe(true);
  await east.play();
  await wait(USUAL_TEMPO.afterBlast);
  expect(east.moves()).toBe(7);
});

test("whoever opens a table whose host has been gone for days can deal", async () => {
  const world = await table({ pace: "slow" }, undefined, false);
  world.nodes.pop().close();
  await wait(3 * DAY);
  const room = world.node();
  const east = enter(room, "east");
  expect(east.state().host).toBe(1);
  await east.ask({ type: "deal", round: 1 });
  expect(enter(room, "north").state().host).toBe(0);
});

test("a player whose move was lost by the store gets a whole turn to make it again", async () => {
  const { room, north, entries } = await table({ pace: "clock" });
  await wait(28_000);
  await north.play();
  await wait(4000);
  entries.pop();
  await room.refresh();
  await wait(29_000);
  expect(north.moves()).toBe(0);
});

test.each([-3_600_000, 3_600_000])("stepping the system's time by %i ms does not move a turn clock", async (step) => {
  const { room, north } = await table({ pace: "clock" });
  await wait(10_000);
  room.tick();
  vi.setSystemTime(Date.now() + step);
  room.tick();
  await wait(19_999);
  expect(north.moves()).toBe(0);
  await wait(1);
  expect(north.moves()).toBe(1);
  await wait(30_000);
  expect(north.moves()).toBe(2);
});

test("while nothing can be stored, a player's return is tried again by one loop that backs off", async () => {
  const world = await table({});
  world.north.exit();
  await wait(PATIENCE);
  await world.east.ask({ type: "stand-in", seat: 0 });
  world.setDown(true);
  world.attempts = 0;
  const tabs = [1, 2, 3].map(() => enter(world.room, "north"));
  await wait(60_000);
  expect(world.attempts).toBeLessThan(20);
  world.setDown(false);
  await wait(5000);
  expect(tabs[0].state().seats[0].standIn).toBe(false);
  const { attempts } = world;
  await wait(DAY);
  expect([world.attempts, vi.getTimerCount()]).toEqual([attempts, 0]);
});

test("someone who is connected but never moves can be played for, and takes the seat back by asking", async () => {
  const { north, east } = await table({});
  await wait(PATIENCE / 2 - 1);
  expect(east.state().seats[0].standInAt).toBeNull();
  await wait(1);
  expect(north.state().seats[0]).toMatchObject({ away: false, standInAt: Date.now() + PATIENCE / 2 });
  await expect(east.ask({ type: "stand-in", seat: 0 })).rejects.toMatchObject({ code: "too-soon" });
  await wait(PATIENCE / 2);
  await east.ask({ type: "stand-in", seat: 0 });
  await wait(5000);
  expect([north.moves(), north.state().seats[0].standIn]).toEqual([1, true]);
  await north.ask({ type: "return" });
  await east.play();
  await wait(5000);
  expect([north.moves(), north.state().seats[0].standIn]).toEqual([2, false]);
});

test("the host stays host through a short absence, and a deputy cannot take a slow table from them", async () => {
  const { room, north, east } = await table({ pace: "slow" }, undefined, false);
  north.exit();
  await wait(PATIENCE - 1);
  expect(east.state().host).toBe(0);
  await expect(east.ask({ type: "deal", round: 1 })).rejects.toMatchObject({ code: "not-host" });
  await wait(1);
  expect(east.state().host).toBe(1);
  await expect(east.ask({ type: "free", seat: 0, name: "North" })).rejects.toMatchObject({ code: "slow-game" });
  await expect(east.ask({ type: "configure", settings: { pace: "relaxed" } })).rejects.toMatchObject({
    code: "slow-game",
  });
  await east.ask({ type: "deal", round: 1 });
  expect(enter(room, "north").state().host).toBe(0);
});

test.each([5000, 600_000, DAY])("after %i ms asleep, a player has their seat and the current table", async (ms) => {
  const { room, north, east } = await table({});
  east.exit();
  await north.play();
  await wait(ms);
  expect(enter(room, "east").state()).toMatchObject({ seat: 1, deadline: null, game: { view: { turn: 1 } } });
});

test("a seat goes to the bot only after two minutes away on its own turn, and comes back with its player", async () => {
  const { room, north, east } = await table({});
  const handOver = (seat) => north.ask({ type: "stand-in", seat });
  east.exit();
  await wait(DAY);
  await expect(handOver(1)).rejects.toMatchObject({ code: "too-soon" });
  await north.play();
  expect(north.state().seats[1]).toMatchObject({ away: true, standInAt: Date.now() + PATIENCE });

  await wait(PATIENCE - 1000);
  enter(room, "east").exit();
  await wait(PATIENCE - 1);
  await expect(handOver(1)).rejects.toMatchObject({ code: "too-soon" });
  await wait(1);
  await expect(handOver(0)).rejects.toMatchObject({ code: "too-soon" });
  await handOver(1);
  await wait(USUAL_TEMPO.afterBlast);
  expect(north.moves()).toBe(2);

  await north.play();
  const back = enter(room, "east");
  await wait(DAY);
  expect(back.state().seats[1]).toMatchObject({ away: false, standIn: false });
  expect(back.moves()).toBe(3);
});

test("in a slow game a seat does not go to the bot within a week", async () => {
  const { north, east } = await table({ pace: "slow" });
  north.exit();
  await wait(7 * DAY - 1);
  expect(east.state().seats[0]).toMatchObject({ away: true, standInAt: null });
  await expect(east.ask({ type: "stand-in", seat: 0 })).rejects.toMatchObject({ code: "slow-game" });
});

test.each(["relaxed", "clock"])("a %s game finished without a player does not count against them", async (pace) => {
  const { room, north, east } = await table({ pace });
  north.exit();
  if (pace === "relaxed") {
    await wait(PATIENCE);
    await east.ask({ type: "stand-in", seat: 0 });
  }
  await playToEnd(east);
  const back = enter(room, "north");
  await wait(0);
  expect(back.state().seats).toMatchObject([{ excused: true, standIn: false }, { excused: false }]);
  await back.ask({ type: "deal", round: 2 });
  expect(back.state().seats[0]).toMatchObject({ excused: false, standIn: false });
});

test("a bot that hangs is played for, and the fault is reported", async () => {
  const { north, east, faults } = await table({ seats: 3 }, () => new Promise(() => {}));
  await north.play();
  await east.play();
  await wait(10_000);
  expect(north.moves()).toBe(3);
  expect(faults).toHaveLength(1);
});

test("with nobody there, bots and the clock finish the game, and then the table costs nothing", async () => {
  const { room, north, east } = await table({ seats: 3, pace: "clock" });
  north.exit();
  east.exit();
  await wait(DAY);
  expect([room.isBusy, vi.getTimerCount()]).toEqual([false, 0]);
  expect(enter(room, "north").state()).toMatchObject({
    game: { result: {} },
    seats: [{ excused: true }, { excused: true }, {}],
  });
});

test("two nodes that both run the bots make each move once, and know who is at the other", async () => {
  const world = await table({ seats: 4 });
  world.east.exit();
  const east = enter(world.node(), "east");
  await wait(10);
  for (const person of [world.north, east]) expect(person.state().seats.some(({ away }) => away)).toBe(false);
  await world.north.play();
  await wait(10);
  await east.play();
  await wait(5000);
  expect([world.north.moves(), east.moves(), world.faults]).toEqual([4, 4, []]);

  // The second node dies without a word.
  world.nodes.pop();
  await wait(3 * REPORT_EVERY);
  world.room.tick();
  expect(world.north.state().seats[1].away).toBe(true);
});

test("a node that missed a notice still takes the next move", async () => {
  const world = await table({});
  const behind = world.node();
  const east = enter(behind, "east");
  world.nodes.pop();
  await world.north.play();
  await wait(10);
  expect(east.moves()).toBe(0);
  await east.ask({ type: "move", round: 1, after: 1, move: medium.choose(world.east.state().game.view) });
  expect(east.moves()).toBe(2);
});

test.each([1, 2, 3])("an idle player is warned even if the timer fires %i ms early", async (early) => {
  const { north } = await table({});
  await wait(PATIENCE / 2 - 1);
  expect(north.state().seats[0].standInAt).toBeNull();
  // Time passes between one reading of the clock and the next, so the due time falls between two of them.
  const date = Date.now;
  let behind = early;
  const now = vi.spyOn(Date, "now").mockImplementation(() => date() - Math.max(behind--, 0));
  await wait(10);
  now.mockRestore();
  expect(north.state().seats[0].standInAt).toBe(Date.now() - 9 + PATIENCE / 2);
});
