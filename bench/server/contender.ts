// A server in a process of its own, and four-seat tables at it.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnListening } from "../../test/server/process.ts";
import { median } from "../measure.ts";

export const SEATS = 4;

export interface BenchTable {
  readonly over: boolean;
  /** Makes a random legal move, and resolves when all four seats have been told of it. */
  move(): Promise<void>;
  close(): void;
}

export interface Contender extends Gauged {
  name: string;
  deal(): Promise<BenchTable>;
}

export interface Gauged {
  url: string;
  /** Processor time so far, user and system, over all threads; and the most memory it has held. */
  usage(): Promise<{ microseconds: number; megabytes: number }>;
  /** Megabytes in use after a full collection. */
  memory(): Promise<{ heap: number; resident: number }>;
  stop(): Promise<unknown>;
}

export async function spawnGauged(args: string[]): Promise<Gauged> {
  const gauge = new URL("gauge.js", import.meta.url).href;
  const command = [process.execPath, "--expose-gc", "--import", gauge, ...args];
  const { url, child, stop } = await spawnListening(command, { NODE_ENV: "production" });
  return {
    url,
    stop,
    async usage() {
      child.send("usage");
      const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(child, "message");
      return { microseconds: userCPUTime + systemCPUTime, megabytes: (maxRSS * 1024) / 1e6 };
    },
    async memory() {
      child.send("memory");
      const [{ heapUsed, rss }] = await once(child, "message");
      return { heap: heapUsed / 1e6, resident: rss / 1e6 };
    },
  };
}

export async function inTempFolder(job: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "detonator-bench-"));
  try {
    await job(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(Math.random() * items.length)];

export async function dealMany(contender: Contender, count: number): Promise<BenchTable[]> {
  const tables: BenchTable[] = [];
  while (tables.length < count) {
    tables.push(...(await Promise.all(Array.from({ length: Math.min(25, count - tables.length) }, contender.deal))));
  }
  return tables;
}

/** The server's microseconds a move over whole games at full speed, `atOnce` at a time. Sitting down is not counted. */
async function costOfMove(contender: Contender, games: number, atOnce: number): Promise<number> {
  let moves = 0;
  let spent = 0;
  for (let played = 0; played < games; played += atOnce) {
    const tables = await dealMany(contender, atOnce);
    const before = await contender.usage();
    await Promise.all(
      tables.map(async (table) => {
        for (; !table.over; moves++) await table.move();
      }),
    );
    spent += (await contender.usage()).microseconds - before.microseconds;
    for (const table of tables) table.close();
  }
  return spent / moves;
}

export const ROUNDS = 3;

/** Each contender's median cost. They take turns, after a round of warming up. */
export async function costsOfMove(contenders: Contender[], games: number, atOnce: number): Promise<number[]> {
  const samples = contenders.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, contender] of contenders.entries())
      samples[index].push(await costOfMove(contender, games, atOnce));
  }
  return samples.map((costs) => median(costs.slice(1)));
}
