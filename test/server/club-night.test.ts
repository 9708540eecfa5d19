import { expect, test } from "vitest";
import { createPlayer, joinClub } from "../../src/client/index.ts";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import { LONG, longTest, sized } from "../sizes.ts";
import { clubOf, expectCountedOnce, member, playNight } from "./clubs.ts";
import { closing, codeOf, playSeat, server, until } from "./harness.ts";

const BRISK = { breakSeconds: 0 };
const seatedIn = ({ state }) => state.night.tables.flatMap(({ players }) => players).sort();
const idsOf = (members) => members.map(({ id }) => id).sort();

async function club(size, options) {
  const { url } = await server(options);
  const members = await clubOf([url], size);
  return { url, members, own: members[0].club };
}

async function playRound(members) {
  const tables = await Promise.all(members.map(async (each) => closing(await each.club.sit())));
  await Promise.all(tables.map((table) => playSeat(table)));
  return tables;
}

test.each(sized([5], [2, 5, 9]))(
  "%i people play three rounds, on deals that they helped to shuffle",
  LONG,
  async (size) => {
    const { members, own } = await club(size);
    await Promise.all([own.startNight({ rounds: 3, ...BRISK }), own.startNight({ rounds: 3, ...BRISK })]);
    expect(own.state.night).toMatchObject({ number: 1, round: 1, rounds: 3, finished: false });
    expect(seatedIn(own)).toEqual(idsOf(members));
    const played = await Promise.all(members.map((each) => playNight(each)));
    expect(played.map(({ length }) => length)).toEqual(members.map(() => 3));
    await expectCountedOnce(members, played);
    expect(await codeOf(own.sit())).toBe("not-seated");
  },
);

longTest("200 people behind one address are all seated, under the default limits", async () => {
  const { members, own } = await club(200);
  await own.startNight({ rounds: 2, clockSeconds: 120, ...BRISK });
  expect(seatedIn(own)).toEqual(idsOf(members));
  const played = await Promise.all(members.map((each) => playNight(each)));
  expect(new Set(played.map(({ length }) => length))).toEqual(new Set([2]));
  expect(own.state.night.standings.reduce((sum, { points }) => sum + points, 0)).toBe(400);
});

test("the big screen and whoever sits out are not seated, and a latecomer joins the next round", async () => {
  const { url, members, own } = await club(3);
  const screen = await member(url, own.code, "Screen", { bigScreen: true });
  await members[2].club.takePart("night", false);
  await own.startNight({ rounds: 2, rules: { jokers: true }, ...BRISK });
  expect(seatedIn(own)).toEqual(idsOf(members.slice(0, 2)));
  const late = await member(url, own.code, "Late");
  expect(await codeOf(late.club.sit())).toBe("not-seated");
  expect(await codeOf(own.startNight({ rounds: 1 }))).toBe("still-running");
  expect(await codeOf(own.closeSeason())).toBe("still-running");

  const watching = closing(await late.club.watchTable(own.state.myTable));
  await playRound(members.slice(0, 2));
  expect((await until(watching, ({ record }) => record)).game.view).toMatchObject({
    seat: null,
    rules: { jokers: true },
  });
  await until(screen.club, ({ night }) => night.round === 2);
  const playing = [...members.slice(0, 2), late];
  expect(seatedIn(screen.club)).toEqual(idsOf(playing));
  await playRound(playing);
  const { members: afterwards } = await until(own, ({ night }) => night.finished);
  expect(afterwards.some(({ sittingOut }) => sittingOut)).toBe(false);
});

test("a bot finishes for a leaver, who scores nothing, and someone left alone plays a bot", async () => {
  const { members, own } = await club(3);
  await own.startNight({ rounds: 2, ...BRISK });
  const [staying, ...leaving] = await Promise.all(members.map(async (each) => closing(await each.club.sit())));
  await until(staying, ({ game }) => game);
  for (const { club } of members.slice(1)) club.close();
  await until(own, ({ members }) => members.filter(({ here }) => here).length === 1);
  for (const table of leaving) await table.leave();
  const { night } = await until(own, ({ night }) => night.round === 2);
  expect(night.tables).toMatchObject([{ players: [members[0].id, null] }]);
  expect(night.standings).toMatchObject([{ id: members[0].id, points: 3 }, { points: 0 }, { points: 0 }]);
  await playRound(members.slice(0, 1));
  await until(own, ({ night }) => night.finished);
  expect(own.state.recentGames.map(({ rated }) => rated)).toEqual([false, true]);
});

test("when the round's time is up, bots finish it, and whoever never came ranks last", async () => {
  useSkippableTime();
  const { members, own } = await club(3);
  await own.startNight({ rounds: 1, clockSeconds: 600, roundMinutes: 0.02 });
  for (const { club } of members.slice(0, 2)) closing(await club.sit());
  const { night, recentGames } = await skipUntil(until(own, ({ night }) => night.finished));
  expect(night.standings[0].points).toBe(3);
  expect(night.standings[2]).toMatchObject({ id: members[2].id, points: 0, place: 3 });
  expect(recentGames[0].seats.filter(({ gone }) => gone)).toMatchObject([{ id: members[2].id }]);
});

test("a night needs two people and possible settings, and can be cut short", async () => {
  const { url, members, own } = await club(1);
  expect(await codeOf(own.startNight({ rounds: 1 }))).toBe("too-few-players");
  members.push(await member(url, own.code, "Second"));
  for (const wrong of [{}, { rounds: 21 }, { rounds: 1, clockSeconds: 1 }, { rounds: 1, jokers: true }]) {
    expect(await codeOf(own.startNight(wrong))).toBe("bad-settings");
  }
  await own.startNight({ rounds: 5, breakSeconds: 600 });
  await playRound(members);
  const { night } = await until(own, ({ night }) => night.nextRoundAt);
  expect(night.nextRoundAt).toBeGreaterThan(Date.now() + 500_000);
  await own.cutShort("night");
  expect(own.state.night).toMatchObject({ round: 1, rounds: 1, finished: true, nextRoundAt: null });
});

test("a league seats its members whether or not they are here, at slow tables", async () => {
  const { url, members, own } = await club(4);
  await members[3].club.takePart("league", false);
  members[2].club.close();
  await own.startLeague({ rounds: 2 });
  expect(own.state.league.tables.flatMap(({ players }) => players).sort()).toEqual(idsOf(members.slice(0, 3)));
  members[2].club = closing(await joinClub(url, own.code, members[2]));
  const [table] = await playRound(members.slice(0, 3));
  expect(table.state.settings.pace).toBe("slow");

  await until(own, ({ league }) => league.round === 2);
  await closing(await members[2].club.sit()).leave();
  expect(await codeOf(members[2].club.sit())).toBe("not-seated");
  await playRound(members.slice(0, 2));
  const state = await until(own, ({ league }) => league.finished);
  expect(state.league.standings.map(({ games }) => games)).toEqual([2, 2, 2]);
  expect(
    state.members
      .filter(({ inLeague }) => !inLeague)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(idsOf(members.slice(2)));
});

test("the open club seats those who wait together, offers bots, and refuses an offensive name", async () => {
  const { url } = await server({ public: true });
  const members = await Promise.all([1, 2, 3, 4, 5].map((each) => member(url, "open", `Visitor ${each}`)));
  const [alone, ...four] = members;
  expect(alone.club.state.members.some(({ organiser }) => organiser)).toBe(false);
  expect(await codeOf(joinClub(url, "open", await createPlayer(url, { name: "sh1thead" })))).toBe("offensive-name");

  for (const { club } of four) await club.quickPlay(true);
  const states = await Promise.all(four.map(({ club }) => until(club, ({ quickPlay }) => quickPlay.table)));
  const codes = new Set(states.map(({ quickPlay }) => quickPlay.table));
  expect(codes.size).toBeLessThanOrEqual(2);
  await Promise.all(four.map(async ({ club }) => playSeat(closing(await club.joinTable(club.state.quickPlay.table)))));
  await until(alone.club, ({ season, waiting }) => season.standings.length === 4 && waiting === 0);

  await alone.club.quickPlay(true);
  expect(alone.club.state).toMatchObject({ waiting: 1, quickPlay: { table: null } });
  await Promise.all([alone.club.playBots(), alone.club.playBots()]);
  const table = closing(await alone.club.joinTable(alone.club.state.quickPlay.table));
  expect((await until(table, ({ game }) => game)).seats.map(({ bot }) => bot)).toEqual([null, "medium", "medium"]);
  await until(alone.club, ({ tables }) => tables.length === 1);
  await table.leave();
  await alone.club.playBots();
  expect(alone.club.state.quickPlay.table).not.toBe(table.code);
});

test("someone who has had a quick table is not back in the queue when the club forgets it", async () => {
  const { url } = await server({ public: true, rateLimit: false });
  const [first, busy] = await Promise.all([member(url, "open", "First"), member(url, "open", "Busy")]);
  await first.club.playBots();
  const { quickPlay } = first.club.state;
  for (let tables = 0; tables < 55; tables++) await busy.club.playBots();
  await first.club.takePart("league", false);
  expect(first.club.state.quickPlay).toEqual(quickPlay);
  await first.club.quickPlay(true);
  expect(first.club.state).toMatchObject({ waiting: 1, quickPlay: { table: null } });
});
