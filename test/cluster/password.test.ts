// Passwords with special characters, against a PostgreSQL that really asks for one.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { host } from "../server/harness.ts";
import { COMMAND, spawnListening } from "../server/process.ts";
import { startPostgres } from "./postgres.ts";

const postgres = await startPostgres((data) =>
  writeFileSync(join(data, "pg_hba.conf"), "host all tests all trust\nhost all all all scram-sha-256\n"),
);
afterAll(() => postgres.close());
await postgres.query(postgres.urlOf("postgres"), "create role ann login superuser");

/** Gives Ann the password, and starts a server with it unencoded, in an address as an env file would quote it. */
async function serveWith(password) {
  const database = await postgres.newDatabase();
  await postgres.query(database, `alter role ann password ${pg.escapeLiteral(password)}`);
  const DATABASE_URL = `"${database.replace("tests@", () => `ann:${password}@`)}"\r`;
  const env = { DATABASE_URL, PORT: "0", LOG_LEVEL: "debug" };
  const server = await spawnListening([process.execPath, COMMAND, "serve"], env);
  onTestFinished(() => server.stop());
  return server;
}

test.each(["hunter#2", "4711#hunter", "hunter/2?a=b @:100%"])("%s connects, and is not printed", async (password) => {
  const { url, output } = await serveWith(password);
  await host(url);
  expect(output.stdout).toContain("Games are kept in postgres://127.0.0.1:");
  expect(output.stdout + output.stderr).not.toContain("hunter");
});

test("a password that looks encoded is decoded, and the refusal says how to write it", async () => {
  await expect(serveWith("hunter%41")).rejects.toThrow(/^(?!.*hunter).*authentication failed.*write that as %25/s);
});
