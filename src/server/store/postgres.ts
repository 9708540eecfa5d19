import { createAdapter } from "@socket.io/postgres-adapter";
import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

export interface Postgres {
  dialect: Dialect;
  /** Carries notices between nodes, on the dialect's own connections. */
  adapter(): ReturnType<typeof createAdapter>;
}

export function connectPostgres(connectionString: string, onError: (error: Error) => void): Postgres {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 3000, query_timeout: 5000, keepAlive: true });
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
  return { dialect: new PostgresDialect({ pool }), adapter: () => createAdapter(pool, { errorHandler: onError }) };
}
