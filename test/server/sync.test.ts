// A player's copy of their progress and past games, over HTTP.
import { readFileSync } from "node:fs";
import Database from "libsql";
import { expect, test, vi } from "vitest";
import {
  createGuest,
  createPlayer,
  deletePlayer,
  exportPlayer,
  keyStatus,
  mergeGuest,
  newRecoveryCode,
  playerOverview,
  revokeDevice,
  signIn,
} from "../../src/client/index.ts";
import { checkProgress, oneFact } from "../../src/progress/progress.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { CODE_LIFE } from "../../src/protocol/player-requests.ts";
import { START, SYNC_VERSION } from "../../src/sync/messages.ts";
import { skip, useSkippableTime } from "../fake-time.ts";
import third from "../fixtures/server-v3.json" with { type: "json" };
import seventh from "../fixtures/server-v7.json" with { type: "json" };
import { backupOf, copyOf, restored } from "./backups.ts";
import { Device, finishedText } from "./devices.ts";
import { codeOf, server, useRate } from "./harness.ts";

const DAY = 86_400_000;
const beaten = oneFact("beaten", "goat", { at: 1 });
const games = (count, text = finishedText(0)) =>
  Array.from({ length: count }, (_, id) => [`game/g${id}`, { at: 0, text }]);

async function playerWithCopy(options) {
  const running = await server(options);
  const player = await createPlayer(running.url, { name: "Ann" });
  const device = Device.at(running.url, player.key);
  device.note(beaten);
  device.add([...games(2), ["name", { at: 5, name: "Annie" }], [`deal/${"a".repeat(20)}`, { at: 0 }]]);
  await device.sync();
  return { ...running, player, device, another: (url = running.url) => Device.at(url, player.key) };
}

function countRows(database, table) {
  const file = new Database(database);
  const [count] = file.prepare(`select count(*) from ${table}`).pluck().all();
  file.close();
  return count;
}

test("a new device gets its progress before any game, and a visit with nothing new is one small request", async () => {
  const { device, another } = await playerWithCopy();
  device.note(
    checkProgress({ corrected: Object.fromEntries(Array.from({ length: 2500 }, (_, at) => [`g/${at}`, { at }])) }),
  );
  device.add(games(450));
  await device.sync();
  expect(device.unsaved).toEqual([]);

  const fresh = another();
  const replies = [];
  await fresh.sync(async (request) => replies[replies.push(await fresh.send(request)) - 1]);
  expect(replies[0].items).toHaveLength(2502);
  expect(fresh.items).toEqual(device.items);
  expect(fresh.requests.flatMap(({ items }) => items)).toEqual([]);

  replies.length = 0;
  await fresh.sync(async (request) => replies[replies.push(await fresh.send(request)) - 1]);
  expect(JSON.stringify([replies, fresh.requests.at(-1)]).length).toBeLessThan(400);
  expect(replies).toHaveLength(1);
});

test("a game's text comes back exactly, with the user's own fields and numbers", async () => {
  const { device, another } = await playerWithCopy();
  const text = finishedText(1, { note: "Ёж \u0000 <b>" }).replace("{", '{"id":12345678901234567890,');
  device.add([["game/own", { at: 0, text }]]);
  const fresh = another();
  for (const each of [device, fresh]) await each.sync();
  expect(fresh.items.get("game/own").text).toBe(text);
});

test("the server stores only what it has checked, and the device keeps the rest as unsaved", async () => {
  const { device, another } = await playerWithCopy();
  const record = JSON.parse(finishedText(2));
  const bad = [
    ["game/unfinished", { at: 0, text: JSON.stringify({ ...record, moves: record.moves.slice(0, 3) }) }],
    ["game/illegal", { at: 0, text: JSON.stringify({ ...record, moves: record.moves.toReversed() }) }],
    ["game/nonsense", { at: 0, text: "{" }],
    ["ladder/x", { at: -1, rung: "goat", won: true }],
    ["__proto__/x", { at: 1 }],
    ["deal/short", { at: 0 }],
  ];
  const reply = await device.send({ cursor: START, items: bad });
  expect(reply.refused).toEqual(bad.map(([key]) => key));

  device.add([bad[0], ["game/long", { at: 0, text: finishedText(3, { note: "x".repeat(70_000) }) }]]);
  expect(await device.sync()).toMatchObject({ status: "ok", full: undefined });
  expect(device.unsaved).toEqual(["game/unfinished", "game/long"]);
  const fresh = another();
  await fresh.sync();
  expect(fresh.gameIds).toEqual(["g0", "g1"]);
});

test.each([
  ["text", "bad-message"],
  [JSON.stringify({ version: SYNC_VERSION }), "bad-message"],
  [JSON.stringify({ version: SYNC_VERSION - 1 }), "client-too-old"],
  [JSON.stringify({ version: SYNC_VERSION + 1 }), "server-too-old"],
  [" ".repeat(1_100_000), "bad-message"],
  [JSON.stringify({ version: SYNC_VERSION, key: "0".repeat(32), cursor: START, items: games(101, "") }), "bad-message"],
])("bad request %# is refused with its cause", async (body, code) => {
  const response = await fetch(`${(await server()).url}/player/sync`, { method: "POST", body });
  expect([response.status, (await response.json()).error.code]).toEqual([400, code]);
});

test.each(["player", "server"])("past the limit for the %s nothing is lost, and deleting makes room", async (full) => {
  const { device } = await playerWithCopy({ syncLimits: { [full]: 6000 } });
  device.add(games(12));
  expect(await device.sync()).toMatchObject({ status: "ok", full });
  expect([device.gameIds.length, device.unsaved.length]).toEqual([12, 10]);

  for (let id = 0; id < 10; id++) device.deleteGame(`g${id}`, 10);
  expect(await device.sync()).toMatchObject({ status: "ok", full: undefined });
  expect(device.unsaved).toEqual([]);
});

test("one address cannot send without limit", async () => {
  useRate("syncedKilobytes", { burst: 20, perSecond: 0 });
  const { device } = await playerWithCopy();
  device.add(games(20));
  expect(await codeOf(device.sync())).toBe("rate-limited");
});

test("turning the copy off first reads it, then deletes it, and holds for every device until it is turned on", async () => {
  const { device, another, database } = await playerWithCopy();
  const second = Object.assign(another(), { choice: { on: false, at: 10 } });
  expect(await second.sync()).toEqual({ status: "off", choice: second.choice });
  expect(second.items).toEqual(device.items);
  device.add(games(3));
  expect(await device.sync()).toMatchObject({ status: "off" });
  expect([countRows(database, "sync_items"), device.unsaved.length]).toEqual([0, device.items.size]);

  device.choice = { on: true, at: 20 };
  await device.sync();
  await second.sync();
  expect([second.choice.on, second.gameIds]).toEqual([true, ["g0", "g1", "g2"]]);
});

test("the copy is in the player's export and in a backup, and erasing leaves nothing of it", async () => {
  const { url, player, device, another, database, close } = await playerWithCopy();
  const { copy } = await exportPlayer(url, player);
  expect(copy).toMatchObject({ name: "Annie", seenDeals: ["a".repeat(20)], progress: { beaten: { goat: { at: 1 } } } });
  expect(copy.games).toEqual(games(2).map(([, { text }]) => JSON.parse(text)));

  const fromBackup = another((await server({ database: await restored(await backupOf(database)) })).url);
  await fromBackup.sync();
  expect(fromBackup.items).toEqual(device.items);

  await deletePlayer(url, player);
  expect(await device.sync()).toEqual({ status: "revoked" });
  await close();
  expect(readFileSync(database, "latin1")).not.toMatch(/Annie|beaten\/goat/);
});

test("only a device that was revoked is told so: one past the limit on devices is merely unknown", async () => {
  const { url, player, device } = await playerWithCopy();
  const code = await newRecoveryCode(url, player);
  const others = [];
  while (others.length < LIMITS.devicesOfPlayer) others.push(await signIn(url, { code }));
  expect(await device.sync()).toEqual({ status: "unknown" });

  const { id } = (await playerOverview(url, others[0])).devices.find(({ current }) => current);
  await revokeDevice(url, { key: others[1].key, id });
  expect(await Device.at(url, others[0].key).sync()).toEqual({ status: "revoked" });
});

test("a guest's copy goes when the guest is merged, or after 400 days unused, and a player's stays", async () => {
  useSkippableTime();
  const { url, player, database } = await playerWithCopy();
  const guests = [await createGuest(url), await createGuest(url), await createGuest(url)];
  const devices = guests.map(({ key }) => Device.at(url, key));
  for (const device of devices) {
    device.note(beaten);
    await device.sync();
  }
  await mergeGuest(url, { key: player.key, guestKey: guests[0].key });
  expect(countRows(database, "sync_copies")).toBe(3);

  async function after(days) {
    vi.setSystemTime(Date.now() + days * DAY);
    await vi.advanceTimersByTimeAsync(CODE_LIFE);
    await skip(100);
    return Promise.all([...guests.slice(1), player].map((each) => keyStatus(url, each)));
  }
  expect(await after(399)).toEqual(["valid", "valid", "valid"]);
  await devices[1].sync();
  expect(await after(2)).toEqual(["valid", "unknown", "valid"]);
  expect(countRows(database, "sync_copies")).toBe(2);
});

test("a copy in a version-7 database opens whole", async () => {
  const device = Device.at((await server({ database: copyOf("server-v7.db") })).url, third.keys[0]);
  await device.sync();
  expect(device.items).toEqual(new Map(seventh.items));
});
