// A PostgreSQL of the tests' own, in a temporary folder and on a free port of loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { cleanEnv, freePort } from "../server/process.ts";

const DEBIAN = "/usr/lib/postgresql";

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => other - one) : [];
  const folders = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [...versions.map((version) => join(DEBIAN, version, "bin")), ...process.env.PATH.split(delimiter)];
  const found = folders.find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));
  if (found) return found;
  throw new Error(
    "These tests need PostgreSQL's server. Install it (on Debian or Ubuntu: apt-get install postgresql), " +
      "or set POSTGRES_BIN to the folder that holds initdb.",
  );
}

/** `prepare` may change the files of the data folder before the first start. */
export async function startPostgres(prepare = () => {}) {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), "detonator-postgres-"));
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  const user = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : null;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: cleanEnv({ LC_ALL: "C" }) };
  execFileSync(
    join(programs, "initdb"),
    ["-D", "data", "-U", "tests", "-A", "trust", "-E", "UTF8", "--no-sync"],
    options,
  );

  prepare(join(folder, "data"), (program, args) => execFileSync(program, args, { ...options, stdio: "pipe" }));

  const port = await freePort();
  const urlOf = (name) => `postgres://tests@127.0.0.1:${port}/${name}`;
  let child = null;
  let databases = 0;

  const postgres = {
    folder,
    urlOf,
    psql: join(programs, "psql"),
    async start() {
      child = spawn(join(programs, "postgres"), ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", folder], options);
      let log = "";
      await new Promise((resolve, reject) => {
        child.stderr.on("data", (text) => {
          log += text;
          if (log.includes("ready to accept connections")) resolve();
        });
        child.once("exit", () => reject(new Error(`PostgreSQL did not start: ${log}`)));
      });
    },
    /** SIGINT is an orderly stop. SIGQUIT is as good as a crash: the next start recovers from the log. */
    async stop(signal) {
      if (child.kill(signal)) await once(child, "exit");
    },
    async query(url, text) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    async newDatabase() {
      const name = `games${++databases}`;
      await postgres.query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
    async close() {
      await postgres.stop("SIGQUIT");
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}
