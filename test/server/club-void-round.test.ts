import { expect, test } from "vitest";
import { playerGames } from "../../src/client/index.ts";
import { clubGame, clubOf } from "./clubs.ts";
import { closing, codeOf, playOut, server, until } from "./harness.ts";

const sitDown = (members) => Promise.all(members.map(async ({ club }) => closing(await club.sit())));
const totals = (standings, field) => standings.reduce((sum, standing) => sum + standing[field], 0);

test("voiding a running round takes back its results, closes its tables, and gives the night another round", async () => {
  const { url } = await server();
  const members = await clubOf([url], 5);
  const [{ club }, { club: other }] = members;
  await club.startNight({ rounds: 1, breakSeconds: 0 });
  const tables = await sitDown(members);
  const unfinished = tables.filter(({ code }) => code === tables[0].code);
  await playOut(tables.filter((table) => !unfinished.includes(table)));
  await until(club, ({ recentGames }) => recentGames.length === 1);
  expect(await codeOf(other.voidRound())).toBe("not-organiser");
  expect(await codeOf(club.voidRound(2))).toBe("no-such-round");
  expect(await codeOf(club.startRound())).toBe("no-break");

  await Promise.all([club.voidRound(), club.voidRound()]);
  const { night, season, members: listed } = club.state;
  expect(night).toMatchObject({ round: 1, rounds: 2, voidedRounds: [1], tables: [], finished: false });
  expect(night.nextRoundAt - Date.now()).toBeGreaterThan(500_000);
  expect([totals(night.standings, "games"), totals(night.standings, "points"), season.standings]).toEqual([0, 0, []]);
  for (const each of listed) expect(each).toMatchObject({ rating: 1500, games: 0, sittingOut: false });
  expect((await club.games()).map(({ voided }) => voided)).toEqual([true]);
  for (const { id } of members) expect(await club.headToHead(id)).toEqual([]);
  for (const table of unfinished) await until(table, ({ closedBecause }) => closedBecause === "table-gone");
  expect(await playerGames(url, members[0])).toEqual([]);

  await Promise.all([club.startRound(), club.startRound()]);
  await playOut(await sitDown(members));
  const ended = await until(club, ({ night }) => night.finished);
  expect([ended.night.round, totals(ended.night.standings, "games")]).toEqual([2, 5]);
});

test("an earlier round of a finished night can be voided until its season closes, and other games stay", async () => {
  const { url } = await server();
  const members = await clubOf([url], 2);
  const [{ club }] = members;
  await clubGame(members);
  await club.startNight({ rounds: 2, breakSeconds: 0 });
  await playOut(await sitDown(members));
  await until(club, ({ night }) => night.round === 2);
  await playOut(await sitDown(members));
  await until(club, ({ night }) => night.finished);

  await club.voidRound(1);
  expect((await club.games()).map(({ voided }) => voided)).toEqual([false, true, false]);
  expect(club.state.night).toMatchObject({ rounds: 3, finished: false });
  expect([club.state.night, club.state.season].map(({ standings }) => totals(standings, "points"))).toEqual([2, 4]);
  await club.cutShort("night");
  await club.closeSeason();
  expect(await codeOf(club.voidRound(2))).toBe("season-closed");
});
