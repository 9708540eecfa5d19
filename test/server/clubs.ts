// Clubs and their members, which clear themselves away when their test ends.
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { createClub, createPlayer, joinClub } from "../../src/client/index.ts";
import { closing, playOut, playSeat, until } from "./harness.ts";

/** A server in the same process blocks its clients while it commits, and on a busy disk a larger crowd would time out. */
const JOINING_AT_ONCE = 60;

export async function member(url, code, name, options = {}) {
  const player = await createPlayer(url, { name });
  return { ...player, club: closing(await joinClub(url, code, { key: player.key, ...options })) };
}

/** The first is the organiser. They come in by each of `urls` in turn. */
export async function clubOf(urls, size) {
  const founder = await createPlayer(urls[0], { name: "Player 1" });
  const club = closing(await createClub(urls[0], { key: founder.key, name: "Thursdays" }));
  const members = [{ ...founder, club }];
  while (members.length < size) {
    const wave = Array.from({ length: Math.min(JOINING_AT_ONCE, size - members.length) }, (_, each) => {
      const place = members.length + each;
      return member(urls[place % urls.length], club.code, `Player ${place + 1}`);
    });
    members.push(...(await Promise.all(wave)));
  }
  return members;
}

/** Plays one game at a table that the first of them opens. Resolves with it as the club has counted it. */
export async function clubGame(members, play = playOut) {
  const [{ club }, ...guests] = members;
  const counted = club.state.recentGames[0]?.number;
  const tables = [closing(await club.hostTable({ seats: Math.max(members.length, 2) }))];
  for (const guest of guests) tables.push(closing(await guest.club.joinTable(tables[0].code)));
  await tables[0].start();
  await play(tables);
  const seen = members.map((each) => until(each.club, ({ recentGames }) => recentGames[0]?.number !== counted));
  return (await Promise.all(seen))[0].recentGames[0];
}

const OUTAGES = ["unreachable", "offline", "unavailable"];

/** Tries again for as long as the server is out of action, as a person would. */
async function patiently(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (![...OUTAGES, "stale-move", "game-over"].includes(error.code)) throw error;
      await sleep(100);
    }
  }
}

/** Sits down in each round and plays it. Resolves, at the night's end, with the last state of each table. */
export async function playNight({ club }, play = playSeat) {
  const played = [];
  for (let last = null; ; ) {
    const { night, myTable } = await until(club, (now) => now.night?.finished || (now.myTable ?? last) !== last);
    if (night.finished) return played;
    last = myTable;
    const table = closing(await patiently(() => club.joinTable(myTable)));
    await patiently(() => play(table));
    played.push({ code: table.code, ...table.state });
    table.close();
  }
}

/** Every game that anyone saw end is in the club once, and the standings are just those games. */
export async function expectCountedOnce(members, played) {
  const [{ club }] = members;
  const games = await club.gamesOfSeason(club.state.season.number);
  expect(games.map(({ table }) => table).sort()).toEqual([...new Set(played.flat().map(({ code }) => code))].sort());
  for (const [index, { id, club: own }] of members.entries()) {
    const mine = played[index];
    const points = mine.reduce((sum, { game, seat }) => sum + (game.result.winner === seat ? game.seats.length : 0), 0);
    expect(own.state.night.standings.find((each) => each.id === id)).toMatchObject({ points, games: mine.length });
    expect(own.state.night.standings).toEqual(club.state.night.standings);
    expect(club.state.season.standings.find((each) => each.id === id)).toMatchObject({ points, games: mine.length });
    for (const { dealCheck } of mine) expect(dealCheck.holds).toBe(true);
  }
}
