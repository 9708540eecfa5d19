// What can happen to a club, beside what can happen to any table.
import { sql } from "kysely";
import { vi } from "vitest";
import { Admin } from "../../src/server/admin.ts";
import { tablesIn } from "../../src/server/store/backup/tables.ts";
import { sleep } from "./lot.ts";
import { Member } from "./member.ts";
import { MISHAPS } from "./mishaps.ts";

const DAY = 86_400_000;
const ROWS_PER_INSERT = 500;

/** Copies the whole database, and returns a function that puts the copy back. */
async function copyDatabase(world) {
  const copy = new Map();
  const rewindReferee = await world.db.transaction().execute(async (db) => {
    for (const { name } of await tablesIn(db)) copy.set(name, await db.selectFrom(name).selectAll().execute());
    return world.referee.remember();
  });
  return () =>
    world.db.transaction().execute(async (db) => {
      const ended = db.selectFrom("games").innerJoin("game_tables", "game_tables.id", "table_id");
      for (const { table_id, long_code } of await ended.select(["table_id", "long_code"]).execute()) {
        if (!copy.get("games").some((game) => game.table_id === table_id)) world.lostEndings.add(long_code);
      }
      await sql`pragma defer_foreign_keys = on`.execute(db);
      for (const name of [...copy.keys()].reverse()) await db.deleteFrom(name).execute();
      for (const [name, rows] of copy) {
        while (rows.length > 0) await db.insertInto(name).values(rows.splice(0, ROWS_PER_INSERT)).execute();
      }
      rewindReferee();
    });
}

/** Lets up to `most` milliseconds pass, then hands `lose` the way back. Two at once would jump between histories. */
async function goBack(world, most, lose) {
  if (world.goingBack) return;
  world.goingBack = true;
  const putBack = await copyDatabase(world);
  await sleep(world.lot.between(1, most));
  await lose(putBack);
  world.goingBack = false;
}

async function stopServer({ cluster, lot }, meanwhile) {
  const nodes = [...cluster.nodes];
  for (const node of nodes) cluster.kill(node);
  await meanwhile();
  await sleep(lot.between(10, 20_000));
  for (const _ of nodes) cluster.startNode();
}

/** Only the date moves, so days cost the simulation nothing. */
const skipTime = ({ lot }) => vi.setSystemTime(Date.now() + lot.pick([60_000, 2 * DAY, 15 * DAY]));

/** The founder and the next member always stay, so that there is a club to play in. */
const departure = (depart) => (world) => {
  const member = world.lot.pick(world.people.slice(2));
  return member && depart(member, world);
};

/** A member's request may be refused or cut off like any other. */
const ignoreRefusal = (request) => request?.catch(() => {});

export const CLUB_MISHAPS = {
  ...MISHAPS,
  leave: [2, ({ lot, people }) => ignoreRefusal(lot.pick([...lot.pick(people).tables.values()])?.leave())],
  /** The database fails over to a replica that was a moment behind, and the nodes run on. */
  "lost commit": [3, (world) => goBack(world, 3000, (putBack) => putBack())],
  "restored backup": [1, (world) => goBack(world, 60_000, (putBack) => stopServer(world, putBack))],
  downtime: [2, (world) => stopServer(world, () => skipTime(world))],
  /** The steady clock stands still while a computer sleeps, and its connections die. */
  "sleeping computer": [
    2,
    (world) => {
      for (const link of world.cluster.links) link.cut();
      skipTime(world);
    },
  ],
  "member leaves": [
    1,
    departure(async (member, { lot }) => {
      await ignoreRefusal(member.club?.leave());
      member.away = true;
      await sleep(lot.between(500, 120_000));
      member.away = false;
    }),
  ],
  /** They come back as a new player of the same name, and may find the old device later. */
  "lost device": [
    5,
    async (world) => {
      const { lot, people, spares } = world;
      const old = lot.pick(people.slice(1).filter(({ lost }) => !lost));
      const spare = spares.findIndex(({ name }) => name === old?.name);
      if (spare === -1) return;
      old.lost = true;
      old.hangUp();
      people.push(new Member(spares.splice(spare, 1)[0], world));
      if (lot.chance(0.5)) return;
      await sleep(lot.between(500, 120_000));
      old.lost = false;
    },
  ],
  "merge undone": [
    2,
    ({ lot, people: [{ club }] }) => {
      const merge = lot.pick(club?.state.merges ?? []);
      return merge && ignoreRefusal(club.undoMerge(merge.formerId));
    },
  ],
  "round voided": [
    3,
    ({ lot, people: [{ club }] }) => ignoreRefusal(club?.voidRound(lot.between(1, club.state.night?.round ?? 1))),
  ],
  "member removed": [1, departure(({ id }, { people }) => ignoreRefusal(people[0].club?.removeMember(id)))],
  "member banned": [1, departure(({ id }, { db }) => new Admin(db).store.setBanned(id, Date.now()))],
  "member erased": [1, departure(({ id }, { db }) => new Admin(db).erase(id))],
};
