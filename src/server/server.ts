// One node, put together.
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { type BotServices, type Tempo, USUAL_TEMPO } from "../table/bot-turn.ts";
import { REPORT_EVERY } from "../table/online/attendance.ts";
import { OnlineError } from "../table/online/errors.ts";
import { lanUrls, localUrl } from "./addresses.ts";
import { BotPool } from "./bot-pool.ts";
import { createHttpServer, listen } from "./http.ts";
import { Limits } from "./limits.ts";
import { exchangeNotices } from "./notices.ts";
import { Rooms, type RoomsServices } from "./rooms.ts";
import { createSocketServer } from "./sockets.ts";
import { expireTables } from "./store/expiry.ts";
import { causeOf, openDatabase } from "./store/open.ts";
import { Store } from "./store/store.ts";

export interface ServerOptions {
  port: number;
  host: string;
  /** A SQLite file's path, or a postgres:// address. */
  database: string;
  logger: Logger;
  rateLimit?: boolean;
  trustProxy?: number;
  publicUrl?: string;
  expireDays?: number;
  tempo?: Tempo;
  think?: BotServices["think"];
}

export interface RunningServer {
  url: string;
  /** Empty when it listens on loopback only. */
  lanUrls: string[];
  close(): Promise<void>;
}

/** How often rooms are compared with the database. In a cluster it bounds the pause after a lost notice. */
const TEND_EVERY = { cluster: 1000, alone: 10_000 };
const SWEEP_EVERY = 3_600_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { logger, publicUrl, trustProxy: proxies = 0, tempo = USUAL_TEMPO } = options;
  const { db, adapter } = await openDatabase(options.database, logger);
  const store = new Store(db, logger);
  const bots = new BotPool();
  const limits = options.rateLimit === false ? null : new Limits();
  const http = createHttpServer(() => store.problem());
  try {
    await listen(http, options.port, options.host);
  } catch (error) {
    await store.close();
    throw error;
  }
  const listening = http.address() as AddressInfo;

  let tell: RoomsServices["tell"] | undefined;
  const think = options.think ?? ((bot, view) => bots.think(bot, view));
  const rooms = new Rooms({ store, logger, think, tempo, tell: (code, notice) => tell?.(code, notice) });
  // Looked up afresh from time to time, because a laptop moves between networks.
  let lan = lanUrls(listening);
  const io = createSocketServer({ rooms, logger, limits, proxies, publicUrl, lanUrl: () => lan[0] ?? null });
  if (adapter) {
    io.adapter(adapter());
    tell = exchangeNotices(io, (node, code, notice) => rooms.hear(node, code, notice));
  }
  io.attach(http);

  let closing = false;
  /** Runs a job again and again, never two at once. */
  function repeat(first: number, every: number, job: () => unknown): void {
    setTimeout(async () => {
      if (closing) return;
      try {
        await job();
      } catch (error) {
        if (!closing && !(error instanceof OnlineError)) logger.error({ cause: causeOf(error) }, "upkeep failed");
      }
      repeat(every, every, job);
    }, first).unref();
  }
  const tendEvery = adapter ? TEND_EVERY.cluster : TEND_EVERY.alone;
  repeat(tendEvery, tendEvery, () => rooms.tend(Date.now()));
  repeat(REPORT_EVERY, REPORT_EVERY, () => {
    if (adapter) rooms.report();
    limits?.forgetRested();
    lan = lanUrls(listening);
  });
  repeat(1000, SWEEP_EVERY, async () => {
    const tables = await expireTables(db, Date.now(), options.expireDays);
    if (tables > 0) logger.info({ tables }, "tables expired");
  });

  return {
    url: localUrl(listening),
    lanUrls: lan,
    async close() {
      closing = true;
      const closed = io.close();
      http.closeAllConnections();
      await Promise.all([closed, bots.close()]);
      await store.close();
    },
  };
}
