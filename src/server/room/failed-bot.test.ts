import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { enter, medium, playToEnd, wait, worldOf } from "../../../test/server/test-room.ts";
import { BOTS_VERSION } from "../../bots/version.ts";
import { openEvent } from "./lobby.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sound = async (_, view) => medium.choose(view);
const broken = () => Promise.reject(new Error("broken"));

/** The expert leads. */
async function againstExpert(thinkAsExpert) {
  const think = (bot, view) => (bot.level === "expert" ? thinkAsExpert : sound)(bot, view);
  const world = worldOf(openEvent("north", "North", { seats: 2, dealer: 0 }), think);
  const north = enter(world.room, "north");
  await north.ask({ type: "bot", seat: 1, level: "expert" });
  await north.ask({ type: "deal", round: 1 });
  return { world, north };
}

test.each([
  ["throws", broken, 3000],
  ["hangs", () => new Promise(() => {}), 35_000],
  ["passes on its turn", async () => null, 3000],
  ["plays illegally", async () => ({ seat: 1, card: "X1" }), 3000],
])("an expert that always %s is openly played for, until the next deal", async (_, failure, delay) => {
  const think = vi.fn(failure);
  const { world, north } = await againstExpert(think);
  await wait(delay);
  expect(north.moves()).toBe(1);
  expect(north.state().seats[1]).toMatchObject({ bot: "expert", standIn: true });
  await playToEnd(north);
  expect(world.faults).toHaveLength(3);
  const { record, seats } = north.state();
  expect(record.automatic).toEqual(record.moves.flatMap(({ seat }, index) => (seat === 1 ? index + 1 : [])));
  expect(seats[1].excused).toBe(false);

  think.mockClear().mockImplementation(sound);
  await north.ask({ type: "deal", round: 2 });
  await playToEnd(north);
  expect(think).toHaveBeenCalled();
  expect(north.state().seats[1].standIn).toBe(false);
});

test("an expert that fails twice over each move keeps its seat", async () => {
  let asked = 0;
  const { north } = await againstExpert((bot, view) => (++asked % 3 === 0 ? sound(bot, view) : broken()));
  await playToEnd(north);
  expect(north.state().record.automatic).toBeUndefined();
});

test("a game keeps the version of the bots that it was dealt with", async () => {
  const { world, north } = await againstExpert(sound);
  await playToEnd(north);
  expect(north.state().record.botsVersion).toBe(BOTS_VERSION);
  delete world.entries.find(({ event }) => event.kind === "deal").event.botsVersion;
  expect(world.node().state.match.botsVersion).toBeUndefined();
});
