import { afterAll, expect, test } from "vitest";
import { clubGame, clubOf, expectCountedOnce, member, playNight } from "../server/clubs.ts";
import { closing, codeOf, relayTo, serverProcess, until } from "../server/harness.ts";
import { expectNightsToSurvive, KILLS } from "../server/killed-night.ts";
import { twoNodes } from "./nodes.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres();
afterAll(() => postgres.close());

test("a crowd that joins through two nodes is all seated, the moment that the last is in", async () => {
  const { urls } = await twoNodes(await postgres.newDatabase());
  const members = await clubOf(urls, 60);
  const [{ club }] = members;
  await club.startNight({ rounds: 1 });
  expect(club.state.night.tables.flatMap(({ players }) => players).sort()).toEqual(members.map(({ id }) => id).sort());
});

test("games, voiding, seasons, removal and quick play cross nodes", async () => {
  const { urls } = await twoNodes(await postgres.newDatabase(), ["--quick-bots", "--public"]);
  const members = await clubOf(urls, 2);
  const [first, second] = members;
  const game = await clubGame(members);
  expect(await second.club.headToHead(first.id)).toMatchObject([{ rival: second.id, games: 1 }]);
  expect((await second.club.record(game.number)).players).toEqual(["Player 1", "Player 2"]);
  await first.club.voidGame(game.number);
  await first.club.closeSeason();
  await until(second.club, ({ season, recentGames }) => season.number === 2 && recentGames[0].voided);
  expect(await second.club.gamesOfSeason(1)).toEqual([{ ...game, voided: true }]);
  await first.club.removeMember(second.id);
  await until(second.club, ({ closedBecause }) => closedBecause === "not-member");

  const visitors = await Promise.all(urls.map((url) => member(url, "open", "Visitor")));
  await Promise.all(visitors.map(({ club }) => club.quickPlay(true)));
  const seated = await Promise.all(visitors.map(({ club }) => until(club, ({ quickPlay }) => quickPlay.table)));
  expect(seated[0].quickPlay).toEqual(seated[1].quickPlay);
});

test("a member who is removed through one node leaves a league's table on the other, and their lobby closes", async () => {
  const { urls } = await twoNodes(await postgres.newDatabase());
  const [{ club }, removed] = await clubOf(urls, 2);
  const lobby = closing(await club.joinTable(closing(await removed.club.hostTable({ seats: 3 })).code));
  await club.startLeague({ rounds: 1 });
  for (const each of [club, removed.club]) closing(await each.sit("league"));
  await club.removeMember(removed.id);
  await until(lobby, ({ closedBecause }) => closedBecause === "table-gone");
  const { recentGames } = await until(club, ({ league }) => league.finished);
  expect(recentGames).toHaveLength(1);
  expect(recentGames[0].seats.find(({ id }) => id === removed.id)).toMatchObject({ gone: true, won: false });
});

test("a voided round, a merge that waited for it and its undoing cross nodes", async () => {
  const { urls } = await twoNodes(await postgres.newDatabase());
  const [organiser, former] = await clubOf(urls, 2);
  const { club } = organiser;
  await clubGame([organiser, former]);
  await club.startNight({ rounds: 1 });
  const table = closing(await former.club.sit());
  const present = await member(urls[1], club.code, former.name);
  await club.confirmMerges([{ formerId: former.id, presentId: present.id }]);
  await club.voidRound();
  await until(table, ({ closedBecause }) => closedBecause !== null);
  await until(former.club, ({ closedBecause }) => closedBecause === "not-member");
  await until(present.club, ({ merges }) => merges.length === 1);
  expect(await present.club.headToHead(present.id)).toMatchObject([{ rival: organiser.id, games: 1 }]);
  await club.setOrganiser(present.id, true);
  expect(await codeOf(club.mergeMembers(organiser.id, present.id))).toBe("have-met");
  await club.undoMerge(former.id);
  await until(present.club, ({ members }) => members.length === 3);
  expect(await present.club.headToHead(present.id)).toEqual([]);
});

test("a night's times may be any fraction", async () => {
  const { urls } = await twoNodes(await postgres.newDatabase());
  const members = await clubOf(urls, 2);
  await members[0].club.startNight({ rounds: 2, breakSeconds: 1 / 3, roundMinutes: 100 / 7 });
  await expectCountedOnce(members, await Promise.all(members.map((each) => playNight(each))));
});

test(`a night goes on while its nodes are killed ${KILLS} times in turn`, {
  timeout: 90_000 + KILLS * 15_000,
}, async () => {
  const database = await postgres.newDatabase();
  const start = () => serverProcess(database, ["--no-rate-limit"]);
  const nodes = [await start(), await start()];
  const doors = await Promise.all(nodes.map(relayTo));
  await expectNightsToSurvive(
    doors.map(({ url }) => url),
    async (kill) => {
      const [dying, living] = [kill % 2, 1 - (kill % 2)];
      for (const door of doors) door.ports = [nodes[living].port];
      await nodes[dying].stop("SIGKILL");
      nodes[dying] = await start();
      doors[dying].ports = [nodes[dying].port];
    },
  );
});
