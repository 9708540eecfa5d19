// One node, put together.
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import { type BotServices, type Tempo, USUAL_TEMPO } from "../table/bot-turn.ts";
import { BotPool } from "./bots/pool.ts";
import {
  createHttpServer,
  createSocketServer,
  exchangeNotices,
  Limits,
  lanUrls,
  listen,
  localUrl,
} from "./http/index.ts";
import { Rooms, type RoomsServices } from "./room/index.ts";
import { expireTables, openDatabase, Store } from "./store/index.ts";
import { Upkeep } from "./upkeep.ts";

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

const TIDY_EVERY = 4000;
const SWEEP_EVERY = 3_600_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { logger, publicUrl, trustProxy: proxies = 0, tempo = USUAL_TEMPO } = options;
  const { db, adapter } = await openDatabase(options.database, logger);
  const store = new Store(db, logger);
  const bots = new BotPool();
  const limits = options.rateLimit === false ? null : new Limits();
  const http = createHttpServer(() => store.health.problem(), { proxies, publicUrl });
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
  const io = createSocketServer(http, {
    rooms,
    store,
    logger,
    limits,
    proxies,
    publicUrl,
    lanUrl: () => lan[0] ?? null,
  });
  if (adapter) {
    io.adapter(adapter());
    tell = exchangeNotices(io, (node, code, notice) => rooms.hear(node, code, notice));
  }

  const upkeep = new Upkeep(rooms, logger, adapter ? "cluster" : "alone");
  upkeep.repeat(TIDY_EVERY, () => {
    limits?.forgetRested();
    lan = lanUrls(listening);
  });
  const expire = async (): Promise<void> => {
    const tables = await expireTables(db, Date.now(), options.expireDays);
    if (tables > 0) logger.info({ tables }, "tables expired");
  };
  upkeep.repeat(SWEEP_EVERY, expire, 1000);

  return {
    url: localUrl(listening),
    lanUrls: lan,
    async close() {
      upkeep.stop();
      const closed = io.close();
      http.closeAllConnections();
      await closed;
      rooms.close();
      await bots.close();
      await store.close();
    },
  };
}
