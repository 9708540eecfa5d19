import { createAdapter } from "@socket.io/postgres-adapter";
import { type Dialect, Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { StartupError } from "../startup-error.ts";
import { causeOf } from "./health.ts";
import { migrate, type OnMigration } from "./migrate.ts";
import type { Job, Schema } from "./schema.ts";
import { addressesToTry } from "./sslmode.ts";

export interface Postgres {
  db: Kysely<Schema>;
  /** Hands `install` the adapter that carries notices between nodes, and resolves once that is listening. */
  adapter(install: (adapter: ReturnType<typeof createAdapter>) => void): Promise<void>;
}

type OnError = (error: Error) => void;

/** A connection that has not done its job by then, in milliseconds, is taken for dead. */
const PATIENCE = 5000;
const INVALID_PASSWORD = "28P01";

export async function openPostgres(address: string, onError: OnError, onMigration: OnMigration): Promise<Postgres> {
  const connectionString = await firstThatConnects(addressesToTry(address), onError);
  await patiently(createPool({ connectionString }, onError), (db) => migrate(db, "postgres", onMigration));
  // The timeout is for the adapter's queries. It must not come before `borrow` gives up.
  const pool = createPool({ connectionString, query_timeout: PATIENCE * 2 }, onError);
  return {
    db: new Kysely<Schema>({ dialect: impatientDialect(pool) }),
    // An adapter that is closed before it listens keeps its connection, and the pool could then never end.
    async adapter(install) {
      let connecting: Promise<pg.PoolClient> | undefined;
      const watchedPool = { query: pool.query.bind(pool), connect: () => (connecting = pool.connect()) };
      install(createAdapter(watchedPool as pg.Pool, { errorHandler: onError }));
      // This query waits behind the adapter's LISTEN. After a failure, the adapter tries again by itself.
      await connecting?.then((client) => client.query("select 1")).catch(onError);
    },
  };
}

export async function visitPostgres<Result>(address: string, job: Job<Result>): Promise<Result> {
  // A broken connection also fails the query that is using it.
  const onError = (): void => {};
  const connectionString = await firstThatConnects(addressesToTry(address), onError);
  return patiently(createPool({ connectionString }, onError), job);
}

function createPool(config: pg.PoolConfig, onError: OnError): pg.Pool {
  const defaults = { connectionTimeoutMillis: 3000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };
  // Each connection reports its own errors, whether lent or idle. With no listener they would end the process.
  return new pg.Pool({ ...defaults, ...config })
    .on("error", () => {})
    .on("connect", (client) => client.on("error", onError));
}

async function firstThatConnects(addresses: string[], onError: OnError): Promise<string> {
  const causes = new Set<string>();
  let wrongPassword = false;
  for (const connectionString of addresses) {
    const pool = createPool({ connectionString }, onError);
    try {
      (await pool.connect()).release();
      return connectionString;
    } catch (error) {
      causes.add(causeOf(error));
      wrongPassword ||= (error as pg.DatabaseError).code === INVALID_PASSWORD;
    } finally {
      await pool.end();
    }
  }
  // Where TLS was only a preference, its absence explains nothing.
  if (causes.size > 1) causes.delete("The server does not support SSL connections");
  const cause = [...causes].join("; ");
  throw new StartupError("no-connection", (text) => (wrongPassword ? text.wrongPassword(cause) : cause));
}

/** A migration or a backup may take minutes, as may the wait for one: no limit of ours or of the role's applies. */
async function patiently<Result>(pool: pg.Pool, job: Job<Result>): Promise<Result> {
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  try {
    return await db.connection().execute(async (session) => {
      await sql`select set_config(name, '0', false) from pg_settings where name in
        ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')`.execute(
        session,
      );
      return job(session);
    });
  } finally {
    await db.destroy();
  }
}

function impatientDialect(pool: pg.Pool): Dialect {
  const lent = new Set<pg.PoolClient>();
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_, client) => lent.delete(client));
  // The adapter never gives back a connection that broke, so every restart of the database would cost the pool one.
  pool.on("connect", (client) => {
    client.once("end", () => setTimeout(() => lent.has(client) && client.release(true), 100));
  });

  // After pg's own timeout a connection would be lent again: still stuck, or inside a transaction that never commits.
  async function borrow(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    const timer = setTimeout(() => client.end(), PATIENCE);
    return {
      query: client.query.bind(client) as PostgresPoolClient["query"],
      release() {
        clearTimeout(timer);
        if (lent.has(client)) client.release();
      },
    };
  }
  return new PostgresDialect({ pool: { connect: borrow, end: () => pool.end() } });
}
