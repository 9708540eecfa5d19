// One node, put together.
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import type { Server as SocketServer } from "socket.io";
import { type BotServices, type Tempo, USUAL_TEMPO } from "../table/bot-turn.ts";
import { BotPool } from "./bots/pool.ts";
import {
  createHttpServer,
  createSocketServer,
  exchangeNotices,
  Limits,
  type Listener,
  lanUrls,
  listen,
  localUrl,
  syncRoute,
} from "./http/index.ts";
import type { Metrics } from "./metrics.ts";
import { createNode, type NodeOptions } from "./node.ts";
import type { PushTestOptions } from "./push/index.ts";
import {
  BACKUP_CHECK_EVERY,
  DailyBackups,
  expireTables,
  LOBBY_LIFE,
  type OnMigration,
  openDatabase,
  type SyncLimits,
} from "./store/index.ts";
import { TunnelListener } from "./tunnel-listener.ts";
import { Upkeep } from "./upkeep.ts";

export interface ServerOptions {
  port: number;
  host: string;
  /** A SQLite file's path, or a postgres:// address. */
  database: string;
  /** Where to keep a backup of each day. Without it, the server makes none. */
  backupFolder?: string;
  logger: Logger;
  /** Adds the open club. */
  public?: boolean;
  rateLimit?: boolean;
  /** From one address. Tests lower it, to reach it without thousands of sockets. */
  maxConnections?: number;
  syncLimits?: SyncLimits;
  trustProxy?: number;
  publicUrl?: string;
  /** Adds a listener on loopback for a tunnel. The service counts as down until the tunnel is said to be connected. */
  tunnel?: "lasting" | "temporary";
  expireDays?: number;
  metrics?: { port: number; host: string };
  tempo?: Tempo;
  think?: BotServices["think"];
  pushTestOptions?: PushTestOptions;
  onMigration?: OnMigration;
}

export interface RunningServer {
  url: string;
  /** Empty when it listens on loopback only. */
  lanUrls: string[];
  metricsUrl?: string;
  tunnel?: TunnelListener;
  close(): Promise<void>;
}

const TIDY_EVERY = 4000;
const SWEEP_EVERY = 3_600_000;

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { logger, publicUrl, pushTestOptions, expireDays, trustProxy: proxies = 0, tempo = USUAL_TEMPO } = options;
  const { db, adapter } = await openDatabase(options.database, logger, options.onMigration);
  const bots = new BotPool();
  const think = options.think ?? ((bot, view) => bots.think(bot, view));
  let tell: NodeOptions["tell"] = null;
  const isPublic = options.public ?? false;
  const node = createNode({
    db,
    logger,
    think,
    tempo,
    isPublic,
    publicUrl,
    pushTestOptions,
    syncLimits: options.syncLimits,
    tell: adapter ? (...said) => tell?.(...said) : null,
  });
  const { store } = node;
  const limits = options.rateLimit === false ? null : new Limits(options.maxConnections);
  const notice = (): string | null => node.noticeBoard.text;
  function createListener(way: Omit<Listener, "http"> & { isTemporary?: boolean }): Listener {
    // The listener is the site itself and not a copy, since a tunnel's address changes.
    const site = { ...way, isPublic, notice };
    const http = createHttpServer(() => store.health.problem(), site, syncRoute(node, limits, site));
    return Object.assign(site, { http });
  }
  const main = createListener({ proxies, publicUrl });
  const isTemporary = options.tunnel === "temporary";
  const forTunnel = options.tunnel ? createListener({ proxies: 1, isTunnel: true, isTemporary }) : null;
  const listeners = forTunnel ? [main, forTunnel] : [main];
  let sockets: SocketServer | undefined;
  let metrics: Metrics | undefined;
  try {
    // No deadline is known until the clock has the stored outages. If this fails, the upkeep tries again.
    await store.outages.sync().catch(() => {});
    if (options.metrics) {
      const { serveMetrics } = await import("./metrics.ts");
      const connections = (): number => sockets?.engine.clientsCount ?? 0;
      metrics = await serveMetrics({ node, bots, connections }, options.metrics.port, options.metrics.host);
    }
    if (forTunnel) await listen(forTunnel.http, 0, "127.0.0.1");
    await listen(main.http, options.port, options.host);
  } catch (error) {
    metrics?.close();
    forTunnel?.http.close();
    await store.close();
    throw error;
  }
  const listening = main.http.address() as AddressInfo;
  const tunnel = forTunnel ? new TunnelListener(forTunnel, node) : undefined;

  // Looked up afresh from time to time, because a laptop moves between networks.
  let lan = lanUrls(listening);
  const io = createSocketServer(listeners, { node, limits, friendsUrl: () => forTunnel?.publicUrl ?? lan[0] ?? null });
  sockets = io;
  if (adapter) {
    await adapter((made) => io.adapter(made));
    tell = exchangeNotices(io, node.hear);
  }

  const upkeep = new Upkeep(node, adapter ? "cluster" : "alone");
  const findLan = (): void => {
    lan = lanUrls(listening);
  };
  upkeep.repeat(TIDY_EVERY, [() => limits?.dropIdle(), findLan]);
  const expire = async (): Promise<void> => {
    // A player can miss a lobby's end, so downtime does not count for it. The host's retention goes by the calendar.
    const startedSince = expireDays === undefined ? undefined : Date.now() - expireDays * 86_400_000;
    const tables = await expireTables(db, store.outages.clock.dateAgo(LOBBY_LIFE), startedSince);
    if (tables > 0) logger.info({ tables }, "tables expired");
  };
  upkeep.repeat(SWEEP_EVERY, [expire], 1000);
  const backups = options.backupFolder ? new DailyBackups(db, options.database, options.backupFolder, logger) : null;
  if (backups) upkeep.repeat(BACKUP_CHECK_EVERY, [() => backups.attend()], 1000);

  return {
    url: localUrl(listening),
    lanUrls: lan,
    metricsUrl: metrics?.url,
    tunnel,
    async close() {
      upkeep.stop();
      metrics?.close();
      const closed = io.close();
      forTunnel?.http.close();
      for (const { http } of listeners) http.closeAllConnections();
      await closed;
      await node.push.sender.close();
      node.close();
      await bots.close();
      await backups?.close();
      await store.close();
    },
  };
}
