import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { pino } from "pino";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/server/store/index.ts";
import { tempFolder } from "../temp-folder.ts";

const FOLDER = "src/server/store/migrations";

test.each(readdirSync(FOLDER))("%s runs none of the project's live code", (name) => {
  const imports = readFileSync(join(FOLDER, name), "utf8").match(/^import (?!type )[^;]*;/gm) ?? [];
  expect(imports.filter((line) => line.includes('from ".'))).toEqual([]);
});

async function schemaOf(fixture) {
  const path = join(tempFolder(), "server.db");
  if (fixture) copyFileSync(join("test/fixtures", fixture), path);
  const { db } = await openDatabase(path, pino({ enabled: false }));
  const { rows } = await sql`select name, sql from sqlite_schema order by name`.execute(db);
  const { rows: orphans } = await sql`select * from pragma_foreign_key_check`.execute(db);
  await db.destroy();
  return { orphans, objects: rows.map((row) => [row.name, row.sql?.replace(/\s/g, "")]) };
}

const FIXTURES = readdirSync("test/fixtures").filter((name) => /^server-v.*\.db$/.test(name));

test.each(FIXTURES)("%s migrates to the schema of a new database", async (fixture) => {
  expect(await schemaOf(fixture)).toEqual(await schemaOf(null));
});
