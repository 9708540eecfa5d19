// Everything that takes time, on a clock that the test winds.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { describe as stateOf, updated } from "../../client/replica.ts";
import { createBot } from "../../index.ts";
import { USUAL_TEMPO } from "../bot-turn.ts";
import { REPORT_EVERY } from "./attendance.ts";
import { refusal } from "./errors.ts";
import { opening } from "./lobby.ts";
import { applyEntry, EMPTY_LOG } from "./log.ts";
import { Room } from "./room.ts";
import { PATIENCE } from "./settings.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const wait = vi.advanceTimersByTimeAsync;
const medium = createBot("medium");
const DAY = 86_400_000;

/** A table of North and East, North on turn, on one stored list that any number of nodes share. */
async function table(settings, think = async (_, view) => medium.choose(view)) {
  const entries = [
    { event: opening("north", "North", { seats: 2, dealer: (settings.seats ?? 2) - 1, ...settings }), at: Date.now() },
  ];
  const world = { entries, faults: [], nodes: [], down: false, node };

  function node() {
    const room = new Room(entries.reduce(applyEntry, EMPTY_LOG), {
      now: Date.now,
      tempo: USUAL_TEMPO,
      think,
      after(ms, callback) {
        const timer = setTimeout(callback, ms);
        return () => clearTimeout(timer);
      },
      async append(number, entry) {
        if (world.down) throw refusal("unavailable");
        return number === entries.length && entries.push(entry) > 0;
      },
      read: async (first) => entries.slice(first),
      tell(notice) {
        for (const other of world.nodes) if (other !== room) setTimeout(() => other.hear(name, notice));
      },
      onBotFault: (fault) => world.faults.push(fault),
      onError: (error) => world.faults.push(error),
    });
    const name = String(world.nodes.push(room));
    return room;
  }

  const room = node();
  await room.sit("east", "East");
  const [north, east] = [enter(room, "north"), enter(room, "east")];
  await north.ask({ type: "deal", round: 1 });
  return Object.assign(world, { room, north, east });
}

function enter(room, key) {
  let replica = null;
  const viewer = { key, send: (update) => (replica = updated(replica, update, () => undefined)) };
  room.enter(viewer);
  const ask = (command) => room.command(viewer, command);
  return {
    ask,
    exit: () => room.exit(viewer),
    state: () => stateOf(replica, null),
    moves: () => replica.view.history.length,
    play: () => ask({ type: "move", round: 1, after: replica.view.history.length, move: medium.choose(replica.view) }),
  };
}

async function playToEnd(person) {
  for (let { game } = person.state(); !game.result; { game } = person.state()) {
    await (game.view.turn === game.view.seat ? person.play() : wait(1000));
  }
}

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

test("an outage costs nobody their turn", async () => {
  const world = await table({ pace: "clock" });
  world.down = true;
  await wait(300_000);
  await expect(world.north.play()).rejects.toMatchObject({ code: "unavailable" });
  world.down = false;
  await wait(9000);
  expect(world.north.moves()).toBe(0);
  expect(world.north.state().deadline).toBeGreaterThan(Date.now());
  await wait(2000);
  expect(world.north.moves()).toBe(1);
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

test("in a slow game a seat never goes to the bot", async () => {
  const { north, east } = await table({ pace: "slow" });
  north.exit();
  await wait(30 * DAY);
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
  expect(room.log.seats[0].absent).toBe(false);
});

test("a bot that hangs is played for, and the fault is reported", async () => {
  const { north, east, faults } = await table({ seats: 3 }, () => new Promise(() => {}));
  await north.play();
  await east.play();
  await wait(10_000);
  expect(north.moves()).toBe(3);
  expect(faults).toHaveLength(1);
});

test("nothing happens at a table that nobody is at", async () => {
  const { north, east, entries } = await table({ seats: 3, pace: "clock" });
  north.exit();
  east.exit();
  const { length } = entries;
  await wait(DAY);
  expect(entries).toHaveLength(length);
  expect(vi.getTimerCount()).toBe(0);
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
  world.room.report();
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
