// A league's tables, with real rooms on a real store and a clock that the test winds.
import { join } from "node:path";
import { Kysely } from "kysely";
import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { openEvent, Rooms } from "../../src/server/room/index.ts";
import { expireTables, LOBBY_LIFE, Store } from "../../src/server/store/index.ts";
import { migrate } from "../../src/server/store/migrate.ts";
import { addMissedOutages } from "../../src/server/store/migrations/6-outages.ts";
import { sqliteDialect } from "../../src/server/store/sqlite.ts";
import { USUAL_TEMPO } from "../../src/table/bot-turn.ts";
import { tempFolder } from "../temp-folder.ts";
import { arranging, DAY, enter, medium, wait } from "./test-room.ts";

const HOUR = 3_600_000;

/** Dealt with nobody connected, and let go from memory. North is on turn. */
async function league(limits) {
  vi.useFakeTimers();
  const db = new Kysely({ dialect: sqliteDialect(join(tempFolder(), "server.db")) });
  onTestFinished(() => vi.useRealTimers() && db.destroy());
  await migrate(db, "sqlite");
  await db.insertInto("clubs").values({ id: "club" }).execute();
  const logger = pino({ level: "silent" });
  const think = async (_, view) => medium.choose(view);
  const node = { db };

  async function start() {
    node.store = new Store(db, logger);
    node.rooms = new Rooms({ store: node.store, logger, think, tempo: USUAL_TEMPO, tell() {}, onClubNews() {} });
    await node.store.outages.sync();
  }
  /** Goes second by second, as upkeep does. */
  node.run = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await node.store.outages.sync();
      node.rooms.tick();
      await Promise.all([node.rooms.takeOver(), wait(1000)]);
    }
  };
  /** Time in which the server is up, and has nothing in memory. A new node does not see it pass, and finds a heartbeat. */
  node.skip = async (ms) => {
    await node.run(32);
    expect(node.rooms.all).toEqual([]);
    vi.setSystemTime(Date.now() + ms);
    await node.store.outages.heartbeat();
    await start();
  };
  node.restart = async (downFor) => {
    node.rooms.close();
    await wait(downFor);
    await start();
  };

  await start();
  await wait(1);
  const table = await node.store.create("AAAAAAAAAAAAAAAAAAAA", {
    event: arranging(["north", "east"], limits, "slow"),
    at: Date.now(),
  });
  node.events = async () => (await node.store.read(table, 0)).map(({ event }) => event);
  node.enter = async (holder) => enter((await node.rooms.find(table.code)).room, holder);
  node.excused = async () =>
    (await db.selectFrom("game_players").selectAll().orderBy("seat").execute()).map((row) => row.excused);
  await node.run(6);
  expect(await node.events()).toMatchObject([{ kind: "arrange" }, { kind: "deal" }]);
  return node;
}

test("a table that waits for days is neither held nor read, and a missed turn brings a stand-in", async () => {
  const node = await league({ turnSeconds: 30 * 86_400, gameSeconds: 60 * 86_400 });
  await node.skip(30 * DAY - 60_000);
  const [read, due] = [vi.spyOn(node.store, "read"), vi.spyOn(node.store, "find")];
  await node.run(10);
  expect([read.mock.calls, due.mock.calls, vi.getTimerCount()]).toEqual([[], [], 0]);
  await node.run(25);
  expect((await node.events()).slice(2)).toMatchObject([{ seat: 0, by: "clock", standIn: "away" }]);
});

test("at the game's limit only someone who missed a turn is absent", async () => {
  const node = await league({ turnSeconds: 86_400, gameSeconds: 1.5 * 86_400 });
  await node.skip(DAY);
  await node.run(5);
  await node.skip(DAY / 2);
  await node.run(5);
  expect(await node.excused()).toEqual([1, 0]);
});

test("a turn and the game get back just the time for which the server was down", async () => {
  const node = await league({ turnSeconds: 86_400, gameSeconds: 2 * 86_400 });
  const before = await node.enter("east");
  const { deadline, endsAt } = before.state();
  before.exit();
  await node.skip(HOUR);
  await node.restart(10 * DAY);
  await node.run(5);
  await node.skip(HOUR);
  await node.restart(HOUR);
  const east = await node.enter("east");
  await node.run(2);
  const lost = 10 * DAY + HOUR;
  expect([east.moves(), east.state().deadline, east.state().endsAt]).toEqual([0, deadline + lost, endsAt + lost]);
});

test("a computer that sleeps for two days takes no turn, and the next start still knows of it", async () => {
  const node = await league({ turnSeconds: 86_400, gameSeconds: 14 * 86_400 });
  const { deadline } = (await node.enter("east")).state();
  vi.setSystemTime(Date.now() + 2 * DAY);
  await node.run(10);
  await node.store.outages.heartbeat();
  await node.restart(0);
  await node.run(10);
  const east = await node.enter("east");
  expect(east.moves()).toBe(0);
  expect(east.state().deadline - deadline).toBeCloseTo(2 * DAY, -4);
});

test("a lobby expires after a week of the service's time, however long the server was stopped", async () => {
  const node = await league({ turnSeconds: 86_400, gameSeconds: 14 * 86_400 });
  await node.store.create("CCCCCCCCCCCCCCCCCCCC", { event: openEvent("north", "North", {}), at: Date.now() });
  const expire = () =>
    Promise.all([expireTables(node.db, node.store.outages.clock.dateAgo(LOBBY_LIFE)), wait(100)]).then(
      ([count]) => count,
    );
  await node.restart(9 * DAY);
  expect(await expire()).toBe(0);
  vi.setSystemTime(Date.now() + 7 * DAY);
  await node.store.outages.heartbeat();
  await node.restart(0);
  expect(await expire()).toBe(1);
});

test("an outage that was stored while the system's time was a year ahead is counted once", async () => {
  const node = await league({ turnSeconds: 86_400, gameSeconds: 14 * 86_400 });
  await node.db
    .insertInto("outages")
    .values({ began: Date.now(), ended: Date.now() + 365 * DAY })
    .execute();
  await node.restart(1000);
  await node.run(2);
  await node.skip(DAY);
  await node.run(15);
  expect((await node.events()).at(-1)).toMatchObject({ seat: 0, by: "clock" });
});

test("the upgrade gives a league game back the days that an earlier release slept through", async () => {
  const node = await league({ turnSeconds: 86_400, gameSeconds: 7 * 86_400 });
  const north = await node.enter("north");
  const { endsAt } = north.state();
  vi.setSystemTime(Date.now() + 6 * DAY);
  await Promise.all([north.play(), wait(100)]);
  // That release noticed nothing, and went on writing its heartbeat.
  await node.store.outages.heartbeat();
  await addMissedOutages(node.db);
  await node.restart(0);
  expect((await node.enter("east")).state().endsAt - endsAt).toBeCloseTo(5 * DAY, -4);
});
