// A server's daily backups, on a calendar that the test turns.
import { existsSync, readdirSync } from "node:fs";
import { pino } from "pino";
import { onTestFinished, vi } from "vitest";
import { DailyBackups, openDatabase } from "../../src/server/store/index.ts";

export function setDate(date) {
  vi.setSystemTime(new Date(`${date}T19:00Z`));
  onTestFinished(() => void vi.useRealTimers());
}

export const filesIn = (folder) => (existsSync(folder) ? readdirSync(folder).sort() : []);
export const datesIn = (folder) => filesIn(folder).map((name) => name.slice(0, 10));

/** The backups of one node, which has the database until `stop`. */
export async function backupsOf(database, folder) {
  const logs = [];
  const logger = pino({}, { write: (line) => logs.push(JSON.parse(line)) });
  const { db } = await openDatabase(database, logger);
  const backups = new DailyBackups(db, database, folder, logger);
  let stopped = null;
  const stop = () => (stopped ??= backups.close().then(() => db.destroy()));
  onTestFinished(stop);
  return { db, logs, stop, attend: () => backups.attend() };
}

/** Starts and stops a server on each of the dates, and gives what was logged. */
export async function runOn(database, folder, ...dates) {
  const logged = [];
  for (const date of dates) {
    setDate(date);
    const { attend, stop, logs } = await backupsOf(database, folder);
    await attend();
    await stop();
    logged.push(...logs);
  }
  return logged;
}
