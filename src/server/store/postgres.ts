import { createAdapter } from "@socket.io/postgres-adapter";
import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";

export interface Postgres {
  dialect: Dialect;
  /** Carries notices between nodes, on the dialect's own connections. */
  adapter(): ReturnType<typeof createAdapter>;
}

/** A connection that has not done its job by then, in milliseconds, is taken for dead. */
const PATIENCE = 5000;

export function connectPostgres(connectionString: string, onError: (error: Error) => void): Postgres {
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    // For the adapter's queries. It must not come before `borrow` gives up.
    query_timeout: PATIENCE * 2,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  const lent = new Set<pg.PoolClient>();
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_, client) => lent.delete(client));
  // Each connection reports its own errors, whether lent or idle. With no listener they would end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => {
    client.on("error", onError);
    // The adapter never gives back a connection that broke, so every restart of the database would cost the pool one.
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

  return {
    dialect: new PostgresDialect({ pool: { connect: borrow, end: () => pool.end() } }),
    adapter: () => createAdapter(pool, { errorHandler: onError }),
  };
}
