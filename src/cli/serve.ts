import type { AddressInfo } from "node:net";
import { createHttpServer, listen } from "../server/http.ts";

export interface ServeOptions {
  port?: number;
  host?: string;
  lan?: boolean;
  database?: string;
  rateLimit?: boolean;
  /** How many reverse proxies stand in front, whose forwarded headers are believed. */
  trustProxy?: number;
  /** The address that invitations carry. */
  publicUrl?: string;
  /** Started games are deleted after this many days without a move. */
  expireDays?: number;
  /** Bots move without a pause, for programs and tests. */
  quickBots?: boolean;
}

/** Resolves once the server is listening. */
export async function serve({ port = 7777, host, lan }: ServeOptions): Promise<void> {
  const server = createHttpServer(async () => null);
  await listen(server, port, lan ? "0.0.0.0" : (host ?? "127.0.0.1"));
  console.log(`Detonator is ready at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
}
