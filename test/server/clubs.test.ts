import { pino } from "pino";
import { expect, test } from "vitest";
import { clubLink, clubName, createClub, createPlayer, joinClub } from "../../src/client/index.ts";
import { replayRecord } from "../../src/index.ts";
import { expireTables, openDatabase } from "../../src/server/store/index.ts";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import { clubGame, clubOf, member } from "./clubs.ts";
import { closing, codeOf, rawSocket, server, until } from "./harness.ts";

const names = ({ state }) => state.members.map(({ name }) => name).sort();
const memberIn = ({ state }, { id }) => state.members.find((each) => each.id === id);

async function club(size, options) {
  const running = await server(options);
  return { ...running, members: await clubOf([running.url], size) };
}

test("one link makes members, who see each other come and go", async () => {
  const { url, members } = await club(2);
  const [{ club: founded, id }, second] = members;
  expect(memberIn(founded, { id })).toMatchObject({ organiser: true, rating: 1500, provisional: true, games: 0 });
  expect(await clubName(url, founded.code)).toBe("Thursdays");

  const twin = await member(url, `Join us: (${clubLink(url, founded.code).toLowerCase()}).`, "player 2");
  expect(names(twin.club)).toEqual(["Player 1", "Player 2", "player 2 2"]);
  expect(JSON.parse(JSON.stringify(twin.club.state))).toEqual(twin.club.state);
  second.club.close();
  await until(founded, () => memberIn(founded, twin)?.here && !memberIn(founded, second).here);
  await twin.club.leave();
  expect(twin.club.state.closedBecause).toBe("left");
  await until(founded, ({ former }) => former.length === 1);
});

test("someone with no link, or no key, learns nothing", async () => {
  const { url, members } = await club(1);
  const { key } = await createPlayer(url, { name: "Stranger" });
  const { code } = members[0].club;
  expect(await codeOf(joinClub(url, "CDFHJKMNPQRT", { key }))).toBe("no-such-club");
  expect(await codeOf(joinClub(url, "CDF", { key }))).toBe("bad-club-code");
  expect(await codeOf(joinClub(url, code, { key: "0".repeat(32) }))).toBe("bad-key");
  expect(await codeOf(joinClub(url, code, { key, onlyIfMember: true }))).toBe("no-such-club");
  expect(await codeOf(joinClub(url, "open", { key }))).toBe("no-such-club");
  expect(await codeOf(createClub(url, { key, name: " " }))).toBe("bad-club-name");
  const socket = await rawSocket(url);
  expect(await socket.ask({ type: "club-games", before: 9, most: 9 })).toEqual({
    error: expect.objectContaining({ code: "no-such-club" }),
  });
});

test("only organisers govern, and a club always has one", async () => {
  const { members } = await club(3);
  const [first, second, third] = members;
  const { club: own } = second;
  const attempts = [
    own.startNight({ rounds: 1 }),
    own.startLeague({ rounds: 1 }),
    own.rename("Mine"),
    own.replaceLink(),
    own.setOrganiser(second.id, true),
    own.renameMember(third.id, "Loser"),
    own.removeMember(third.id),
    own.voidGame(1),
    own.closeSeason(),
  ];
  expect(new Set(await Promise.all(attempts.map(codeOf)))).toEqual(new Set(["not-organiser"]));

  expect(await codeOf(first.club.setOrganiser(first.id, false))).toBe("last-organiser");
  await first.club.setOrganiser(second.id, true);
  await own.renameMember(third.id, "  Sam ");
  await own.rename("Fridays");
  expect([own.state.name, names(own)]).toEqual(["Fridays", ["Player 1", "Player 2", "Sam"]]);
  await first.club.leave();
  await own.leave();
  await until(third.club, () => memberIn(third.club, third).organiser);
});

test("a removed member is put out, and a replaced link admits only those who are members", async () => {
  const { url, members } = await club(3);
  const [{ club: own }, second, third] = members;
  const old = own.code;
  await own.removeMember(third.id);
  await until(third.club, ({ closedBecause }) => closedBecause === "not-member");
  expect(await codeOf(joinClub(url, old, third))).toBe("removed");

  await Promise.all([own.replaceLink(), own.replaceLink()]);
  await until(second.club, () => second.club.code === own.code);
  expect(own.code).not.toBe(old);
  expect(await codeOf(joinClub(url, old, third))).toBe("no-such-club");
  expect(await codeOf(clubName(url, old))).toBe("no-such-club");
  expect(await codeOf(member(url, old, "Late"))).toBe("no-such-club");
  expect(closing(await joinClub(url, old, second)).code).toBe(own.code);
  await member(url, own.code, "Late");
});

test("a table that a member opens is listed, and its game is rated, kept and can be voided", async () => {
  useSkippableTime();
  const { members } = await club(3);
  const [{ club: own }, second, third] = members;
  const game = await clubGame(members.slice(0, 2));
  await skipUntil(until(third.club, ({ tables }) => tables[0]?.status === "between-games"));
  const [winner, loser] = game.seats.toSorted((one, other) => other.points - one.points);
  expect([game.rated, winner.points, loser.points]).toEqual([true, 2, 0]);
  expect(memberIn(own, winner).rating).toBeGreaterThan(memberIn(own, loser).rating);
  expect(own.state.season.standings.map(({ id, place }) => [id, place])).toEqual([
    [winner.id, 1],
    [loser.id, 2],
  ]);
  expect(await third.club.headToHead(winner.id)).toEqual([{ rival: loser.id, games: 1, won: 1, lost: 0 }]);
  expect(replayRecord(await third.club.record(game.number)).moveCount).toBeGreaterThan(0);

  await own.voidGame(game.number);
  await own.voidGame(game.number);
  expect(memberIn(own, second)).toMatchObject({ rating: 1500, games: 0 });
  expect([own.state.season.standings, await own.headToHead(winner.id)]).toEqual([[], []]);
  expect(await own.games()).toEqual([{ ...game, voided: true }]);
  expect(await codeOf(own.voidGame(2))).toBe("no-such-game");
});

test("a game with a bot is kept and not rated, and leaving loses a rated one", async () => {
  const { members } = await club(2);
  const [{ club: own }, second] = members;
  expect(await clubGame(members.slice(0, 1))).toMatchObject({ rated: false });
  expect(own.state.season.standings).toEqual([]);
  const game = await clubGame(members, (tables) => tables[1].leave());
  expect(game.seats).toMatchObject([{ won: true }, { gone: true, points: 0, cardsLeft: 11 }]);
  expect(memberIn(own, second).rating).toBeLessThan(1500);
});

test("coming back brings no fresh rating", async () => {
  const { url, members } = await club(2);
  const [{ club: own }, second] = members;
  await clubGame(members, (tables) => tables[1].leave());
  const { rating } = memberIn(own, second);
  await second.club.leave();
  expect(memberIn(closing(await joinClub(url, own.code, second)), second)).toMatchObject({ rating, games: 1 });
});

test("a closed season stays readable, over a restart too", async () => {
  const { members, database, close } = await club(2);
  const [{ club: own, key }] = members;
  const game = await clubGame(members);
  const { standings } = own.state.season;
  await Promise.all([own.closeSeason(), own.closeSeason()]);
  expect(own.state.season).toMatchObject({ number: 2, standings: [] });
  expect(await codeOf(own.voidGame(game.number))).toBe("season-closed");
  const later = await clubGame(members);
  await close();

  const again = closing(await joinClub((await server({ database })).url, own.code, { key }));
  expect(await again.season(1)).toMatchObject({ standings, closedAt: expect.any(Number) });
  expect([await again.gamesOfSeason(1), await again.gamesOfSeason(2)]).toEqual([[game], [later]]);
  expect(again.state.members.map(({ games }) => games)).toEqual([2, 2]);
  expect(await codeOf(again.season(3))).toBe("no-such-season");
});

test("a club opens the same from its snapshot as it was in memory", async () => {
  const { members, database, close } = await club(60);
  const [{ club: own, key }] = members;
  await clubGame(members.slice(0, 3));
  await close();
  const { state } = closing(await joinClub((await server({ database })).url, own.code, { key }));
  const lasting = ({ members, season, recentGames }) => [members.map(({ here, ...rest }) => rest), season, recentGames];
  expect(lasting(state)).toEqual(lasting(own.state));
});

test("a player is in fifty clubs at most, and a club goes with its last member", async () => {
  const { url } = await server({ rateLimit: false });
  const { key } = await createPlayer(url, { name: "Busy" });
  const clubs = [];
  while (clubs.length < 50) clubs.push(closing(await createClub(url, { key, name: "Another" })));
  expect(await codeOf(createClub(url, { key, name: "Too many" }))).toBe("in-too-many-clubs");
  await clubs[0].leave();
  expect(await codeOf(clubName(url, clubs[0].code))).toBe("no-such-club");
  closing(await createClub(url, { key, name: "Room now" }));
});

test("leaving first is no way round being removed", async () => {
  const { url, members } = await club(2);
  const [{ club: own }, second] = members;
  await second.club.leave();
  await own.removeMember(second.id);
  expect(await codeOf(joinClub(url, own.code, second))).toBe("removed");
});

test("a club's tables never expire, until the club has gone", async () => {
  const { members, database, close } = await club(1);
  const [{ club: own, key }] = members;
  await clubGame(members);
  await close();
  const expired = async () => {
    const { db } = await openDatabase(database, pino({ enabled: false }));
    return expireTables(db, Date.now() + 1000, Date.now() + 1000).finally(() => db.destroy());
  };
  expect(await expired()).toBe(0);
  const again = await server({ database });
  await (await joinClub(again.url, own.code, { key })).leave();
  await again.close();
  expect(await expired()).toBe(1);
});
