import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { seededDraw } from "../../src/rules/random.ts";
import { sized } from "../sizes.ts";
import { clubOf, expectCountedOnce, playNight } from "./clubs.ts";

// The full run: KILLS=100 npm run test:long club-kill
export const KILLS = Number(process.env.KILLS ?? sized(1, 5));
const PEOPLE = sized(4, 9);
const ROUNDS = sized(2, 4);

/** People play nights until `restart` has been called KILLS times, at moments drawn by lot. */
export async function expectNightsToSurvive(urls, restart) {
  const members = await clubOf(urls, PEOPLE);
  const [{ club }] = members;
  const draw = seededDraw("kills");
  let kills = 0;
  let games = 0;
  while (kills < KILLS) {
    await expect.poll(() => club.state.members.filter(({ here }) => here).length, { timeout: 30_000 }).toBe(PEOPLE);
    await club.startNight({ rounds: ROUNDS, breakSeconds: 0, clockSeconds: 600 });
    const { number } = club.state.night;
    await expect.poll(() => members.every((each) => each.club.state.night?.number === number)).toBe(true);
    const playing = Promise.all(members.map((each) => playNight(each)));
    while (kills < KILLS && !club.state.night.finished) {
      await sleep(draw(250) * sized(1, 6));
      await restart(kills++);
    }
    const played = await playing;
    expect(played.map(({ length }) => length)).toEqual(members.map(() => ROUNDS));
    await expectCountedOnce(members, played);
    games += new Set(played.flat().map(({ code }) => code)).size;
    await club.closeSeason();
  }
  console.log(`${kills} kills: all ${games} games were counted once.`);
}
