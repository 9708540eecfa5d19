// Who is seated after a night's break, in which phones go to sleep and people go home.
import { expect, test } from "vitest";
import { joinClub } from "../../src/client/index.ts";
import { clubGame, clubOf } from "./clubs.ts";
import { closing, playSeat, server, until } from "./harness.ts";

const seatedIn = ({ night }) => night.tables.flatMap(({ players }) => players).sort();
const idsOf = (members) => members.map(({ id }) => id).sort();
const sitDown = (members) => Promise.all(members.map(async ({ club }) => closing(await club.sit())));
const play = (tables) => Promise.all(tables.map((table) => playSeat(table)));

/** The club no longer counts the member as here. Their game goes on, so this cannot race with the end of the break. */
async function disconnect(member, witness) {
  member.club.close();
  await until(witness, ({ members }) => !members.find(({ id }) => id === member.id).here);
}

test("someone who finished their game and lost their connection is seated, and plays when they return", async () => {
  const { url } = await server();
  const members = await clubOf([url], 5);
  const [{ club }] = members;
  await club.startNight({ rounds: 2, breakSeconds: 0 });
  const tables = await sitDown(members);
  const isEarly = (_, index) => tables[index].code !== tables[0].code;
  const [sleeper, goingHome] = members.filter(isEarly);
  await play(tables.filter(isEarly));
  await goingHome.club.takePart("night", false);
  for (const each of [sleeper, goingHome]) await disconnect(each, club);
  await clubGame(members.slice(0, 1));
  await play(tables);

  const second = await until(club, ({ night }) => night.round === 2);
  const playing = members.filter((each) => each !== goingHome);
  expect(seatedIn(second)).toEqual(idsOf(playing));
  sleeper.club = closing(await joinClub(url, club.code, sleeper));
  await play(await sitDown(playing));
  const { recentGames } = await until(club, ({ night }) => night.finished);
  expect(recentGames[0].seats.find(({ id }) => id === sleeper.id)).toMatchObject({ gone: false });
});

test("a break in which everyone's phone sleeps lasts until the first wakes, and then seats them all", async () => {
  const { url } = await server();
  const members = await clubOf([url], 2);
  const { code } = members[0].club;
  const screen = closing(await joinClub(url, code, { key: members[0].key, bigScreen: true }));
  await members[0].club.startNight({ rounds: 2, breakSeconds: 0 });
  const tables = await sitDown(members);
  for (const each of members) await disconnect(each, screen);
  await play(tables);
  expect((await until(screen, ({ recentGames }) => recentGames.length > 0)).night.round).toBe(1);

  closing(await joinClub(url, code, members[1]));
  expect(seatedIn(await until(screen, ({ night }) => night.round === 2))).toEqual(idsOf(members));
});
