// Online play under every mishap at once. `RUNS=1000` runs many seeds, and `SEED=7 RUNS=1` one.

import { afterAll, expect, test, vi } from "vitest";
import { askFinishedGames } from "../../src/client/claims.ts";
import { Connection } from "../../src/client/connection.ts";
import { PACES, PATIENCE } from "../../src/protocol/settings.ts";
import { hashText, secureSeed } from "../../src/rules/random.ts";
import { viewFor } from "../../src/rules/view.ts";
import { parseEntry } from "../../src/server/log/entries.ts";
import { gameEnded } from "../../src/server/log/game-end.ts";
import { applyEntry, EMPTY_ROOM, matchInPlay, playingSeatOf } from "../../src/server/log/state.ts";
import { decide } from "../../src/server/room/commands.ts";
import { openEvent } from "../../src/server/room/lobby.ts";
import { matchFromRecord, resultOf } from "../../src/table/match.ts";
import { BOT_NAMES } from "../../src/table/names.ts";
import { LONG, sized } from "../sizes.ts";
import { MISHAPS } from "./mishaps.ts";
import { Person } from "./person.ts";
import { createWorld, MINUTE, seeds, storm, Totals } from "./world.ts";

const wait = vi.advanceTimersByTimeAsync;
const totals = new Totals();
afterAll(() => totals.print());

/** To the server, a laptop's sleep is the date leaping ahead while its steady clock stands still. */
const TABLE_MISHAPS = { ...MISHAPS, sleep: [1, () => vi.setSystemTime(Date.now() + 2 * 86_400_000)] };
/** A node notices that its database is down at its next poll. */
const NOTICED_WITHIN = 1500;

/** Notes a fault if the clock moves for someone before they have had their whole turn with the service running. */
function timeTurns({ cluster, referee }) {
  let running = 0;
  setInterval(() => (running += cluster.nodes.length > 0 && !cluster.databaseDown ? 250 : 0), 250);
  const turnsBegan = new Map();
  const stored = referee.stored.bind(referee);
  referee.stored = (append) => {
    stored(append);
    const { tableId, before, entry, after } = append;
    if (entry.event.by === "clock") {
      totals.add("move by the clock");
      const had = running - turnsBegan.get(`${tableId}/${before.turnBeganAt}`);
      const limit = before.settings.clockSeconds * 1000;
      if (had < limit - NOTICED_WITHIN) referee.faults.push(`A turn of ${limit} ms was taken after ${had} ms.`);
    }
    if (after.turnBeganAt !== before.turnBeganAt) turnsBegan.set(`${tableId}/${after.turnBeganAt}`, running);
  };
}

async function worldWithTables(seed) {
  const world = await createWorld(seed);
  timeTurns(world);
  const entriesOf = ({ id, first }) => [first, ...(world.referee.kept.get(id) ?? [])];
  const logOf = (place) => entriesOf(place).reduce(applyEntry, EMPTY_ROOM);
  Object.assign(world, { entriesOf, logOf, places: [], resting: false });
  for (let tables = world.lot.between(1, 2); tables > 0; tables--) await openTable(world);
  return world;
}

async function openTable(world) {
  const { lot, cluster } = world;
  const token = secureSeed();
  const rules = { jokers: lot.chance(0.2), matching: lot.chance(0.2), jumpIn: lot.chance(0.3) };
  const settings = { seats: lot.between(2, 4), rules, pace: lot.pick(PACES), clockSeconds: lot.between(5, 30) };
  const first = { event: openEvent(hashText(token), "Host", settings), at: Date.now() };
  cluster.calm = true;
  const { id, code } = await cluster.nodes[0].rooms.open(first.event);
  cluster.calm = false;
  const place = { id, code, first };
  world.places.push(place);
  world.people.push(Object.assign(new Person("Host", world, place), { token, tokens: [token] }));
  for (let guests = lot.between(0, 4); guests > 0; guests--) world.people.push(new Person("Guest", world, place));
}

/** Nobody moves for a while, so that every device can show the server the secrets that it has seen. */
async function expectSeenDealsWithdrawn(world) {
  world.resting = true;
  await wait(5 * MINUTE);
  for (const { place, secretsSeen } of world.people) {
    for (const secret of secretsSeen) expect(decide(world.logOf(place), { type: "seen", secret })).toBeNull();
  }
  world.resting = false;
}

/** Someone goes, and the others are promised a stand-in. They take up the offer, so it must have come in time. */
async function expectStandInsToCome({ places, people, logOf }) {
  for (const place of places) {
    const seated = people.filter((each) => each.place === place && each.table?.state.seat != null);
    if (seated.length < 2 || !matchInPlay(logOf(place)) || logOf(place).settings.pace === "slow") continue;
    const [leaver, { table }] = seated;
    const { seat } = leaver.table.state;
    leaver.away = true;
    leaver.hangUp();
    await wait(PATIENCE + MINUTE);
    expect(table.state.seats[seat].standIn || table.state.game.result !== null).toBe(true);
    totals.add("stand-in awaited");
    leaver.away = false;
  }
}

async function expectGamesToEnd({ places, logOf }) {
  const playing = () => places.filter((place) => matchInPlay(logOf(place)));
  for (let minutes = 0; minutes < 60 && playing().length > 0; minutes++) await wait(MINUTE);
  expect(playing()).toEqual([]);
  await wait(MINUTE);
}

function expectClientsToAgree({ people, logOf }) {
  for (const { table, place } of people) {
    const log = logOf(place);
    const seat = playingSeatOf(log, table.token ? hashText(table.token) : null);
    expect(table.state).toMatchObject({ connection: "connected", seat });
    expect(table.state.seats.map((each) => each?.name)).toEqual(log.seats.map((each) => each?.name));
    expect(table.view).toEqual(log.match && viewFor(log.match.game, seat));
    expect(table.state.game?.result).toEqual(log.match ? resultOf(log.match) : undefined);
  }
}

async function expectAllKept(world, place) {
  const { db, cluster, people } = world;
  const rows = await db
    .selectFrom("game_entries")
    .selectAll()
    .where("table_id", "=", place.id)
    .orderBy("number")
    .execute();
  const entries = world.entriesOf(place);
  expect(rows.map(parseEntry)).toEqual(entries);
  for (const { event } of entries)
    if (["move", "withdraw", "stand-in", "release"].includes(event.kind)) totals.add(event.kind);

  const ends = [];
  entries.reduce((before, entry) => {
    const after = applyEntry(before, entry);
    ends.push(...[gameEnded(before, after)].filter(Boolean));
    return after;
  }, EMPTY_ROOM);
  totals.add("finished game", ends.length);
  const games = await db
    .selectFrom("games")
    .select("winner")
    .where("table_id", "=", place.id)
    .orderBy("entry")
    .execute();
  expect(games).toEqual(ends.map(({ record }) => resultOf(matchFromRecord(record))));
  for (const { winner, players } of ends) {
    expect(players[winner]?.resigned).not.toBe(true);
    for (const { bot, name } of players) expect(BOT_NAMES.includes(name)).toBe(bot !== null);
  }

  const tokens = people.filter((person) => person.place === place).flatMap((person) => person.tokens);
  const connection = new Connection(cluster.dial);
  const claims = tokens.map((token) => ({ code: place.code, token }));
  const fetching = connection.open().then(() => askFinishedGames((request) => connection.ask(request), claims));
  await wait(10_000);
  connection.close();
  const dealtTo = (token) => ends.filter(({ players }) => players.some(({ holder }) => holder === hashText(token)));
  expect((await fetching).map(({ record }) => record)).toEqual(tokens.flatMap(dealtTo).map(({ record }) => record));
}

test.each(seeds(sized(0, 10), [517]))("seed %i keeps every promise", LONG, async (seed) => {
  const world = await worldWithTables(seed);
  await storm(world, TABLE_MISHAPS, 8 * MINUTE, totals);
  await expectSeenDealsWithdrawn(world);
  await expectStandInsToCome(world);
  await expectGamesToEnd(world);
  expectClientsToAgree(world);
  for (const place of world.places) await expectAllKept(world, place);
  expect([...new Set(world.referee.faults)]).toEqual([]);

  // With the games over and everyone gone, no node has anything left to do.
  world.over = true;
  await wait(2 * MINUTE);
  expect(await world.db.selectFrom("game_tables").select("id").where("due_at", "is not", null).execute()).toEqual([]);
});
