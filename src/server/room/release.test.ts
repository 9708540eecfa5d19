// Going on without someone for good, and seating a newcomer, on a clock that the test winds.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DAY, enter, playToEnd, table, wait, worldOf } from "../../../test/server/test-room.ts";
import { PATIENCE } from "../../protocol/settings.ts";
import { BOT_NAMES } from "../../table/names.ts";
import { openEvent } from "./lobby.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const RELEASE = { type: "release", seat: 0 };

test("a released seat's game is finished by the bot, and a newcomer has the seat from the next deal", async () => {
  const { room, north, east, ends } = await table({});
  north.exit();
  await wait(PATIENCE);
  await expect(east.ask(RELEASE)).rejects.toMatchObject({ code: "too-soon" });
  await east.ask({ type: "stand-in", seat: 0 });
  expect(east.state()).toMatchObject({ canSit: false, seats: [{ releasable: true }, { releasable: false }] });
  await east.ask(RELEASE);
  await east.ask(RELEASE);
  expect(() => enter(room, "north")).toThrow("no longer yours");
  expect(east.state()).toMatchObject({ canSit: true, host: 1, game: { result: null } });

  await room.sit("west", "West");
  const west = enter(room, "west");
  await west.share();
  await west.ask({ type: "return" });
  expect(west.state()).toMatchObject({ seat: null, nextSeat: 0, seats: [{ name: "North", newcomer: "West" }, {}] });
  expect(west.state().game.view).toEqual(enter(room, null).state().game.view);
  const move = { seat: 0, card: "7H" };
  await expect(west.ask({ type: "move", round: 1, after: 0, move })).rejects.toMatchObject({ code: "not-seated" });
  await playToEnd(east);
  expect(west.updates.filter(({ hand, view }) => hand || (view && view.seat !== null))).toEqual([]);
  expect(ends[0].players[0]).toMatchObject({ holder: "north", name: "North", excused: true });

  await east.ask({ type: "deal", round: 2 });
  expect(west.state()).toMatchObject({ seat: 0, nextSeat: null, game: { view: { seat: 0 } } });
  expect(west.state().seats[0]).toMatchObject({ name: "West", left: false, standIn: false, newcomer: null });
  await east.ask({ type: "leave" });
  expect(west.state().dealCheck).toMatchObject({ holds: true, contributed: true });
});

test("between games a seat is released after the usual wait, and its score does not pass on", async () => {
  const { room, north, east } = await table({});
  await east.ask({ type: "leave" });
  await room.sit("west", "West");
  const west = enter(room, "west");
  north.exit();
  await wait(PATIENCE - 1);
  await expect(west.ask(RELEASE)).rejects.toMatchObject({ code: "too-soon" });
  await wait(1);
  room.tick();
  expect(west.state().seats[0]).toMatchObject({ releasable: true, score: 1 });
  await west.ask(RELEASE);
  await room.sit("south", "North");
  await west.ask({ type: "deal", round: 2 });
  expect(west.state().seats).toMatchObject([{ name: "North", score: 0, bot: null }, { name: "West" }]);
});

test("leaving and sitting down again undoes no resignation, and a newcomer can think again", async () => {
  const { room, north, east, ends } = await table({ seats: 3 });
  await north.ask({ type: "leave" });
  await room.sit("north", "North");
  const back = enter(room, "north");
  expect(back.state()).toMatchObject({ seat: null, nextSeat: 0 });
  await back.ask({ type: "leave" });
  await playToEnd(east);
  expect(ends[0].players[0]).toMatchObject({ holder: "north", resigned: true });
  await east.ask({ type: "deal", round: 2 });
  expect(east.state()).toMatchObject({ canSit: true, seats: [{ bot: "medium", newcomer: null }, {}, {}] });
});

test("from the next deal, the bot in a seat that was left has a bot's name, and none of the leaver's wins", async () => {
  const { north, east } = await table({});
  await east.ask({ type: "leave" });
  await north.ask({ type: "deal", round: 2 });
  await playToEnd(north);
  const { seats, record } = north.state();
  expect(BOT_NAMES).toContain(seats[1].name);
  expect(seats[1]).toMatchObject({ bot: "medium", left: false, resigned: false });
  expect(record.players).toEqual(["North", seats[1].name]);
});

test("someone who arrives just after the deal takes a bot's seat at the next one", async () => {
  const { room, north, east } = await table({ seats: 3 });
  await room.sit("west", "West");
  const west = enter(room, "west");
  expect(west.state()).toMatchObject({ seat: null, nextSeat: 2, canSit: false });
  expect(north.state().seats[2]).toMatchObject({ bot: "medium", newcomer: "West", left: false });
  await Promise.all([playToEnd(north), east.ask({ type: "leave" })]);
  expect(west.updates.filter(({ hand, view }) => hand || (view && view.seat !== null))).toEqual([]);
  await north.ask({ type: "deal", round: 2 });
  expect(west.state()).toMatchObject({ seat: 2, seats: [{}, {}, { name: "West", bot: null, score: 0 }] });
});

test("a slow game's seat can go to the bot after a week on one turn, on a node that has just loaded it", async () => {
  const world = await table({ pace: "slow" });
  world.nodes.pop().close();
  await wait(7 * DAY);
  const east = enter(world.node(), "east");
  expect(east.state().seats[0].standInAt).toBeLessThanOrEqual(Date.now());
  await expect(east.ask(RELEASE)).rejects.toMatchObject({ code: "slow-game" });
  await east.ask({ type: "stand-in", seat: 0 });
  await wait(5000);
  expect([east.moves(), east.state().seats[0].releasable]).toEqual([1, true]);
});

test("a bot gets a name even when people have taken those of bots", async () => {
  const { room } = worldOf(openEvent("north", BOT_NAMES[2], { seats: 4 }));
  await room.sit("east", BOT_NAMES[3]);
  const [north, east] = [enter(room, "north"), enter(room, "east")];
  await north.ask({ type: "deal", round: 1 });
  await east.ask({ type: "leave" });
  await playToEnd(north);
  await north.ask({ type: "deal", round: 2 });
  expect(north.state().seats[1]).toMatchObject({ name: `${BOT_NAMES[0]} 2`, bot: "medium" });
});
