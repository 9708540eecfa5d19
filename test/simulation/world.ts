// A database, its nodes and a referee on a virtual clock, and the storm that they go through.
import { join } from "node:path";
import { Kysely } from "kysely";
import { onTestFinished, vi } from "vitest";
import { migrate } from "../../src/server/store/migrate.ts";
import { sqliteDialect } from "../../src/server/store/sqlite.ts";
import { tempFolder } from "../temp-folder.ts";
import { Cluster } from "./cluster.ts";
import { seedChance } from "./lot.ts";
import { Referee } from "./referee.ts";

export const MINUTE = 60_000;

/** `kept` are seeds that once found a fault. */
export function seeds(usualRuns, kept = []) {
  const { SEED, RUNS = usualRuns } = process.env;
  return [...Array.from({ length: Number(RUNS) }, (_, run) => Number(SEED ?? 1) + run), ...(SEED ? [] : kept)];
}

export class Totals {
  #counts = {};

  add(name, by = 1) {
    this.#counts[name] = (this.#counts[name] ?? 0) + by;
  }

  print() {
    console.log(JSON.stringify(this.#counts));
  }
}

export async function createWorld(seed, referee = new Referee()) {
  const lot = seedChance(seed);
  vi.useFakeTimers({ now: 1_800_000_000_000 });
  const db = new Kysely({ dialect: sqliteDialect(join(tempFolder(), "server.db")) });
  onTestFinished(async () => {
    vi.useRealTimers();
    lot.restore();
    await db.destroy();
  });
  await migrate(db, "sqlite");

  const cluster = new Cluster(db, lot, referee);
  for (let nodes = lot.between(1, 3); nodes > 0; nodes--) cluster.startNode();
  return { lot, db, referee, cluster, people: [], over: false };
}

export async function storm(world, mishaps, length, totals) {
  const { lot, cluster } = world;
  const draw = Object.entries(mishaps).flatMap(([name, [weight]]) => Array(weight).fill(name));
  for (const end = performance.now() + length; performance.now() < end; ) {
    await vi.advanceTimersByTimeAsync(lot.between(1, 30_000));
    const name = lot.pick(draw);
    totals.add(name);
    void mishaps[name][1](world);
  }
  cluster.calm = true;
}
