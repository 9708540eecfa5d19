// What can happen to a world, each with its weight in the draw.

import { vi } from "vitest";
import { dueAt } from "../../src/server/log/due.ts";
import { sleep } from "./lot.ts";

async function forAWhile({ lot }, most, thing, flag) {
  thing[flag] = true;
  await sleep(lot.between(500, most));
  thing[flag] = false;
}

/** Takes a table back to an earlier entry, as a failover or a restore does. */
async function loseEntries(world, place, count) {
  const kept = (world.referee.kept.get(place.id) ?? []).slice(0, -count);
  await world.db.transaction().execute(async (db) => {
    await db.deleteFrom("game_entries").where("table_id", "=", place.id).where("number", ">", kept.length).execute();
    world.referee.kept.set(place.id, kept);
    await db
      .updateTable("game_tables")
      .set({ due_at: dueAt(world.logOf(place)) })
      .where("id", "=", place.id)
      .execute();
  });
}

async function restart({ cluster, lot }, nodes) {
  for (const node of nodes) cluster.kill(node);
  await sleep(lot.between(10, 40_000));
  for (const _ of nodes) cluster.startNode();
}

const anyLink = ({ cluster, lot }) => lot.pick([...cluster.links]);
const anyone = ({ people, lot }) => lot.pick(people);

export const MISHAPS = {
  "dropped connection": [6, (world) => anyLink(world)?.cut()],
  "dead connection": [3, (world) => Object.assign(anyLink(world) ?? {}, { silent: true })],
  reload: [4, (world) => anyone(world).hangUp()],
  absence: [
    3,
    (world) => {
      const person = anyone(world);
      person.hangUp();
      return forAWhile(world, 200_000, person, "away");
    },
  ],
  doze: [1, (world) => forAWhile(world, 200_000, anyone(world), "dozing")],
  leave: [
    1,
    (world) =>
      anyone(world)
        .table?.leave()
        .catch(() => {}),
  ],
  restart: [2, (world) => restart(world, world.cluster.nodes.slice(0, 1))],
  "database outage": [2, (world) => forAWhile(world, 40_000, world.cluster, "databaseDown")],
  "lost commit": [3, (world) => loseEntries(world, world.lot.pick(world.places), world.lot.between(1, 3))],
  "restored backup": [
    1,
    async (world) => {
      const restarting = restart(world, [...world.cluster.nodes]);
      for (const place of world.places) await loseEntries(world, place, world.lot.between(1, 120));
      await restarting;
    },
  ],
  "clock step": [
    2,
    ({ lot }) => vi.setSystemTime(Date.now() + lot.pick([-1, 1]) * lot.pick([3000, 90_000, 3_600_000])),
  ],
};
