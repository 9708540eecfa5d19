// Each address is also given to psql, so that libpq itself says what is right.
import { execFile } from "node:child_process";
import { appendFileSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { sql } from "kysely";
import { pino } from "pino";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { openDatabase } from "../../src/server/store/open.ts";
import { cleanEnv } from "../server/process.ts";
import { tempFolder } from "../temp-folder.ts";
import { startPostgres } from "./postgres.ts";

const SELF_SIGNED = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost".split(" ");
const RULES = ["local all all", "hostssl tls_only all all", "hostnossl plain_only all all", "host postgres all all"];
const ENCRYPTED = "select ssl from pg_stat_ssl where pid = pg_backend_pid()";

const withTls = await startPostgres((data, run) => {
  for (const name of ["server", "other"]) {
    run("openssl", [...SELF_SIGNED, "-keyout", join(data, `${name}.key`), "-out", join(data, `${name}.crt`)]);
  }
  appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
  writeFileSync(join(data, "pg_hba.conf"), RULES.map((rule) => `${rule} trust\n`).join(""));
});
const without = await startPostgres();
afterAll(() => Promise.all([withTls.close(), without.close()]));
afterEach(() => vi.unstubAllEnvs());

const either = withTls.urlOf("postgres");
const byName = either.replace("127.0.0.1", "localhost");
const [root, wrongRoot] = ["server.crt", "other.crt"].map((name) => join(withTls.folder, "data", name));
for (const name of ["tls_only", "plain_only"]) await withTls.query(either, `create database ${name}`);
const homeWith = (certificate) => {
  const home = tempFolder();
  mkdirSync(join(home, ".postgresql"));
  if (certificate) copyFileSync(certificate, join(home, ".postgresql/root.crt"));
  return home;
};

async function ours(address, env = {}) {
  for (const [name, value] of Object.entries({ HOME: homeWith(null), PGSSLMODE: "", ...env })) vi.stubEnv(name, value);
  const { db } = await openDatabase(address, pino({ level: "silent" }));
  const { rows } = await sql.raw(ENCRYPTED).execute(db);
  await db.destroy();
  return rows[0].ssl ? "tls" : "plain";
}

async function libpq(address, env = {}) {
  const options = { env: cleanEnv({ HOME: homeWith(null), ...env }) };
  const { stdout } = await promisify(execFile)(withTls.psql, ["-XAtc", ENCRYPTED, address], options);
  return stdout.trim() === "t" ? "tls" : "plain";
}

const outcomes = (address, env) => Promise.all([ours, libpq].map((open) => open(address, env).catch(() => "refused")));

test.each([
  // The server takes: either, TLS only, plain only, and has no TLS at all.
  ["", "tls tls plain plain"],
  ["sslmode=disable", "plain refused plain plain"],
  ["sslmode=allow", "plain tls plain plain"],
  ["sslmode=prefer", "tls tls plain plain"],
  ["sslmode=require", "tls tls refused refused"],
  ["sslmode=verify-ca", "refused refused refused refused"],
  ["sslmode=verify-full", "refused refused refused refused"],
  ["sslmode=requier", "refused refused refused refused"],
])("?%s, with a self-signed certificate: %s", async (query, expected) => {
  const servers = [either, withTls.urlOf("tls_only"), withTls.urlOf("plain_only"), without.urlOf("postgres")];
  for (const [index, outcome] of expected.split(" ").entries()) {
    expect(await outcomes(`${servers[index]}?${query}`)).toEqual([outcome, outcome]);
  }
});

test.each([
  ["require checks a root that is given", `${either}?sslmode=require&sslrootcert=${wrongRoot}`, {}, "refused"],
  ["and the one in the usual place", `${either}?sslmode=require`, { HOME: homeWith(wrongRoot) }, "refused"],
  ["verify-ca checks no name", `${either}?sslmode=verify-ca&sslrootcert=${root}`, {}, "tls"],
  ["but checks the root", `${either}?sslmode=verify-ca&sslrootcert=${wrongRoot}`, {}, "refused"],
  ["verify-full refuses another name", `${either}?sslmode=verify-full&sslrootcert=${root}`, {}, "refused"],
  ["and takes its own", `${byName}?sslmode=verify-full`, { HOME: homeWith(root) }, "tls"],
  ["variables count", byName, { PGSSLMODE: "verify-full", PGSSLROOTCERT: root }, "tls"],
  ["but the address comes first", `${either}?sslmode=disable`, { PGSSLMODE: "require" }, "plain"],
  ["a Unix socket has no TLS", `${either}?sslmode=require&host=${withTls.folder}`, {}, "plain"],
])("%s", async (_, address, env, outcome) => {
  expect(await outcomes(address, env)).toEqual([outcome, outcome]);
});

test.each(["ssl=true", "sslrootcert=system", "sslmode=require&sslrootcert=system"])(
  "?%s checks the certificate against public authorities",
  async (query) => {
    await expect(ours(`${byName}?${query}`)).rejects.toThrow(/self.signed certificate/);
  },
);

test("a refusal gives the server's reason, not the want of TLS", async () => {
  await expect(ours(without.urlOf("nowhere"))).rejects.toThrow('nowhere: database "nowhere" does not exist.');
});
