// Club nights and leagues under every mishap at once. `RUNS` and `SEED` work as for the tables' simulation.
import { afterAll, expect, test, vi } from "vitest";
import { Connection } from "../../src/client/connection.ts";
// The server loads this at a club's first result. That takes real time, so a seed would not replay exactly.
import "../../src/club/rate.ts";
import { applyClubEntry, EMPTY_CLUB, memberOf } from "../../src/club/state.ts";
import { isRunning } from "../../src/club/tournament.ts";
import { sharedView, viewOfClub } from "../../src/club/view.ts";
import { secureSeed } from "../../src/rules/random.ts";
import { parseEntry } from "../../src/server/log/entries.ts";
import { gameEnded } from "../../src/server/log/game-end.ts";
import { holderOf, playerOf } from "../../src/server/log/seat.ts";
import { applyEntry, EMPTY_ROOM } from "../../src/server/log/state.ts";
import { ClubStore } from "../../src/server/store/clubs/club-store.ts";
import { unpackRecord } from "../../src/server/store/games.ts";
import { matchFromRecord, resultOf } from "../../src/table/match.ts";
import { LONG, sized } from "../sizes.ts";
import { CLUB_MISHAPS } from "./club-mishaps.ts";
import { ClubReferee } from "./club-referee.ts";
import { Member } from "./member.ts";
import { createWorld, MINUTE, seeds, storm, Totals } from "./world.ts";

const CLUB_ID = "c".repeat(16);
const wait = vi.advanceTimersByTimeAsync;
const totals = new Totals();
afterAll(() => totals.print());

async function foundClub(world) {
  const { lot, cluster } = world;
  const { players, clubs } = cluster.nodes[0];
  cluster.calm = true;
  const founding = (async () => {
    async function create(name) {
      const key = secureSeed();
      return { key, ...(await players.create(key, { name })) };
    }
    const [people, spares] = [[], []];
    for (let left = lot.between(2, 8); left > 0; left--) people.push(await create(`Player ${left}`));
    for (const { name } of [...people, ...people]) spares.push(await create(name));
    const { key, ...founder } = people[0];
    return { people, spares, room: await clubs.found(CLUB_ID, "Thursdays", founder) };
  })();
  await wait(1000);
  const { people, spares, room } = await founding;
  cluster.calm = false;
  world.code = room.state.code;
  for (const { key, id } of [...people, ...spares]) cluster.holders.set(key, holderOf(id));
  world.people = people.map((player) => new Member(player, world));
  world.spares = spares;
  world.nightOptions = () => ({
    rounds: lot.between(1, 3),
    rules: { jokers: lot.chance(0.2), jumpIn: lot.chance(0.2) },
    clockSeconds: lot.between(5, 20),
    roundMinutes: lot.pick([0.5, 2, 10]),
    breakSeconds: lot.pick([0, 5, 20]),
  });
  world.leagueOptions = () => ({
    rounds: lot.between(1, 2),
    turnHours: lot.pick([1, 24]),
    roundDays: lot.pick([1, 14]),
  });
  world.lostEndings = new Set();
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
  }
  return ends;
}

/** What each member sees at their tables, which shows whom a stalled round waits for. */
function describeMembers({ people }) {
  const members = people.map(({ id, club, tables }) => ({
    id,
    club: [club?.state.connection, club?.state.closedBecause],
    rounds: [club?.state.night?.tables, club?.state.league?.tables],
    tables: [...tables.values()].map(({ code, state: { connection, closedBecause, seat, seats, game } }) => {
      return { code, connection, closedBecause, seat, seats, turn: game?.view.turn, result: game?.result };
    }),
  }));
  return JSON.stringify(members);
}

async function expectRoundsToEnd(world, store) {
  const running = async () => {
    const club = await store.load(CLUB_ID);
    return ["night", "league"].filter((occasion) => isRunning(club[occasion]));
  };
  // The last mishaps run their course first, since a restore can bring a finished night back.
  await wait(2 * MINUTE);
  // A league would wait for hours for a member who has lost their device, and has not been merged.
  const club = await store.load(CLUB_ID);
  for (const person of world.people) if (memberOf(club, person.id)) person.lost = false;
  for (let minutes = 0; minutes < 45 && (await running()).length > 0; minutes++) await wait(MINUTE);
  await wait(2 * MINUTE);
  expect(await running(), describeMembers(world)).toEqual([]);
}

/** Every game as it was counted, oldest first, and marked if it was voided later. */
function countedGames(entries) {
  const gamesIn = (kind) => entries.flatMap(({ event }) => (event.kind === kind ? event.games : []));
  const voided = new Set(gamesIn("void-round").map(({ number }) => number));
  return gamesIn("results").map((game) => ({ ...game, voided: voided.has(game.number) }));
}

async function expectCountedOnce(store, entries, counted, ends, deleted) {
  const arranged = entries.flatMap(({ event }) => event.tables ?? []).filter(({ code }) => !deleted.includes(code));
  expect(counted.map(({ table }) => table).sort()).toEqual([...ends.keys()].sort());
  expect(arranged.map(({ code }) => code).sort()).toEqual([...ends.keys()].sort());
  expect(await store.games(CLUB_ID, 9999, 9999)).toEqual(counted.toReversed());
  for (const { table, seats, tournament } of counted) {
    expect(seats.map(({ id }) => id)).toEqual(arranged.find(({ code }) => code === table).players);
    expect(seats.map(({ id }) => id)).toEqual(ends.get(table).players.map(({ holder }) => playerOf(holder)));
    expect(tournament).not.toBeNull();
  }
  for (const { event } of entries.filter(({ event }) => event.tables)) {
    const seated = event.tables.flatMap(({ players }) => players).filter(Boolean);
    expect(new Set(seated).size).toBe(seated.length);
  }
}

/** Each member's finished games, as My games fetches them. */
async function finishedGames({ cluster }, members, ends, stored) {
  const connection = new Connection(cluster.dial);
  const fetching = connection.open().then(async () => {
    const games = [];
    for (const { id, key } of members) {
      const own = stored.filter(({ code }) => ends.get(code).players.some(({ holder }) => holder === holderOf(id)));
      const reply = await connection.ask({ type: "own-games", key, games: own.map((game) => [game.code, game.id]) });
      expect(reply.games).toHaveLength(own.length);
      games.push(...reply.games);
    }
    return games;
  });
  let isDone = false;
  const done = () => (isDone = true);
  fetching.then(done, done);
  while (!isDone) await wait(1000);
  connection.close();
  return fetching;
}

const winnerIn = (record) => resultOf(matchFromRecord(record)).winner;

async function expectOneWinner(world, members, counted, ends) {
  const { db, people, lostEndings } = world;
  const stored = await db
    .selectFrom("games")
    .innerJoin("game_tables", "game_tables.id", "table_id")
    .select(["long_code as code", "games.id", "winner", "record"])
    .execute();
  const finished = await finishedGames(world, members, ends, stored);
  for (const { table, seats } of counted) {
    const end = ends.get(table);
    const row = stored.find(({ code }) => code === table);
    // A screen may have shown an ending that the database then lost.
    const screens = lostEndings.has(table) ? [] : people.flatMap(({ ended }) => ended.get(table) ?? []);
    const winners = [
      ["the table's log", end.winner],
      ["the stored game", row.winner],
      ["the stored record", winnerIn(unpackRecord(row.record))],
      ...screens.map(({ result }) => ["a table's screen", result.winner]),
      ...screens.map(({ record }) => ["a screen's record", winnerIn(record)]),
      ...finished.filter(({ code }) => code === table).map(({ record }) => ["a member's games", winnerIn(record)]),
    ];
    const paid = seats.some(({ won }) => won) ? seats.findIndex(({ won }) => won) : null;
    const others = winners.filter(([, winner]) => winner !== paid);
    expect.soft(others, `The club paid seat ${paid}, and these name another winner`).toEqual([]);
    expect(seats.map(({ points }) => points)).toEqual(seats.map((_, seat) => (seat === paid ? seats.length : 0)));
    expect(seats.map(({ gone }) => gone)).toEqual(end.players.map(({ resigned, excused }) => resigned || excused));
    expect(seats.filter(({ won, gone }) => won && gone)).toEqual([]);
  }
}

function expectMembersToAgree({ people, lostEndings }, club, present, counted, ends) {
  const here = new Set(present.map(({ id }) => id));
  const holderOfResults = (id) => {
    const merge = club.merges.find(({ formerId }) => formerId === id);
    return merge ? holderOfResults(merge.presentId) : id;
  };
  // Nobody has two seats in one game, and a confirmed merge does not outlast the games.
  for (const { seats } of counted) expect(new Set(seats.map(({ id }) => holderOfResults(id))).size).toBe(seats.length);
  expect(club.mergeRequests.filter(({ status }) => status === "confirmed")).toEqual([]);
  const { members, former, season, night, league, merges } = viewOfClub(
    sharedView(club, { here, tables: [], delays: {} }),
    0,
  );
  for (const { id, club: own } of present) {
    expect(own.state).toMatchObject({ connection: "connected", members, former, season, night, league, merges });
    const rated = counted
      .filter((game) => game.rated && !game.voided)
      .flatMap(({ seats }) => seats.filter((seat) => holderOfResults(seat.id) === id));
    expect(members.find((each) => each.id === id).games).toBe(rated.length);
    const changes = rated.reduce((sum, { change }) => sum + change.mu, 0);
    expect(Math.abs(members.find((each) => each.id === id).rating - 1500 - changes)).toBeLessThan(0.501);
    const points = rated.reduce((sum, seat) => sum + seat.points, 0);
    expect(season.standings.find((each) => each.id === id)?.points ?? 0).toBe(points);
  }
  for (const { id, club: own, ended } of people) {
    if (!here.has(id)) expect(own?.state.connection ?? "closed").toBe("closed");
    expect([...ended.keys()].filter((code) => !ends.has(code) && !lostEndings.has(code))).toEqual([]);
  }
}

test.each(seeds(sized(1, 3)))("seed %i counts every game of a club once, for one winner", LONG, async (seed) => {
  const world = await createWorld(seed, new ClubReferee());
  await foundClub(world);
  world.referee.watch(world);
  // A merge takes minutes to get past the games, so one device is always lost early.
  await wait(20_000);
  void CLUB_MISHAPS["lost device"][1](world);
  await storm(world, CLUB_MISHAPS, 5 * MINUTE, totals);

  const store = new ClubStore(world.db, { guard: (query) => query });
  try {
    await expectRoundsToEnd(world, store);
  } finally {
    expect.soft([...new Set(world.referee.faults)]).toEqual([]);
  }
  const entries = await store.read(CLUB_ID, 0);
  const club = entries.reduce(applyClubEntry, EMPTY_CLUB);
  expect(await store.load(CLUB_ID)).toEqual(club);

  const ends = await gamesInLogs(world);
  const counted = countedGames(entries);
  const deleted = entries.flatMap(({ event }) => event.unfinished ?? []);
  // A game can end just before its round is voided, and be deleted before it is counted.
  for (const code of deleted) world.lostEndings.add(code);
  const members = world.people.filter(({ id }) => memberOf(club, id));
  await expectCountedOnce(store, entries, counted, ends, deleted);
  await expectOneWinner(world, members, counted, ends);
  expectMembersToAgree(world, club, members, counted, ends);
  totals.add("night", club.night?.number ?? 0);
  totals.add("league", club.league?.number ?? 0);
  for (const kind of ["merge", "undo-merge", "void-round"]) {
    totals.add(kind, entries.filter(({ event }) => event.kind === kind).length);
  }
  totals.add("game", counted.length);
  totals.add("gone at the end", counted.flatMap(({ seats }) => seats.filter(({ gone }) => gone)).length);

  // With the rounds over and everyone gone, no node has anything left to do.
  world.over = true;
  await wait(MINUTE);
  expect(await store.due(Number.MAX_SAFE_INTEGER)).toEqual([]);
  expect(await world.db.selectFrom("game_tables").select("id").where("due_at", "is not", null).execute()).toEqual([]);
});
