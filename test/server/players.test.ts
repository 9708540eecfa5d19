import { copyFileSync } from "node:fs";
import Database from "libsql";
import { expect, test } from "vitest";
import {
  adoptSeats,
  createPlayer,
  exportPlayer,
  joinClub,
  newRecoveryCode,
  pairingCode,
  playerGames,
  playerOverview,
  revokeDevice,
  signIn,
  updatePlayer,
  watchTable,
} from "../../src/client/index.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { hashText } from "../../src/rules/random.ts";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import kept from "../fixtures/server-v2.json" with { type: "json" };
import third from "../fixtures/server-v3.json" with { type: "json" };
import { clubGame, clubOf } from "./clubs.ts";
import {
  closing,
  codeOf,
  dealtParty,
  guest,
  host,
  playOut,
  rawSocket,
  server,
  tempDatabase,
  until,
} from "./harness.ts";
import { closedBecause, expectSecondVersionWhole, secondDevice, statusOf } from "./players.ts";
import { expectThirdVersionWhole } from "./third-version.ts";

const run = (database, statement) => closing(new Database(database, { timeout: 5000 })).exec(statement);

test("a seat taken with a key follows the player, and its token alone takes it back", async () => {
  const { url } = await server();
  const phone = await createPlayer(url, { name: " Ada ", portrait: "lion", device: "Phone" });
  const table = await host(url, { key: phone.key, name: "Ignored" });
  expect(table.state.seats[0]).toMatchObject({ id: phone.id, name: "Ada", portrait: "lion" });
  expect((await guest(url, table.code, { key: phone.key })).token).toBe(table.token);
  expect((await guest(url, table.code, { token: table.token })).state.seat).toBe(0);

  const tablet = await secondDevice(url, phone);
  const again = await guest(url, table.code, { key: tablet.key });
  expect([again.state.seat, again.token === table.token]).toEqual([0, false]);
  expect(await playerOverview(url, tablet)).toMatchObject({
    profile: { id: phone.id, name: "Ada" },
    devices: [
      { label: "Phone", current: false },
      { label: "Tablet", current: true },
    ],
    seats: [{ code: table.code, status: "lobby", club: null }],
  });

  const rival = await guest(url, table.code);
  await table.start();
  await playOut([again, rival]);
  const games = await playerGames(url, phone);
  expect(games).toEqual(await table.finishedGames());
  expect(games).toHaveLength(1);
  expect(await playerGames(url, { ...phone, have: (id) => id === games[0].id })).toEqual([]);
  await table.leave();
  expect((await playerOverview(url, tablet)).seats).toEqual([]);
});

test("a seat taken with no key can be adopted, but not one that a key holds", async () => {
  const { url } = await server();
  const [north, east] = await dealtParty([url, url]);
  const [ada, bob] = [await createPlayer(url, { name: "Ada" }), await createPlayer(url, { name: "Bob" })];
  await adoptSeats(url, { key: ada.key, seats: [north, { code: north.code, token: "0".repeat(32) }] });
  const keyed = await guest(url, north.code, { key: ada.key });
  expect(keyed.view).toEqual(north.view);
  await adoptSeats(url, { key: bob.key, seats: [keyed] });
  expect((await playerOverview(url, bob)).seats).toEqual([]);
  await playOut([keyed, east]);
  expect((await playerOverview(url, ada)).seats).toMatchObject([{ code: north.code, status: "over" }]);
  expect(await playerGames(url, ada)).toHaveLength(1);
});

test("a pairing code is read as people type it, works once, can be resent, and expires", async () => {
  const { url, database } = await server();
  const ada = await createPlayer(url, { name: "Ada" });
  const { code, expiresAt } = await pairingCode(url, ada);
  expect(expiresAt).toBeGreaterThan(Date.now() + 500_000);
  expect((await signIn(url, { code: ` ${code.slice(0, 5).toLowerCase()} – ${code.slice(5)}\r\n` })).id).toBe(ada.id);
  for (const used of [code, "", "nonsense", undefined])
    expect(await codeOf(signIn(url, { code: used }))).toBe("bad-sign-in-code");

  const socket = await rawSocket(url);
  const request = { type: "sign-in", key: "a".repeat(32), code: (await pairingCode(url, ada)).code };
  const replies = await Promise.all([socket.ask(request), socket.ask(request)]);
  expect([...replies, await socket.ask(request)]).toMatchObject(Array(3).fill({ profile: { id: ada.id } }));
  expect((await playerOverview(url, ada)).devices).toHaveLength(3);

  const late = await pairingCode(url, ada);
  run(database, "update pairing_codes set expires_at = expires_at - 600000");
  expect(await codeOf(signIn(url, late))).toBe("bad-sign-in-code");
});

test("a recovery code lasts until it is replaced, and gets in when every place for a device is taken", async () => {
  const { url } = await server();
  const ada = await createPlayer(url, { name: "Ada" });
  const [old, code] = [await newRecoveryCode(url, ada), await newRecoveryCode(url, ada)];
  expect(await codeOf(signIn(url, { code: old }))).toBe("bad-sign-in-code");
  const early = await pairingCode(url, ada);
  for (let count = 1; count < LIMITS.devicesOfPlayer; count++) await signIn(url, { code });
  expect(await codeOf(pairingCode(url, ada))).toBe("too-many-devices");
  expect(await codeOf(signIn(url, early))).toBe("too-many-devices");
  const { devices, hasRecoveryCode } = await playerOverview(url, await signIn(url, { code }));
  expect([devices.length, hasRecoveryCode]).toEqual([LIMITS.devicesOfPlayer, true]);
  expect(await codeOf(playerOverview(url, ada))).toBe("bad-key");
});

test("a revoked device cannot come back by a recovery code that it made, but one that signed out can", async () => {
  const { url } = await server();
  const ada = await createPlayer(url, { name: "Ada" });
  const ownDevice = async (player) => (await playerOverview(url, player)).devices.find(({ current }) => current).id;
  const other = await signIn(url, await pairingCode(url, ada));
  const planted = await newRecoveryCode(url, other);
  const { devices } = await playerOverview(url, ada);
  expect(devices.filter(({ madeRecoveryCode }) => madeRecoveryCode)).toMatchObject([{ id: await ownDevice(other) }]);
  await revokeDevice(url, { key: ada.key, id: await ownDevice(other) });
  expect(await codeOf(signIn(url, { code: planted }))).toBe("bad-sign-in-code");

  const code = await newRecoveryCode(url, ada);
  await revokeDevice(url, { key: ada.key, id: await ownDevice(ada) });
  expect((await signIn(url, { code })).id).toBe(ada.id);
});

test("a full server says so", async () => {
  const { url, database } = await server();
  run(
    database,
    `with recursive made (id) as (select 2 union all select id + 1 from made where id < ${LIMITS.players})
    insert into players (id, name, portrait, created_at) select id, 'Player', 'hare', 0 from made`,
  );
  expect(await codeOf(createPlayer(url, { name: "Last" }))).toBe("no error");
  expect(await codeOf(createPlayer(url, { name: "Late" }))).toBe("too-many-players");
});

test("a revoked key takes its tokens, its codes and its connections with it", async () => {
  const { url } = await server();
  const [phone, other] = await clubOf([url], 2);
  const tablet = await secondDevice(url, phone);
  const table = await host(url, { key: phone.key });
  const kept = await guest(url, table.code, { key: tablet.key });
  const places = [
    phone.club,
    table,
    await guest(url, table.code, { token: table.token }),
    closing(await watchTable(url, table.code, phone)),
  ];
  const pairing = await pairingCode(url, phone);
  const [{ id }] = (await playerOverview(url, tablet)).devices;

  await revokeDevice(url, { key: other.key, id });
  expect(await statusOf(url, table)).toBe("lobby");
  await revokeDevice(url, { key: tablet.key, id });
  expect(await Promise.all(places.map(closedBecause))).toEqual(Array(4).fill("signed-out"));
  expect(await codeOf(guest(url, table.code, { token: table.token }))).toBe("bad-token");
  expect(await codeOf(guest(url, table.code, { key: phone.key }))).toBe("bad-key");
  expect(await codeOf(signIn(url, pairing))).toBe("bad-sign-in-code");
  await kept.start();
  expect((await guest(url, table.code, { key: tablet.key, token: table.token })).token).toBe(kept.token);
});

test("a device that another program deletes is signed out", async () => {
  useSkippableTime();
  const { url, database } = await server();
  const table = await host(url, { key: (await createPlayer(url, { name: "Ada" })).key });
  run(database, "pragma foreign_keys = off; delete from devices");
  expect(await skipUntil(closedBecause(table))).toBe("signed-out");
  expect(await statusOf(url, table)).toBe("gone");
});

test("a token from the typed hand-over of earlier releases still opens its seat", async () => {
  const database = tempDatabase();
  copyFileSync(new URL("../fixtures/server-v2.db", import.meta.url), database);
  const { url } = await server({ database });
  const [own, given] = [kept.tokens[0], "b".repeat(32)];
  run(
    database,
    `insert into seat_tokens (table_id, hash, holder) select id, '${hashText(given)}', '${hashText(own)}' from game_tables`,
  );
  expect((await guest(url, kept.code, { token: given })).state.seat).toBe(0);
});

test("a new name reaches the player's clubs, unless the open club refuses it", async () => {
  const { url } = await server({ public: true });
  const [ada] = await clubOf([url], 1);
  closing(await joinClub(url, "open", ada));
  expect(await codeOf(updatePlayer(url, { key: ada.key, name: "asshole" }))).toBe("offensive-name");
  expect((await playerOverview(url, ada)).profile.name).toBe("Player 1");
  await updatePlayer(url, { key: ada.key, name: "Ada", portrait: "frog" });
  await until(ada.club, ({ members: [{ name, portrait }] }) => name === "Ada" && portrait === "frog");
  expect(await playerOverview(url, ada)).toMatchObject({ profile: { name: "Ada" }, clubs: { length: 2 } });
});

test("an export has the player's devices, clubs, tables and games, however many, and no secret", async () => {
  const { url, database } = await server();
  const [ada, bob] = await clubOf([url], 2);
  const result = await clubGame([ada, bob]);
  run(
    database,
    `with recursive made (id) as (select 101 union all select id + 1 from made where id < 550)
    insert into game_tables (id, code, long_code) select id, id, printf('%020d', id) from made;
    insert into player_seats select '${ada.id}', id, 'holder', 0 from game_tables where id > 100`,
  );
  const exported = await exportPlayer(url, ada);
  expect(exported).toMatchObject({
    profile: { id: ada.id },
    devices: [{ current: true, notifications: null }],
    clubs: [{ name: "Thursdays", member: { games: 1 }, headToHead: [{ rival: bob.id, games: 1 }] }],
    games: [{ code: result.table, record: { players: [ada.name, bob.name] } }],
  });
  expect(exported.tables).toHaveLength(451);
  expect(exported.tables[0].results).toMatchObject([{ number: 1, table: result.table }]);
  expect(JSON.stringify(exported)).not.toMatch(new RegExp(`${ada.key}|[0-9a-f]{64}`));
});

test("a version-2 database opens whole, and its seats can follow a player", async () => {
  const database = tempDatabase();
  copyFileSync(new URL("../fixtures/server-v2.db", import.meta.url), database);
  const { url } = await server({ database });
  await expectSecondVersionWhole([url, url], kept);
  const { key } = await createPlayer(url, { name: "Ada" });
  await adoptSeats(url, { key, seats: [{ code: kept.code, token: kept.tokens[0] }] });
  expect(await playerGames(url, { key })).toMatchObject([kept.game, { round: 2 }]);
});

test("a version-3 database opens whole, and its club plays on", async () => {
  const database = tempDatabase();
  copyFileSync(new URL("../fixtures/server-v3.db", import.meta.url), database);
  await expectThirdVersionWhole((await server({ database })).url, third);
});
