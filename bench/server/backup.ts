// Whether a backup and a restore take time in proportion to the games, and no more memory, and whether the
// daily backup holds up moves.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { COMMAND } from "../../test/server/process.ts";
import { figure, median, printTable } from "../measure.ts";
import { inTempFolder } from "./contender.ts";
import { startOurs } from "./ours.ts";
import { fill, finishedTables } from "./stored-games.ts";

const REPORT = `data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;

function costOf(command: string, file: string, database: string): string {
  const words = ["--import", REPORT, COMMAND, command, file, "--database", database];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout.trim().split("\n")[1]);
  return `${figure((userCPUTime + systemCPUTime) / 1e6)} s, ${figure(maxRSS / 1000)} MB`;
}

/** Plays one table at full speed while a server makes its daily backup, and then for as many moves again. */
async function movesBesideBackup(database: string, folder: string): Promise<string[]> {
  mkdirSync(folder);
  const server = await startOurs(database, undefined, folder);
  const [during, after]: number[][] = [[], []];
  let table = await server.deal();
  while (after.length === 0 || after.length < during.length) {
    if (table.over) {
      table.close();
      table = await server.deal();
    }
    const [[before], start] = [readdirSync(folder), performance.now()];
    await table.move();
    const took = performance.now() - start;
    if (before?.endsWith(".backup")) after.push(took);
    else if (readdirSync(folder).length > 0) during.push(took);
  }
  table.close();
  await server.stop();
  return [during, after].map((times) => `${figure(median(times))} ms, ${figure(Math.max(...times))} ms`);
}

export function run(): Promise<void> {
  return inTempFolder(async (folder) => {
    const rows = [
      ["Games", "Database", "Backup file", "`backup`", "`restore`", "A move during the daily backup", "After it"],
    ];
    for (const games of [10_000, 100_000]) {
      const [database, file, copy] = ["db", "backup", "copy"].map((kind) => join(folder, `${games}.${kind}`));
      await (await startOurs(database)).stop();
      fill(database, finishedTables(games));
      const costs = [costOf("backup", file, database), costOf("restore", file, copy)];
      rows.push([
        figure(games),
        ...[database, file].map((path) => `${figure(statSync(path).size / 1e6)} MB`),
        ...costs,
        ...(await movesBesideBackup(database, join(folder, `${games}-backups`))),
      ]);
    }
    printTable(rows);
    console.log("\nMethod: the commands on SQLite, once each: processor time over all threads, and peak memory.");
    console.log("Moves: the median and the longest, at one table that plays at full speed.");
  });
}
