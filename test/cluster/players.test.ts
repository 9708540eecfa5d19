import { readFileSync } from "node:fs";
import { pino } from "pino";
import { afterAll, expect, test } from "vitest";
import {
  adoptSeats,
  createGuest,
  createPlayer,
  deletePlayer,
  exportPlayer,
  keyStatus,
  mergeGuest,
  pairingCode,
  playerOverview,
  revokeDevice,
  signIn,
} from "../../src/client/index.ts";
import { oneFact } from "../../src/progress/progress.ts";
import { PlayerStore, Store, visitDatabase } from "../../src/server/store/index.ts";
import kept from "../fixtures/postgres-v2.json" with { type: "json" };
import third from "../fixtures/postgres-v3.json" with { type: "json" };
import fourth from "../fixtures/server-v3.json" with { type: "json" };
import { clubGame, clubOf, member } from "../server/clubs.ts";
import { Device, finishedText } from "../server/devices.ts";
import { adminOf } from "../server/governed.ts";
import { closing, codeOf, guest, host, until } from "../server/harness.ts";
import { closedBecause, expectSecondVersionWhole, secondDevice } from "../server/players.ts";
import { expectThirdVersionWhole } from "../server/third-version.ts";
import { PATIENT, twoNodes } from "./nodes.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

test("what one node revokes, removes or erases is gone from the other", async () => {
  const { urls, database } = await twoNodes(await postgres.newDatabase());
  const [ada, bob] = await clubOf(urls, 2);
  const phone = await member(urls[1], ada.club.code, "Zebedee");
  const { table: code } = await clubGame([ada, bob, phone]);
  const [north, east, south] = await Promise.all(
    [ada, bob, phone].map(async ({ club }) => closing(await club.joinTable(code))),
  );
  const byLink = await guest(urls[0], code, { token: south.token });

  const tablet = await secondDevice(urls[0], phone);
  await revokeDevice(urls[0], { key: tablet.key, id: (await playerOverview(urls[1], tablet)).devices[0].id });
  expect(await Promise.all([south, byLink, phone.club].map(closedBecause))).toEqual(Array(3).fill("signed-out"));
  await ada.club.removeMember(bob.id);
  expect(await closedBecause(east)).toBe("unseated");
  expect(await exportPlayer(urls[1], tablet)).toMatchObject({
    games: [{ code }],
    tables: [{ results: [{ number: 1 }] }],
  });

  await deletePlayer(urls[1], tablet);
  await until(north, ({ seats }) => seats[2].name === "Former player" && seats[2].left);
  await postgres.query(database, "update erasures set due_at = 0");
  await expect.poll(() => postgres.query(database, "select from erasures"), PATIENT).toEqual([]);
  const [{ everything }] = await postgres.query(
    database,
    "select schema_to_xml('public', true, false, '') as everything",
  );
  expect([everything.includes(ada.name), everything.includes("Zebedee")]).toEqual([true, false]);
});

test("of devices that race for one pairing code, one gets in", async () => {
  const { urls } = await twoNodes(await postgres.newDatabase());
  const pairing = await pairingCode(urls[0], await createPlayer(urls[1], { name: "Ada" }));
  const outcomes = await Promise.all([...urls, ...urls].map((url) => codeOf(signIn(url, pairing))));
  expect(outcomes.sort()).toEqual([...Array(3).fill("bad-sign-in-code"), "no error"]);
});

test("a version-2 database opens whole", async () => {
  const database = await postgres.newDatabase();
  await postgres.query(database, readFileSync(new URL("../fixtures/postgres-v2.sql", import.meta.url), "utf8"));
  const { urls } = await twoNodes(database);
  await expectSecondVersionWhole(urls, kept);
  await clubGame(await clubOf(urls, 2));
});

test("a version-3 database opens whole, and its club plays on", async () => {
  const database = await postgres.newDatabase();
  await postgres.query(database, readFileSync(new URL("../fixtures/postgres-v3.sql", import.meta.url), "utf8"));
  await expectThirdVersionWhole((await twoNodes(database)).urls[0], third);
});

test.each([4, 5, 6, 7])("a version-%i database opens whole, with its ban and its notice", async (version) => {
  const database = await postgres.newDatabase();
  await postgres.query(
    database,
    readFileSync(new URL(`../fixtures/postgres-v${version}.sql`, import.meta.url), "utf8"),
  );
  await expectThirdVersionWhole((await twoNodes(database)).urls[0], fourth);
  expect((await adminOf(database)()).stdout).toMatch(/banned: 1\n.*Notice: Welcome back\.\n$/s);
});

test("a guest is merged and a seat is adopted on one node, and a revocation on the other reaches both", async () => {
  const { urls, database } = await twoNodes(await postgres.newDatabase());
  const [{ key: guestKey }, idle] = [await createGuest(urls[0]), await createGuest(urls[0])];
  const phone = await createPlayer(urls[0], { name: "Ada" });
  const [merged, shared] = [await host(urls[0], { key: guestKey }), await host(urls[0], { key: guestKey })];
  const adopted = await host(urls[0]);
  await guest(urls[1], shared.code, { key: phone.key });
  expect(await mergeGuest(urls[0], { key: phone.key, guestKey })).toEqual({ kept: [shared.code] });
  await adoptSeats(urls[0], { key: phone.key, seats: [adopted] });
  const tablet = await secondDevice(urls[1], phone);
  const { seats, devices } = await playerOverview(urls[1], tablet);
  expect(seats).toHaveLength(3);

  await revokeDevice(urls[1], { key: tablet.key, id: devices[0].id });
  expect(await closedBecause(adopted)).toBe("signed-out");
  await visitDatabase(database, "share", (db) =>
    new PlayerStore(db, new Store(db, pino({ level: "silent" })).health).expireGuests(Number.MAX_SAFE_INTEGER),
  );
  const entering = [merged, adopted, shared].map(({ code, token }) => codeOf(guest(urls[1], code, { token })));
  expect(await Promise.all(entering)).toEqual(["bad-token", "bad-token", "no error"]);
  expect([await keyStatus(urls[0], phone), await keyStatus(urls[0], idle)]).toEqual(["revoked", "unknown"]);
});

test("devices that sync at once through two nodes end with the same items, and erasing removes them", async () => {
  const { urls, database } = await twoNodes(await postgres.newDatabase());
  const player = await createPlayer(urls[0], { name: "Ada" });
  const devices = [0, 1, 2, 3].map((each) => Device.at(urls[each % 2], player.key));
  const text = finishedText(0);
  for (let round = 0; round < 5; round++) {
    for (const [each, device] of devices.entries()) {
      device.add([[`game/g${each}-${round}`, { at: 0, text }]]);
      device.note(
        oneFact("puzzles", `p${round}`, { at: 10 + each, solved: each === 3, firstTry: false, difficulty: 1 }),
      );
    }
    devices[round % 4].deleteGame(`g${round % 4}-${round}`, 100);
    await Promise.all(devices.map((device) => device.sync()));
  }
  for (const device of [...devices, ...devices]) await device.sync();
  for (const device of devices) expect(device.items).toEqual(devices[0].items);
  expect([devices[0].gameIds.length, devices[0].progress.puzzles.get("p4")]).toMatchObject([
    15,
    { at: 10, solved: true },
  ]);

  await deletePlayer(urls[1], player);
  expect(await postgres.query(database, "select key from sync_items")).toEqual([]);
});
