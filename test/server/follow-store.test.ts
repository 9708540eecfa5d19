// The database loses what it had acknowledged: a last commit, or everything since a backup.

import Database from "libsql";
import { expect, test } from "vitest";
import {
  createClub,
  createPlayer,
  finishedGames,
  joinClub,
  leaveAgain,
  tableStatuses,
  watchTable,
} from "../../src/client/index.ts";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import {
  closing,
  codeOf,
  dealtParty,
  FAILS,
  guest,
  host,
  party,
  playOut,
  relayTo,
  server,
  tempDatabase,
  until,
} from "./harness.ts";

const movesAt = (count) => (state) => state.game?.view.history.length === count;
const run = (database, statement) => new Database(database).exec(`pragma busy_timeout = 5000; ${statement}`);
const LOSE_LAST = "delete from game_entries where number = (select max(number) from game_entries)";

/** A server behind a relay, which can be put back to how it was at a backup while players stay connected. */
async function restorable() {
  let running = await server();
  const relay = await relayTo(running);
  const copy = tempDatabase();
  return {
    url: relay.url,
    backUp: () => run(running.database, `vacuum into '${copy}'`),
    copy,
    async restore() {
      await running.close();
      running = await server({ database: copy });
      relay.ports = [running.port];
    },
  };
}

test("a move on top of a lost commit is refused, and play goes on from what is stored", async () => {
  const { url, database, close } = await server();
  const people = await dealtParty([url, url]);
  await playOut(people, 5);
  run(database, LOSE_LAST);
  expect(await codeOf(people[1].play(people[1].view.legalMoves[0]))).toMatch(/stale-move|not-your-turn/);
  for (const person of people) await until(person, movesAt(4));
  await playOut(people);
  expect(people[0].state.dealCheck).toMatchObject({ holds: true, contributed: true });
  await close();
  const { code, token } = people[0];
  expect((await guest((await server({ database })).url, code, { token })).view).toEqual(people[0].view);
});

test.each(["on", "off"])(
  "a lost winning move is made again, and the game stored once (foreign keys %s)",
  async (keys) => {
    useSkippableTime();
    const { url, database } = await server();
    // Under this rule no game is settled, so the last entry is the winning move alone.
    const people = await dealtParty([url, url], { rules: { matching: true } });
    await playOut(people);
    const { record } = people[0].state;
    run(database, `pragma foreign_keys = ${keys}; ${LOSE_LAST}`);
    for (const person of people) await skipUntil(until(person, movesAt(record.moves.length - 1)));
    expect(people[0].state).toMatchObject({ record: null, dealCheck: null, dealReplaced: false });
    expect(await finishedGames(url, [people[0]])).toEqual([]);
    await playOut(people);
    expect(await finishedGames(url, [people[0]])).toMatchObject([{ record }]);
  },
);

test("a log with a gap in it opens as far as the gap, and keeps the rest apart", async () => {
  const first = await server();
  const before = await dealtParty([first.url, first.url]);
  await playOut(before, 8);
  await first.close();
  run(first.database, "delete from game_entries where number = (select max(number) - 2 from game_entries)");
  const { url } = await server({ database: first.database });
  const people = await Promise.all(before.map(({ code, token }) => guest(url, code, { token })));
  expect(people[0].view.history).toHaveLength(5);
  await playOut(people);
  expect(new Database(first.database).prepare("select * from stray_entries").all()).toHaveLength(2);
});

test("a damaged log does not hide the status of other tables", async () => {
  const first = await server();
  const tables = [await host(first.url), await host(first.url)];
  await first.close();
  run(first.database, "update game_entries set event = '0:7H' where table_id = 1 and number = 1");
  const statuses = await tableStatuses((await server({ database: first.database })).url, tables);
  expect(statuses.map(({ status }) => status)).toEqual(["unavailable", "lobby"]);
});

test("after a restore into the same game, players go on from the backup with no false alarm", async () => {
  const { url, backUp, restore } = await restorable();
  const people = await dealtParty([url, url]);
  await playOut(people, 4);
  backUp();
  await playOut(people, 12);
  await restore();
  for (const person of people) await until(person, movesAt(4));
  await playOut(people);
  await people[0].rematch();
  await until(people[1], ({ game }) => game.round === 2);
  await playOut(people);
  for (const { state } of people) expect(state.dealCheck).toMatchObject({ holds: true, promised: true });
});

test.each([
  ["the lobby", 0, null],
  ["the lobby", 0, 10],
  ["the middle of a game", 6, null],
])(
  "after a restore to %s (move %i; played to %s), cards that were seen are not dealt again",
  async (_, backedUp, seen) => {
    const { url, backUp, restore } = await restorable();
    const people = await party([url, url], { dealer: 1 });
    if (backedUp === 0) backUp();
    await people[0].start();
    const { hand } = people[0].view;
    await playOut(people, backedUp);
    if (backedUp > 0) backUp();
    await playOut(people, seen ?? undefined);
    await restore();

    const withdrawn = seen === null;
    for (const person of people) await until(person, ({ game, dealReplaced }) => !game && dealReplaced === withdrawn);
    expect(people[0].view).toBeNull();
    await people[0].start();
    expect(people[0].view.hand).not.toEqual(hand);
    await playOut(people);
    for (const { state } of people) {
      expect(state).toMatchObject({ dealReplaced: false, dealCheck: { holds: true, promiseChanged: withdrawn } });
    }
  },
);

test("a rematch with another dealer is called off as soon as the restored database takes writes", async () => {
  useSkippableTime();
  const { url, copy, backUp, restore } = await restorable();
  const people = await dealtParty([url, url]);
  await playOut(people);
  await people[0].rematch(0);
  await until(people[1], ({ game }) => game.round === 2);
  await playOut(people, 4);
  backUp();
  await playOut(people);
  run(copy, `create trigger full before insert on game_entries ${FAILS}`);
  await restore();
  for (const person of people) await until(person, movesAt(4));
  // A table's commands are taken in order, so by the time this one is refused, so has each proof been.
  expect(await codeOf(people[0].leave())).toBe("unavailable");
  run(copy, "drop trigger full");
  for (const person of people) {
    const { game, dealCheck } = await skipUntil(until(person, ({ dealReplaced }) => dealReplaced));
    expect([game.round, dealCheck.holds]).toEqual([1, true]);
  }
});

test("a guess at the secret withdraws nothing", async () => {
  const { url } = await server();
  const north = await host(url);
  const { commitment } = north.state;
  const notes = [{ round: 1, commitment, share: "", accepted: false, secret: "0".repeat(32) }];
  const east = await guest(url, north.code, { dealMemory: { load: () => notes, save() {} } });
  expect(east.state).toMatchObject({ commitment, dealReplaced: false });
});

/** What a browser keeps of its tables between visits. */
function deviceMemory() {
  const kept = { notes: [], left: [] };
  const leftSeats = { load: () => kept.left, save: (seats) => (kept.left = seats) };
  return { load: () => kept.notes, save: (_, notes) => (kept.notes = notes), leftSeats };
}

test("a device that finds the seat it left restored leaves it again, at the table or from afar", async () => {
  const { url, backUp, restore } = await restorable();
  const north = await host(url, { seats: 4, pace: "slow" });
  const memories = [deviceMemory(), deviceMemory()];
  const east = await guest(url, north.code, { dealMemory: memories[0] });
  const south = await guest(url, north.code, { name: "South", dealMemory: memories[1] });
  await guest(url, north.code, { name: "West" });
  await north.start();
  backUp();
  for (const leaver of [east, south]) await leaver.leave();
  closing(await watchTable(url, north.code, { dealMemory: memories[0] }));
  await until(north, ({ seats }) => seats[2].left);

  await restore();
  await until(north, ({ seats }) => seats[1].left && !seats[2].left);
  await leaveAgain(url, memories[1].leftSeats.load());
  await until(north, ({ seats }) => seats[2].left);
});

test("a player who left and is watching leaves a restored seat again, with no memory and no token", async () => {
  const { url, backUp, restore } = await restorable();
  const north = await host(url, { seats: 4, pace: "slow" });
  const [east, south] = await Promise.all(["East", "South"].map((name) => createPlayer(url, { name })));
  const seated = [await guest(url, north.code, { key: east.key }), await guest(url, north.code, { key: south.key })];
  await guest(url, north.code, { name: "West" });
  await north.start();
  backUp();
  for (const leaver of seated) await leaver.leave();
  const watcher = closing(await watchTable(url, north.code, { key: east.key }));
  expect(watcher.state.seats.map(({ left }) => left)).toEqual([false, true, true, false]);

  // The watcher saw South leave too, but can speak only for their own seat.
  await restore();
  await until(north, ({ seats }) => seats[1].left && !seats[2].left);
  await until(watcher, ({ seats }) => seats[1].left && !seats[2].left);
});

test("a player who left and sat down again on another device keeps the new seat", async () => {
  const { url } = await server();
  const north = await host(url);
  const { key } = await createPlayer(url, { name: "East" });
  const dealMemory = deviceMemory();
  await (await guest(url, north.code, { key, dealMemory })).leave();
  const { code, token } = await guest(url, north.code, { key });
  await leaveAgain(url, [...dealMemory.leftSeats.load(), { code, token }]);
  expect(await tableStatuses(url, [{ code, token }])).toMatchObject([{ seat: 1 }]);
});

test("news of a restore outlasts the new deal, and reaches a device that was away", async () => {
  const { url, backUp, restore } = await restorable();
  const north = await host(url);
  const dealMemory = deviceMemory();
  const east = await guest(url, north.code, { dealMemory });
  await north.start();
  backUp();
  await playOut([north, east]);
  east.close();
  expect(north.state.restore).toBeNull();

  await restore();
  const { restore: news } = await until(north, ({ dealReplaced }) => dealReplaced);
  await north.start();
  expect(north.state).toMatchObject({ dealReplaced: false, restore: { id: news.id, newDeal: true } });
  const returned = await guest(url, north.code, { token: east.token, dealMemory });
  expect(returned.state.restore).toEqual(news);

  await playOut([north, returned]);
  await north.rematch();
  expect(north.state.restore).toBeNull();
});

test("a club's link that a restore has lost still leads its members back, and admits nobody else", async () => {
  const { url, backUp, restore } = await restorable();
  const [ann, bob, cat] = await Promise.all(["Ann", "Bob", "Cat"].map((name) => createPlayer(url, { name })));
  const club = closing(await createClub(url, { key: ann.key, name: "Tuesdays" }));
  const oldCode = club.code;
  (await joinClub(url, oldCode, bob)).close();
  backUp();
  await club.replaceLink();
  const newCode = club.code;
  const connected = closing(await joinClub(url, newCode, bob));

  await restore();
  await until(connected, ({ closedBecause }) => closedBecause || connected.code === oldCode);
  expect(connected.state.closedBecause).toBeNull();
  expect(closing(await joinClub(url, newCode, { key: bob.key, onlyIfMember: true })).code).toBe(oldCode);
  expect(await codeOf(joinClub(url, newCode, cat))).toBe("no-such-club");
});
