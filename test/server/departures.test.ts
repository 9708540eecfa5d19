// What happens at the tables when someone stops being a member, and in the club when someone leaves a table.
import Database from "libsql";
import { expect, test } from "vitest";
import { deletePlayer, joinClub } from "../../src/client/index.ts";
import { applyClubEntry } from "../../src/club/state.ts";
import { administer } from "../../src/server/admin.ts";
import { ClubStore, visitDatabase } from "../../src/server/store/index.ts";
import { clubOf, member } from "./clubs.ts";
import { adminOf } from "./governed.ts";
import { closing, guest, host, playOut, server, until } from "./harness.ts";

const sitDown = (members, occasion) => Promise.all(members.map(async ({ club }) => closing(await club.sit(occasion))));
const dealt = (tables) => Promise.all(tables.map((table) => until(table, ({ game }) => game)));
const ban = (database, id) => administer(database, (admin) => admin.store.setBanned(id, Date.now()));
const own = ({ club }) => club.state.members.find(({ id }) => id === club.state.me);

function query(path, sql) {
  const db = new Database(path);
  const rows = db.prepare(sql).all();
  db.close();
  return rows;
}

test.each([
  ["leaves the club", ({ goer }) => goer.club.leave()],
  ["is removed", ({ goer, club }) => club.removeMember(goer.id)],
  ["is banned", ({ goer, database }) => ban(database, goer.id)],
  ["is erased", ({ goer, url }) => deletePlayer(url, goer)],
])("a member who %s during a league game leaves it at once and ranks last, and their lobby closes", async (_, go) => {
  const { url, database } = await server();
  const members = await clubOf([url], 3);
  const [{ club }, other, goer] = members;
  const lobby = closing(await goer.club.hostTable({ seats: 3 }));
  const waiting = closing(await other.club.joinTable(lobby.code));
  await club.startLeague({ rounds: 1 });
  const tables = await sitDown(members, "league");
  await dealt(tables);
  const { seat } = tables[2].state;

  await go({ goer, club, url, database });
  await until(tables[0], ({ game }) => game.seats[seat].resigned);
  expect((await until(waiting, ({ closedBecause }) => closedBecause)).closedBecause).toBe("table-gone");
  await until(club, ({ tables }) => tables.length === 0);
  await playOut(tables.slice(0, 2));
  const { recentGames, league } = await until(club, ({ league }) => league.finished);
  expect(recentGames[0].seats[seat]).toMatchObject({ id: goer.id, gone: true, won: false });
  expect(recentGames[0].seats[seat].change.mu).toBeLessThan(0);
  expect(recentGames[0].seats.findIndex(({ won }) => won)).toBe(tables[0].state.game.result.winner);
  expect(league.standings.at(-1)).toMatchObject({ id: goer.id, place: 3 });
});

test("removal leaves a table outside the club alone, and a ban made while the server is stopped does not", async () => {
  const first = await server();
  const [{ club }, goer] = await clubOf([first.url], 2);
  const outside = await host(first.url);
  await guest(first.url, outside.code, { key: goer.key });
  await outside.start();
  const inside = closing(await club.hostTable({ seats: 2 }));
  closing(await goer.club.joinTable(inside.code));
  await club.removeMember(goer.id);
  await until(inside, ({ seats }) => seats[1] === null);
  await first.close();
  expect(outside.state.game.result).toBeNull();

  await ban(first.database, goer.id);
  await server({ port: first.port, database: first.database });
  outside.wake();
  expect((await until(outside, ({ game }) => game.result)).game.result).toEqual({ winner: 0 });
  await expect.poll(() => query(first.database, "select * from departures")).toEqual([]);
});

test("whoever leaves a game at a night is asked, and is dealt in again only if they say so", async () => {
  const { url } = await server();
  const members = await clubOf([url], 4);
  const [{ club }, playsOn, goesHome, silent] = members;
  await club.startNight({ rounds: 2, breakSeconds: 0 });
  const tables = await sitDown(members);
  await dealt(tables);
  for (const table of tables.slice(1, 3)) await table.leave();
  await playsOn.club.takePart("night", true);
  const { night } = await until(goesHome.club, () => own(goesHome).leftGame);
  expect(night.tables).toMatchObject([{ finished: false, left: [playsOn.id, goesHome.id] }]);
  expect(goesHome.club.state.myTable).toBeNull();
  await goesHome.club.takePart("night", false);
  // This ends the game, and so the round.
  await tables[3].leave();

  const second = await until(silent.club, ({ night }) => night.round === 2);
  expect(second.night.tables[0].players.toSorted()).toEqual([members[0].id, playsOn.id].sort());
  expect([playsOn, goesHome, silent].map(own)).toMatchObject([
    { sittingOut: false, leftGame: false },
    { sittingOut: true, leftGame: false },
    { sittingOut: true, leftGame: true },
  ]);
});

test("a club whose only member is banned gets the next to join as its organiser", async () => {
  const { url, database } = await server();
  const [founder] = await clubOf([url], 1);
  await ban(database, founder.id);
  await expect.poll(() => query(database, "select * from departures"), { timeout: 10_000 }).toEqual([]);
  expect((await member(url, founder.club.code, "Newcomer")).club.state.members).toMatchObject([{ organiser: true }]);
});

test("a member becomes organiser by opening a club that its organiser has not opened for two weeks", async () => {
  const first = await server();
  const members = await clubOf([first.url], 2);
  for (const { club } of members) club.close();
  await first.close();
  query(first.database, `update club_entries set at = at - ${15 * 86_400_000} returning number`);
  const { url } = await server({ database: first.database });
  const club = closing(await joinClub(url, members[0].club.code, members[1]));
  await until(club, () => own({ club }).organiser);
});

test("the host can make a member an organiser", async () => {
  const { url, database } = await server();
  const [founder, other, gone] = await clubOf([url], 3);
  const organiser = ({ id }) => adminOf(database)("organiser", id, founder.club.state.invitation.link);
  await gone.club.leave();
  expect(await organiser(gone)).toMatchObject({ status: 1, stderr: expect.stringContaining("not a member") });
  expect((await organiser(other)).stdout).toBe("Player 2 is now an organiser of Thursdays.\n");
  await until(other.club, () => own(other).organiser);
});

test("someone whom a full club displaces loses their seat too", async () => {
  const { url, database } = await server({ public: true });
  const [idle, other] = [await member(url, "open", "Idle"), await member(url, "open", "Other")];
  const table = closing(await other.club.hostTable({ seats: 2 }));
  closing(await idle.club.joinTable(table.code));
  await until(table, ({ seats }) => seats[1]);
  // The club's own commit is made here, because filling a club takes thousands of players.
  await visitDatabase(database, "share", async (db) => {
    const store = new ClubStore(db, { guard: (query) => query, recovered() {} });
    const before = await store.load(other.club.state.id);
    const profile = { id: "newcomer", name: "Newcomer", portrait: "frog" };
    const entry = { event: { kind: "join", profile, displaces: idle.id }, at: Date.now() };
    expect(await store.append({ before, entry, after: applyClubEntry(before, entry), tables: [] })).toBe(true);
  });
  await until(table, ({ seats }) => seats[1] === null);
  await expect.poll(() => query(database, "select * from departures")).toEqual([]);
});
