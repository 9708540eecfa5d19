// A member who comes back as a new player.

import { expect, onTestFinished, test, vi } from "vitest";
import { deletePlayer, exportPlayer, joinClub, playerGames, updatePlayer } from "../../src/client/index.ts";
import { administer } from "../../src/server/admin.ts";
import { ClubRoom } from "../../src/server/clubs/club-room.ts";
import { clubGame, clubOf, member } from "./clubs.ts";
import { closing, codeOf, playOut, server, tempDatabase, until } from "./harness.ts";

const listed = (club, { id }) => club.state.members.find((each) => each.id === id);
const idsIn = ({ standings }) => standings.map(({ id }) => id).sort();
const sitDown = (members) => Promise.all(members.map(async ({ club }) => closing(await club.sit())));
/** The last of them leaves the game, which ends a game of two at once. */
const walkover = (...members) => clubGame(members, (tables) => tables.at(-1).leave());

async function goAway(player, witness) {
  player.club.close();
  await until(witness, ({ members }) => members.find(({ id }) => id === player.id)?.here === false);
}

/** Alex has won a game against the organiser, and has lost his phone. */
async function thursdays(options) {
  const running = await server(options);
  const { url } = running;
  const [organiser] = await clubOf([url], 1);
  const { club } = organiser;
  const join = (name) => member(url, club.code, name);
  const former = await join("Alex Lee");
  await walkover(former, organiser);
  await goAway(former, club);
  return { running, url, organiser, club, former, join };
}

test("a namesake is asked, plays at once, and has their results, rating and name back when confirmed", async () => {
  const { url, organiser, club, former, join } = await thursdays();
  await club.setOrganiser(former.id, true);
  const present = await join("  alex   LEE ");
  const merge = { formerId: former.id, presentId: present.id };
  expect(present.club.state.mergeRequests).toEqual([{ ...merge, status: "suggested" }]);
  await present.club.requestMerge(former.id);
  await walkover(organiser, present);
  expect(await codeOf(present.club.confirmMerges([merge]))).toBe("not-organiser");
  const before = club.state;
  const sum = listed(club, former).rating + listed(club, present).rating - 1500;

  await Promise.all([club.confirmMerges([merge]), club.mergeMembers(former.id, present.id)]);
  expect(club.state).toMatchObject({ merges: [merge], mergeRequests: [] });
  expect(listed(club, former)).toBeUndefined();
  expect(listed(club, present)).toMatchObject({ name: "Alex Lee", games: 2, organiser: false });
  expect(Math.abs(listed(club, present).rating - sum)).toBeLessThanOrEqual(1);
  expect((await club.season(1)).standings.find(({ id }) => id === present.id)).toMatchObject({ games: 2, points: 2 });
  expect((await club.games()).map(({ seats }) => seats.find(({ id }) => id === present.id).playedBy)).toEqual([
    undefined,
    former.id,
  ]);
  expect(await club.headToHead(organiser.id)).toEqual([{ rival: present.id, games: 2, won: 1, lost: 1 }]);
  expect(await club.headToHead(present.id)).toEqual([{ rival: organiser.id, games: 2, won: 1, lost: 1 }]);
  // Their own games and seats stay each player's.
  for (const player of [former, present]) expect(await playerGames(url, player)).toHaveLength(1);
  const exported = await exportPlayer(url, present);
  expect([exported.tables.length, exported.clubs[0].merges]).toMatchObject([1, [merge]]);
  expect(await codeOf(joinClub(url, club.code, { key: former.key, onlyIfMember: true }))).toBe("no-such-club");

  await club.undoMerge(former.id);
  expect(club.state.season).toEqual(before.season);
  expect(listed(club, former)).toEqual(before.members.find(({ id }) => id === former.id));
  expect(listed(club, present)).toMatchObject({ name: "Alex Lee 2", games: 1 });
  closing(await joinClub(url, club.code, { key: former.key, onlyIfMember: true }));
});

test("nobody is asked about a member who is here, and either side can decline", async () => {
  const { club, former, join } = await thursdays();
  const twin = await join("player 1");
  expect(twin.club.state.mergeRequests).toEqual([]);
  const [other, impostor] = [await join("AlexLee"), await join("Alex Lee")];
  expect(await codeOf(twin.club.requestMerge(former.id))).toBe("cannot-merge");
  expect(await codeOf(twin.club.declineMerge(former.id, other.id))).toBe("not-organiser");
  await other.club.declineMerge(former.id, other.id);
  await impostor.club.requestMerge(former.id);
  await club.declineMerge(former.id, impostor.id);
  expect(club.state).toMatchObject({ merges: [], mergeRequests: [] });
});

test("a merge is refused for two who have met, for the removed, banned and erased, and in the open club", async () => {
  const database = tempDatabase();
  const { url, organiser, club, former, join } = await thursdays({ database, public: true });
  const [present, removed, banned, erased] = await Promise.all(["Al", "Rem", "Ban", "Era"].map(join));
  await club.removeMember(removed.id);
  await club.replaceLink();
  await banned.club.leave();
  await administer(database, (admin) => admin.store.setBanned(banned.id, Date.now()));
  await deletePlayer(url, erased);
  for (const { id } of [removed, banned, erased, present]) {
    expect(await codeOf(club.mergeMembers(id, present.id))).toBe("cannot-merge");
  }
  expect((await join("Ban")).club.state.mergeRequests).toEqual([]);
  expect(await codeOf(club.mergeMembers(former.id, removed.id))).toBe("no-such-member");
  expect(await codeOf(club.mergeMembers(organiser.id, present.id))).toBe("last-organiser");
  await club.voidGame(1);
  await club.mergeMembers(former.id, present.id);
  expect(listed(club, present).name).toBe("Al");
  expect(await codeOf(club.mergeMembers(present.id, organiser.id))).toBe("have-met");

  const first = await member(url, "open", "Kim");
  await first.club.leave();
  const second = await member(url, "open", "Kim");
  expect(second.club.state.mergeRequests).toEqual([]);
  expect(await codeOf(second.club.mergeMembers(first.id, second.id))).toBe("not-organiser");
});

test("a running game refuses a merge, and a confirmed one is made when it ends, even after a restart", async () => {
  const database = tempDatabase();
  const { running, organiser, club, former, join } = await thursdays({ database });
  const present = await join("Alex Lee");
  const hosted = closing(await club.hostTable({ seats: 2 }));
  const joined = closing(await present.club.joinTable(hosted.code));
  await hosted.start();
  expect(await codeOf(club.mergeMembers(former.id, present.id))).toBe("in-a-game");
  await club.confirmMerges([{ formerId: former.id, presentId: present.id }]);
  expect(club.state).toMatchObject({ merges: [], mergeRequests: [{ status: "confirmed" }] });
  await running.close();
  await server({ database, port: running.port });
  await joined.leave();
  const { season } = await until(club, ({ merges }) => merges.length === 1);
  expect(idsIn(season)).toEqual([organiser.id, present.id].sort());
});

test("twelve friends who are cut off in a round come back, are confirmed together, and play on", async () => {
  const { url } = await server();
  const [organiser, ...friends] = await clubOf([url], 13);
  const { club } = organiser;
  await club.startNight({ rounds: 1 });
  for (const friend of friends) await goAway(friend, club);
  const back = await Promise.all(friends.map(({ name }) => member(url, club.code, name.toUpperCase())));
  for (const [index, each] of back.entries()) await each.club.requestMerge(friends[index].id);
  const { mergeRequests } = await until(
    club,
    (now) => now.mergeRequests.filter(({ status }) => status === "requested").length === 12,
  );
  await club.confirmMerges(mergeRequests);
  expect(club.state.merges).toEqual([]);
  await club.voidRound();
  expect(back.map((each) => listed(club, each).name)).toEqual(friends.map(({ name }) => name));
  await club.startRound();
  const everyone = [organiser, ...back].map(({ id }) => id).sort();
  expect([idsIn(club.state.night), club.state.night.tables.flatMap(({ players }) => players).sort()]).toEqual([
    everyone,
    everyone,
  ]);
});

test.each(["night", "league"])(
  "a %s's next round seats the returning player, and not their old self",
  async (occasion) => {
    const { url } = await server();
    const [organiser, former] = await clubOf([url], 2);
    const { club } = organiser;
    await (occasion === "night" ? club.startNight({ rounds: 2, breakSeconds: 0 }) : club.startLeague({ rounds: 2 }));
    const tables = await sitDown([organiser, former]);
    await goAway(former, club);
    const present = await member(url, club.code, former.name);
    await club.confirmMerges([{ formerId: former.id, presentId: present.id }]);
    expect(await codeOf(present.club.sit())).toBe("not-seated");
    await playOut(tables);
    const { [occasion]: tournament } = await until(club, (state) => state[occasion].round === 2);
    const both = [organiser.id, present.id].sort();
    expect([idsIn(tournament), tournament.tables[0].players.toSorted()]).toEqual([both, both]);
    expect(tournament.standings.map(({ games }) => games)).toEqual([1, 1]);
  },
);

test("a merge in a break gives the night's points, and no seat at the former player's table", async () => {
  const { url } = await server();
  const [organiser, former] = await clubOf([url], 2);
  const { club } = organiser;
  await club.startNight({ rounds: 2, breakSeconds: 600 });
  const [table] = await sitDown([organiser, former]);
  await table.leave();
  await until(club, ({ night }) => night.nextRoundAt !== null);
  const present = await member(url, club.code, former.name);
  await club.mergeMembers(former.id, present.id);
  await until(former.club, ({ closedBecause }) => closedBecause === "not-member");
  const { night, myTable } = await until(present.club, ({ merges }) => merges.length === 1);
  expect([night.standings.length, night.standings[0], myTable]).toMatchObject([2, { id: present.id, points: 2 }, null]);
  expect(closing(await present.club.joinTable(table.code)).state.seat).toBeNull();
});

test("voiding reaches merged games, and a closed season keeps its figures through merges and undoing", async () => {
  const { organiser, club, former, join } = await thursdays();
  await club.closeSeason();
  const first = await club.season(1);
  const present = await join("Alex Lee");
  await walkover(present, organiser);
  await walkover(present, organiser);
  await goAway(present, club);
  const latest = await join("Alex Lee");
  await club.mergeMembers(former.id, present.id);
  await club.mergeMembers(present.id, latest.id);
  await club.voidGame(2);
  expect(listed(club, latest)).toMatchObject({ name: "Alex Lee", games: 2 });
  await club.closeSeason();
  const second = await club.season(2);
  expect([await club.season(1), idsIn(second)]).toEqual([first, [organiser.id, latest.id].sort()]);

  await club.undoMerge(former.id);
  await club.undoMerge(present.id);
  expect(new Set(club.state.members.map(({ name }) => name)).size).toBe(4);
  for (const season of [first, second]) {
    expect(await club.season(season.number)).toEqual(season);
    const [{ seats }] = await club.gamesOfSeason(season.number);
    expect(seats.map(({ id }) => id).sort()).toEqual(idsIn(season));
  }
});

test("the former player who joins again on the old device has their own results, and no role", async () => {
  const { url, club, former, join } = await thursdays();
  await club.setOrganiser(former.id, true);
  const present = await join("Alex Lee");
  await club.mergeMembers(former.id, present.id);
  const back = closing(await joinClub(url, club.code, former));
  expect(back.state.merges).toEqual([]);
  expect(listed(back, former)).toMatchObject({ name: "Alex Lee", games: 1, organiser: false });
  expect(listed(back, present)).toMatchObject({ name: "Alex Lee 2", games: 0, rating: 1500 });
  await club.mergeMembers(present.id, former.id);
  expect(listed(club, former)).toMatchObject({ name: "Alex Lee", games: 1 });
});

test("erasing either player removes their own name, and leaves the other's name and results", async () => {
  const { url, club, former, join } = await thursdays();
  const impostor = await join("Alex Lee");
  await club.mergeMembers(former.id, impostor.id);
  await deletePlayer(url, impostor);
  await club.undoMerge(former.id);
  expect(listed(club, former)).toMatchObject({ name: "Alex Lee", games: 1 });
  expect(club.state.former).toMatchObject([{ id: impostor.id, name: "Former player" }]);

  const present = await join("alex lee");
  await club.mergeMembers(former.id, present.id);
  await updatePlayer(url, { key: present.key, portrait: present.portrait === "frog" ? "mouse" : "frog" });
  await deletePlayer(url, former);
  await until(club, (state) => state.former.every(({ status }) => status === "erased"));
  expect(listed(club, present)).toMatchObject({ name: "alex lee", games: 1 });
  await club.undoMerge(former.id);
  expect([listed(club, former), listed(club, present).games]).toEqual([undefined, 0]);
});

const HOUR = 3_600_000;
const tablesOf = ({ tables }) => tables.map(({ players }) => players);
const seatedTogether = (tournament, ...pair) =>
  tablesOf(tournament).some((players) => pair.every(({ id }) => players.includes(id)));

function skipHours(hours) {
  const now = Date.now() + hours * HOUR;
  vi.useRealTimers().useFakeTimers({ toFake: ["Date"], now, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

async function startGame(host, ...guests) {
  const tables = [closing(await host.club.hostTable({ seats: guests.length + 1 }))];
  for (const { club } of guests) tables.push(closing(await club.joinTable(tables[0].code)));
  await tables[0].start();
  return tables;
}

test("a game holds up a merge when the club's page no longer lists it, and when the player has left it", async () => {
  const { url } = await server();
  const [organiser, former, other, present] = await clubOf([url], 4);
  const { club } = organiser;
  const tables = await startGame(organiser, former, other);
  await Promise.all(tables.map((table) => until(table, ({ game }) => game)));
  skipHours(2);
  const mover = tables.find(({ view }) => view.turn === view.seat);
  await mover.play(mover.view.legalMoves[0]);
  skipHours(2);
  expect(await codeOf(club.mergeMembers(former.id, present.id))).toBe("in-a-game");
  await tables[1].leave();
  expect(await codeOf(club.mergeMembers(former.id, present.id))).toBe("in-a-game");
});

test("a game that was abandoned holds up no merge and costs nobody a loss, and the table's earlier games stay", async () => {
  const { url } = await server();
  const [organiser, former, present] = await clubOf([url], 3);
  const { club } = organiser;
  const tables = await startGame(organiser, former);
  await playOut(tables);
  const { season } = await until(club, ({ recentGames }) => recentGames.length === 1);
  await Promise.all(tables.map((table) => table.rematch()));
  await until(club, (state) => state.tables[0].status === "playing");
  for (const table of tables) table.close();
  skipHours(4);
  expect(await codeOf(club.mergeMembers(former.id, organiser.id))).toBe("have-met");
  await club.mergeMembers(former.id, present.id);
  const state = await until(club, ({ recentGames }) => recentGames.length === 2);
  expect(state.recentGames.map(({ voided }) => voided)).toEqual([true, false]);
  expect(state.season.standings.map(({ points }) => points)).toEqual(season.standings.map(({ points }) => points));
  expect([listed(club, present).games, await club.headToHead(present.id)]).toMatchObject([1, [{ games: 1 }]]);
  expect(await playerGames(url, organiser)).toHaveLength(2);
});

test("two who sit in one abandoned game are not merged", async () => {
  const { url } = await server();
  const [{ club }, former, present] = await clubOf([url], 3);
  for (const table of await startGame(former, present)) table.close();
  skipHours(4);
  expect(await codeOf(club.mergeMembers(former.id, present.id))).toBe("have-met");
});

test("undoing a merge does not bring back someone who was removed since, even under a new link", async () => {
  const { club, former, join } = await thursdays();
  await club.setOrganiser(former.id, true);
  const present = await join("Alex Lee");
  await club.mergeMembers(former.id, present.id);
  await club.removeMember(former.id);
  await club.replaceLink();
  await club.undoMerge(former.id);
  expect([club.state.merges, listed(club, former)]).toEqual([[], undefined]);
});

test("a namesake who has claimed nothing costs a sleeping member no seat, and sits at another table", async () => {
  const { url } = await server();
  const [organiser, sleeper, third] = await clubOf([url], 3);
  const { club } = organiser;
  await club.startNight({ rounds: 2, breakSeconds: 600 });
  await playOut(await sitDown([organiser, sleeper, third]));
  await until(club, ({ night }) => night.nextRoundAt !== null);
  await goAway(sleeper, club);
  const namesake = await member(url, club.code, sleeper.name);
  await club.startRound();
  expect(tablesOf(club.state.night).flat()).toContain(sleeper.id);
  expect(tablesOf(club.state.night).map(({ length }) => length)).toEqual([2, 2]);
  expect(seatedTogether(club.state.night, sleeper, namesake)).toBe(false);
});

test("a league keeps someone who has not answered the question from their old self", async () => {
  const { organiser, club, former, join } = await thursdays();
  const present = await join("Alex Lee");
  await club.startLeague({ rounds: 1 });
  expect(tablesOf(club.state.league).map((players) => players.toSorted())).toEqual(
    expect.arrayContaining([[organiser.id, former.id].sort(), [present.id, null]]),
  );
});

test("a member's table seats a namesake once the old seat is free, or they say that they are someone else", async () => {
  const { url } = await server();
  const [{ club }, former] = await clubOf([url], 2);
  const hosted = closing(await club.hostTable({ seats: 4 }));
  (await former.club.joinTable(hosted.code)).close();
  await goAway(former, club);
  const other = await member(url, club.code, former.name);
  expect(await codeOf(other.club.joinTable(hosted.code))).toBe("namesake-seated");
  await other.club.declineMerge(former.id, other.id);
  expect(closing(await other.club.joinTable(hosted.code)).state.seat).toBe(2);

  const present = await member(url, club.code, former.name);
  await present.club.requestMerge(former.id);
  expect(await codeOf(present.club.joinTable(hosted.code))).toBe("namesake-seated");
  await hosted.freeSeat(1);
  expect(closing(await present.club.joinTable(hosted.code)).state.seat).toBe(1);
});

test.each(["first", "second"])("after two changes of address, a request outlives the %s merge", async (made) => {
  const { club, former, join } = await thursdays();
  const second = await join("Alex Lee");
  await second.club.requestMerge(former.id);
  await until(club, ({ mergeRequests }) => mergeRequests[0]?.status === "requested");
  await goAway(second, club);
  const third = await join("Alex Lee");
  await third.club.requestMerge(made === "first" ? former.id : second.id);
  await (made === "first" ? club.mergeMembers(former.id, second.id) : club.mergeMembers(second.id, third.id));
  const formerId = made === "first" ? second.id : former.id;
  expect(club.state.mergeRequests).toEqual([{ formerId, presentId: third.id, status: "requested" }]);
  await club.confirmMerges(club.state.mergeRequests);
  expect(listed(club, third)).toMatchObject({ name: "Alex Lee", games: 1 });
});

/** Until it is restored, clubs are not told that a game has ended, as when the news is slow. */
function holdTableNews() {
  const attend = vi.spyOn(ClubRoom.prototype, "attend").mockResolvedValue();
  onTestFinished(() => attend.mockRestore());
  return attend;
}

test("a game that has ended holds up a merge until it is counted", async () => {
  const { url } = await server();
  const [{ club }, former, present] = await clubOf([url], 3);
  const attend = holdTableNews();
  const tables = await startGame(former, present);
  await club.confirmMerges([{ formerId: former.id, presentId: present.id }]);
  await tables[1].leave();
  const [room] = await vi.waitUntil(() => attend.mock.contexts.length > 0 && attend.mock.contexts);
  await room.makeConfirmedMerges();
  expect(room.state.merges).toEqual([]);
  attend.mockRestore();
  await room.attend();
  expect(room.state).toMatchObject({ gameCount: 1, merges: [], mergeRequests: [] });
});

test("voiding a round keeps a game that has only just ended, as a voided one", async () => {
  const { url } = await server();
  const members = await clubOf([url], 2);
  const [{ club }] = members;
  await club.startNight({ rounds: 1 });
  holdTableNews();
  await playOut(await sitDown(members));
  await club.voidRound();
  expect(await club.games()).toMatchObject([{ voided: true }]);
});
