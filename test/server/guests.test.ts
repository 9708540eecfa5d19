// Every seat belongs to a player: guests, how their seats pass to a player, and what a ban, an erasure and a revocation reach.
import { copyFileSync } from "node:fs";
import Database from "libsql";
import { pino } from "pino";
import { expect, test } from "vitest";
import {
  adoptSeats,
  createClub,
  createGuest,
  createPlayer,
  deletePlayer,
  finishedGames,
  keyStatus,
  mergeGuest,
  newRecoveryCode,
  pairingCode,
  playerGames,
  playerOverview,
  revokeDevice,
  updatePlayer,
} from "../../src/client/index.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { PlayerStore, Store, visitDatabase } from "../../src/server/store/index.ts";
import kept from "../fixtures/server-v2.json" with { type: "json" };
import { adminOf } from "./governed.ts";
import { closing, codeOf, host, guest as join, playOut, rawSocket, server, tempDatabase, until } from "./harness.ts";
import { closedBecause, secondDevice, statusOf } from "./players.ts";

const opened = (database) => closing(new Database(database, { timeout: 5000 }));
const codesOf = async (url, player) => (await playerOverview(url, player)).seats.map(({ code }) => code).sort();

async function revokeFromAnother(url, player) {
  const tablet = await secondDevice(url, player);
  const { id } = (await playerOverview(url, tablet)).devices.find(({ current }) => !current);
  await revokeDevice(url, { key: tablet.key, id });
  return tablet;
}

test("a guest sits under the name that they type, and keeps their key and seats on becoming a player", async () => {
  const { url } = await server();
  const { key } = await createGuest(url);
  expect(await codeOf(host(url, { key, name: " " }))).toBe("bad-name");
  const table = await host(url, { key, name: " Ada " });
  expect(table.state.seats[0]).toMatchObject({ name: "Ada", portrait: null });
  expect((await join(url, table.code, { key })).token).toBe(table.token);

  const needProfile = [
    () => createClub(url, { key, name: "Thursdays" }),
    () => pairingCode(url, { key }),
    () => newRecoveryCode(url, { key }),
    () => updatePlayer(url, { key, name: "Ada" }),
  ];
  for (const request of needProfile) expect(await codeOf(request())).toBe("no-profile");

  const ada = await createPlayer(url, { name: "Ada L", portrait: "lion", guestKey: key });
  expect(ada).toEqual({ id: table.state.seats[0].id, name: "Ada L", portrait: "lion", key });
  expect(await codesOf(url, await secondDevice(url, ada))).toEqual([table.code]);
});

test("a seat token opens its one seat, and nothing else of the player's", async () => {
  const { url } = await server();
  const guest = await createGuest(url);
  const [linked, other] = [await host(url, guest), await host(url, guest)];
  const friend = await createPlayer(url, { name: "Friend" });
  const { token } = linked;

  expect(await codeOf(join(url, other.code, { token }))).toBe("bad-token");
  expect(await codeOf(deletePlayer(url, { key: token }))).toBe("bad-key");
  await mergeGuest(url, { key: friend.key, guestKey: token });
  await adoptSeats(url, { key: friend.key, seats: [linked] });
  expect(await codesOf(url, friend)).toEqual([]);
  expect(await codesOf(url, guest)).toEqual([linked.code, other.code].sort());
});

test("a merged guest's seats and games become the player's, except at a table where both sit", async () => {
  const { url } = await server();
  const [guest, ada] = [await createGuest(url), await createPlayer(url, { name: "Ada" })];
  const played = await host(url, guest);
  const rival = await join(url, played.code);
  await played.start();
  await playOut([played, rival]);
  const [shared, alsoShared] = [await host(url, guest), await host(url, guest)];
  for (const { code } of [shared, alsoShared]) await join(url, code, { key: ada.key });

  const merge = () => mergeGuest(url, { key: ada.key, guestKey: guest.key });
  expect((await merge()).kept.sort()).toEqual([shared.code, alsoShared.code].sort());
  expect(await merge()).toEqual({ kept: [] });
  expect(await keyStatus(url, guest)).toBe("revoked");
  expect(await playerGames(url, ada)).toMatchObject([{ code: played.code, seat: 0 }]);
  const seatBy = async ({ code }, options) => (await join(url, code, options)).state.seat;
  expect([await seatBy(played, { key: ada.key }), await seatBy(played, { token: played.token })]).toEqual([0, 0]);
  expect([await seatBy(shared, { key: ada.key }), await seatBy(shared, { token: shared.token })]).toEqual([1, 0]);

  const bob = await createPlayer(url, { name: "Bob" });
  await adoptSeats(url, { key: bob.key, seats: [shared] });
  expect(await codesOf(url, bob)).toEqual([shared.code]);

  await revokeFromAnother(url, ada);
  expect([await statusOf(url, played), await statusOf(url, alsoShared)]).toEqual(["gone", "lobby"]);
});

test("a banned player takes over nobody's seat", async () => {
  const { url, database } = await server();
  const [banned, guest] = [await createPlayer(url, { name: "Mal" }), await createGuest(url)];
  const table = await host(url);
  await adminOf(database)("ban", banned.id);
  await adoptSeats(url, { key: banned.key, seats: [table] });
  expect((await join(url, table.code, { token: table.token })).state.seat).toBe(0);
  expect(await codeOf(mergeGuest(url, { key: banned.key, guestKey: guest.key }))).toBe("banned");
});

test("a player with a profile is never merged", async () => {
  const { url } = await server();
  const [ada, bob] = [await createPlayer(url, { name: "Ada" }), await createPlayer(url, { name: "Bob" })];
  const table = await host(url, { key: bob.key });
  expect(await codeOf(mergeGuest(url, { key: ada.key, guestKey: bob.key }))).toBe("not-guest");
  expect([await codesOf(url, ada), await codesOf(url, bob)]).toEqual([[], [table.code]]);
});

/** The ways to take a seat first and to become a player afterwards. */
const WAYS = {
  async "with only a name"(url, code) {
    const seat = await join(url, code, { name: "Zebedee" });
    const player = await createPlayer(url, { name: "Zed" });
    await adoptSeats(url, { key: player.key, seats: [seat] });
    return { seat, player };
  },
  async "as a guest who got a profile"(url, code) {
    const { key } = await createGuest(url);
    const seat = await join(url, code, { key, name: "Zebedee" });
    return { seat, player: await createPlayer(url, { name: "Zed", guestKey: key }) };
  },
  async "as a guest who was merged"(url, code) {
    const { key } = await createGuest(url);
    const { token } = await join(url, code, { key, name: "Zebedee" });
    const player = await createPlayer(url, { name: "Zed" });
    await mergeGuest(url, { key: player.key, guestKey: key });
    return { seat: await join(url, code, { token }), player };
  },
};

test.each([
  ["a ban", ({ database }, { id }) => adminOf(database)("ban", id), "Zebedee"],
  ["a revocation", ({ url }, player) => revokeFromAnother(url, player), "Zebedee"],
  ["an erasure", ({ url }, player) => deletePlayer(url, player), "Former player"],
])("%s reaches the seats that were taken before becoming a player", async (_, endAccess, nameAfterwards) => {
  const running = await server();
  const { url } = running;
  await Promise.all(
    Object.values(WAYS).map(async (sitDown) => {
      const rival = await host(url);
      const { seat, player } = await sitDown(url, rival.code);
      await rival.start();
      await endAccess(running, player);

      expect(await codeOf(join(url, seat.code, { token: seat.token }))).toBe("bad-token");
      expect(await finishedGames(url, [seat])).toEqual([]);
      const asNewcomer = { type: "join", code: seat.code, token: seat.token, name: "Zebedee" };
      expect((await (await rawSocket(url)).ask(asNewcomer)).updates[0].table.seat).toBeNull();
      expect(await closedBecause(seat)).toBe("signed-out");
      await until(rival, ({ seats }) => seats[1].name === nameAfterwards);
    }),
  );
});

test("the server tells a revoked key from one that it does not know, and never takes a revoked one back", async () => {
  const { url } = await server();
  const phone = await createPlayer(url, { name: "Ada" });
  const tablet = await revokeFromAnother(url, phone);
  const statuses = (...players) => Promise.all(players.map((player) => keyStatus(url, player)));
  expect(await statuses(phone, tablet, { key: "a".repeat(32) })).toEqual(["revoked", "valid", "unknown"]);
  expect(await codeOf(createGuest(url, phone))).toBe("bad-key");
  expect(await codeOf(createPlayer(url, { name: "Ada", guestKey: phone.key }))).toBe("bad-key");
  await deletePlayer(url, tablet);
  expect(await statuses(tablet)).toEqual(["revoked"]);
});

test("guests have a limit of their own, past which a name alone still gets a seat", async () => {
  const { url, database } = await server();
  opened(database).exec(
    `with recursive made (id) as (select 2 union all select id + 1 from made where id < ${LIMITS.guests})
    insert into players (id, kind, name, portrait, created_at) select id, 'guest', '', 'hare', 0 from made`,
  );
  expect([await codeOf(createGuest(url)), await codeOf(createGuest(url))]).toEqual(["no error", "too-many-guests"]);
  expect(await codeOf(createPlayer(url, { name: "Ada" }))).toBe("no error");
  expect((await host(url)).state.seat).toBe(0);
});

test("a guest expires once it has no table, and its key can be used again", async () => {
  const { url, database } = await server();
  const [seated, idle, ada] = [await createGuest(url), await createGuest(url), await createPlayer(url, { name: "A" })];
  const [table, gone] = [await host(url, seated), await host(url)];
  const byName = await join(url, table.code);
  const db = opened(database);
  db.exec(`pragma foreign_keys = on; delete from game_tables where long_code = '${gone.code}';
    update players set created_at = 0`);
  const justMade = await createGuest(url);

  await visitDatabase(database, "share", (db) =>
    new PlayerStore(db, new Store(db, pino({ level: "silent" })).health).expireGuests(1),
  );
  const statuses = await Promise.all([seated, idle, justMade, ada].map((player) => keyStatus(url, player)));
  expect(statuses).toEqual(["valid", "unknown", "valid", "valid"]);
  expect(db.prepare("select id from players where kind = 'keyless-guest'").all()).toHaveLength(1);
  expect(await statusOf(url, byName)).toBe("lobby");
  await createGuest(url, idle);
  expect(await keyStatus(url, idle)).toBe("valid");
});

test("the migration gives every old seat a guest, without changing a log, and a revocation then reaches it", async () => {
  const database = tempDatabase();
  copyFileSync(new URL("../fixtures/server-v2.db", import.meta.url), database);
  const db = opened(database);
  const logs = () => db.prepare("select event from game_entries order by table_id, number").pluck().all();
  const before = logs();
  const { url } = await server({ database });
  expect(logs()).toEqual(before);
  const owned = "select 1 from player_seats join players on players.id = player_id";
  expect(db.prepare(owned).all()).toHaveLength(kept.tokens.length + 1);

  const ada = await createPlayer(url, { name: "Ada" });
  await adoptSeats(url, { key: ada.key, seats: [kept.lobby] });
  expect(await codesOf(url, ada)).toEqual([kept.lobby.code]);
  // This is how a seat that was adopted before the migration is stored.
  db.exec("update seat_tokens set device_id = null");
  expect(await statusOf(url, kept.lobby)).toBe("lobby");
  const tablet = await revokeFromAnother(url, ada);
  expect(await statusOf(url, kept.lobby)).toBe("gone");
  expect((await join(url, kept.lobby.code, { key: tablet.key })).state.seat).toBe(0);
});
