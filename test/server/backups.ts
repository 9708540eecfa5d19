// The backup commands, as a host runs them.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { scratch } from "../cli/command.ts";
import { tempDatabase, tempFolder } from "./harness.ts";

export const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

export function copyOf(name) {
  const path = tempDatabase();
  copyFileSync(fixture(name), path);
  return path;
}

export const run = (command, file, database) => scratch().run([command, file, "--database", database]);

export async function backupOf(database) {
  const file = join(tempFolder(), "games.backup");
  expect(await run("backup", file, database)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Backed up/) });
  return file;
}

export async function restored(file, database = tempDatabase()) {
  expect(await run("restore", file, database)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Restored/) });
  return database;
}

/** Every row of a backup, in an order and a spelling that no engine affects. */
export function rowsOf(file) {
  const [{ tables }, ...rows] = String(gunzipSync(readFileSync(file)))
    .trim()
    .split("\n")
    .map(JSON.parse);
  return tables.map(({ name, columns, rows: count }) => [
    name,
    columns,
    rows.splice(0, count).map(JSON.stringify).sort(),
  ]);
}
