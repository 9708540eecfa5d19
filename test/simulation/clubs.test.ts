// Club nights under every mishap at once. `RUNS` and `SEED` work as for the tables' simulation.

import { afterAll, expect, test, vi } from "vitest";
import { scoreSeats } from "../../src/club/game.ts";
import { applyClubEntry, EMPTY_CLUB } from "../../src/club/state.ts";
import { isRunning } from "../../src/club/tournament.ts";
import { sharedView, viewOfClub } from "../../src/club/view.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { gameEnded } from "../../src/server/log/game-end.ts";
import { holderOf, playerOf } from "../../src/server/log/seat.ts";
import { applyEntry, EMPTY_ROOM } from "../../src/server/log/state.ts";
import { ClubStore } from "../../src/server/store/clubs/club-store.ts";
import { parseEntry } from "../../src/server/store/events.ts";
import { LONG, sized } from "../sizes.ts";
import { Member } from "./member.ts";
import { MISHAPS } from "./mishaps.ts";
import { createWorld, MINUTE, seeds, storm, Totals } from "./world.ts";

// A database never loses one log's entries alone and keeps what followed from them in another.
const { "lost commit": _, "restored backup": __, ...CLUB_MISHAPS } = MISHAPS;
const CLUB_ID = "c".repeat(16);
const wait = vi.advanceTimersByTimeAsync;
const totals = new Totals();
afterAll(() => totals.print());

async function foundClub(world) {
  const { lot, cluster } = world;
  const { players, clubs } = cluster.nodes[0];
  cluster.calm = true;
  const founding = (async () => {
    const people = [];
    for (let left = lot.between(2, 9); left > 0; left--) {
      const key = secureSeed();
      people.push({ key, profile: await players.create(key, { name: `Player ${left}` }) });
    }
    return { people, room: await clubs.found(CLUB_ID, "Thursdays", people[0].profile) };
  })();
  await wait(1000);
  const { people, room } = await founding;
  cluster.calm = false;
  world.code = room.state.code;
  for (const { key, profile } of people) cluster.holders.set(key, holderOf(profile.id));
  world.people = people.map(({ key, profile }) => new Member({ key, id: profile.id }, world));
  world.nightOptions = () => ({
    rounds: lot.between(1, 3),
    rules: { jokers: lot.chance(0.2), jumpIn: lot.chance(0.2) },
    clockSeconds: lot.between(5, 20),
    roundMinutes: lot.pick([0.5, 2, 10]),
    breakSeconds: lot.pick([0, 5, 20]),
  });
}

/** Each game that ended, by its table's code, from the tables' own logs. */
async function gamesInLogs({ db }) {
  const ends = new Map();
  for (const { id, long_code } of await db.selectFrom("game_tables").selectAll().execute()) {
    const rows = await db.selectFrom("game_entries").selectAll().where("table_id", "=", id).orderBy("number").execute();
    rows.map(parseEntry).reduce((before, entry) => {
      const after = applyEntry(before, entry);
      const end = gameEnded(before, after);
      if (end) ends.set(long_code, end);
      return after;
    }, EMPTY_ROOM);
    expect(ends.has(long_code)).toBe(true);
  }
  return ends;
}

test.each(seeds(sized(1, 3)))("seed %i counts every game of every night once", LONG, async (seed) => {
  const world = await createWorld(seed);
  await foundClub(world);
  await storm(world, CLUB_MISHAPS, 5 * MINUTE, totals);

  const store = new ClubStore(world.db, { guard: (query) => query });
  for (let minutes = 0; minutes < 60 && isRunning((await store.load(CLUB_ID)).night); minutes++) await wait(MINUTE);
  await wait(4 * MINUTE);
  const entries = await store.read(CLUB_ID, 0);
  const club = entries.reduce(applyClubEntry, EMPTY_CLUB);
  expect(await store.load(CLUB_ID)).toEqual(club);
  expect(isRunning(club.night)).toBe(false);

  const ends = await gamesInLogs(world);
  const arranged = entries.flatMap(({ event }) => event.tables ?? []);
  const counted = entries.flatMap(({ event }) => event.games ?? []);
  expect(counted.map(({ table }) => table).sort()).toEqual([...ends.keys()].sort());
  expect(arranged.map(({ code }) => code).sort()).toEqual([...ends.keys()].sort());
  expect(await store.games(CLUB_ID, 9999, 9999)).toEqual(counted.toReversed());
  for (const { table, seats, tournament } of counted) {
    const { players, winner } = ends.get(table);
    const finishes = players.map((each) => ({
      id: playerOf(each.holder),
      gone: each.resigned || each.excused,
      cardsLeft: each.cardsLeft,
    }));
    expect(seats).toMatchObject(scoreSeats(finishes, winner));
    expect(seats.map(({ id }) => id)).toEqual(arranged.find(({ code }) => code === table).players);
    expect(tournament).not.toBeNull();
  }
  for (const { event } of entries.filter(({ event }) => event.tables)) {
    const seated = event.tables.flatMap(({ players }) => players).filter(Boolean);
    expect(new Set(seated).size).toBe(seated.length);
  }

  const { members, season, night } = viewOfClub(
    sharedView(club, { here: new Set(world.people.map(({ id }) => id)), tables: [], delays: {} }),
    0,
  );
  for (const { id, club: own, ended } of world.people) {
    expect(own.state).toMatchObject({ connection: "connected", members, season, night });
    expect([...ended].filter((code) => !ends.has(code))).toEqual([]);
    const rated = counted.filter((game) => game.rated && game.seats.some((seat) => seat.id === id));
    expect(members.find((each) => each.id === id).games).toBe(rated.length);
  }
  expect([...new Set(world.referee.faults)]).toEqual([]);
  totals.add("night", club.night?.number ?? 0);
  totals.add("game", counted.length);
  totals.add("gone at the end", counted.flatMap(({ seats }) => seats.filter(({ gone }) => gone)).length);

  world.over = true;
  await wait(2 * MINUTE);
  expect(await store.due(Number.MAX_SAFE_INTEGER)).toEqual([]);
  expect(await world.db.selectFrom("game_tables").select("id").where("due_at", "is not", null).execute()).toEqual([]);
});
