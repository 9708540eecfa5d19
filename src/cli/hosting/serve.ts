import { type Logger, levels, pino } from "pino";
import { networksCanRun } from "../../bots/webassembly.ts";
import { serverAddress } from "../../client/links.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { LogSink } from "../../server/log-sink.ts";
import { type RunningServer, startServer } from "../../server/server.ts";
import { BACKUP_DAYS, showLocation } from "../../server/store/index.ts";
import type { TunnelListener } from "../../server/tunnel-listener.ts";
import { hidePasswords, unquote } from "../flags.ts";
import { t } from "../language/languages.ts";
import { printable } from "../terminal/printable.ts";
import { drawQrCode } from "../terminal/qr-code.ts";
import { describeMigration, inOwnWords, locateBackups, locateDatabase } from "./database.ts";
import { Tunnel, type TunnelWatcher } from "./tunnel.ts";
import { chooseTunnel, type TunnelName } from "./tunnel-programs.ts";

export interface ServeOptions {
  port?: number;
  host?: string;
  lan?: boolean;
  /** The tunnel's program, or true for the best that is there. */
  share?: TunnelName | true;
  /** Adds the open club, where strangers meet. */
  public?: boolean;
  database?: string;
  /** The folder for daily backups, or "off". */
  backups?: string;
  rateLimit?: boolean;
  /** How many reverse proxies stand in front, whose forwarded headers are believed. */
  trustProxy?: number;
  /** The address that invitations carry. */
  publicUrl?: string;
  /** Started games are deleted after this many days without a move. */
  expireDays?: number;
  /** The room for all copies of players' progress and past games. */
  syncMegabytes?: number;
  metricsPort?: number;
  metricsHost?: string;
  /** Bots move without a pause, for programs and tests. */
  quickBots?: boolean;
}

const LOOPBACK = "127.0.0.1";
/** A socket that does not answer its closing is not waited for longer than this. */
const SHUTDOWN_LIMIT = 5000;

/** The server runs until the process is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const { port = 7777, rateLimit, trustProxy, expireDays, metricsPort, metricsHost = LOOPBACK } = options;
  const host = hostOf(options);
  const database = locateDatabase(options.database);
  const backupFolder = locateBackups(database, options.backups);
  const publicUrl = options.publicUrl ? checkPublicUrl(options.publicUrl) : undefined;
  if (options.share) checkShare({ ...options, host });
  const program = options.share && (await chooseTunnel(options.share === true ? undefined : options.share));
  const tempo = options.quickBots ? { move: 0, afterBlast: 0, jumpWindow: 0 } : undefined;
  const log = new LogSink(process.stderr);
  const logger = createLogger(log);
  const output = new LogSink(process.stdout);
  const server = await startServer({
    port,
    host,
    database,
    backupFolder,
    logger,
    public: options.public,
    rateLimit,
    trustProxy,
    publicUrl,
    tunnel: program ? program.address : undefined,
    expireDays,
    syncLimits: options.syncMegabytes === undefined ? {} : { server: options.syncMegabytes * 1e6 },
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
    tempo,
    onMigration: (migration) => output.write(`${describeMigration(migration)}\n`),
  }).catch(inOwnWords);

  const tunnel =
    program && server.tunnel
      ? new Tunnel(program, server.tunnel.port, announceTunnel(program.name, server.tunnel, server.url, output, log))
      : null;

  let stopping = false;
  async function stop(signal: string): Promise<void> {
    // Ctrl-C comes twice under npm: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    logger.info({ signal }, "stopping");
    setTimeout(() => process.exit(0), SHUTDOWN_LIMIT);
    tunnel?.close();
    await server.close().catch(({ message }: Error) => logger.error({ cause: message }, "stopping failed"));
    await log.flushed();
    process.exit(0);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);

  logger.info({ url: server.url, database: showLocation(database) }, "listening");
  if (!networksCanRun()) logger.warn({ cause: "no WebAssembly with SIMD" }, "strong bots unavailable");
  output.write(`${welcome(server, showLocation(database), { ...options, publicUrl, backups: backupFolder })}\n`);
  await tunnel?.run().catch(async (error) => {
    await Promise.all([server.close(), output.flushed(), log.flushed()]);
    throw error;
  });
}

/** A shared server has one way in from outside, and its limits count on knowing which. */
function checkShare({ lan, host = LOOPBACK, trustProxy, publicUrl }: ServeOptions): void {
  const given = {
    "--lan": lan,
    "--host": host !== LOOPBACK && host !== "localhost",
    "--trust-proxy": trustProxy,
    "--public-url": publicUrl,
  };
  const [flag] = Object.entries(given).find(([, value]) => value) ?? [];
  if (flag) throw new DetonatorError("usage", t.serve.notWithShare(flag));
}

/** Passes the tunnel's news to the server and to the host. Only what friends should be sent goes to stdout. */
function announceTunnel(
  name: TunnelName,
  listener: TunnelListener,
  localUrl: string,
  output: LogSink,
  log: LogSink,
): TunnelWatcher {
  let shown: string | undefined;
  const message = (text: string): void => log.write(`${printable(text)}\n`);
  return {
    message,
    connected(url) {
      listener.connected(url);
      if (url === shown) return message(t.serve.tunnelBack);
      const notes = shown ? [t.serve.tunnelMoved] : [...t.serve.sharedBy[name], t.serve.stayLocal(localUrl)];
      output.write(`${[t.serve.forFriends(url, []), ...drawQrCode(url), ...notes].join("\n")}\n`);
      shown = url;
    },
    lost(isForGood) {
      listener.lost(isForGood);
      if (!isForGood) message(t.serve.tunnelLost);
    },
  };
}

/** Conda's compilers set HOST to what they build for, such as x86_64-conda-linux-gnu or arm64-apple-darwin20.0.0. */
const BUILD_TARGET = /^\w+-(conda\w*-linux-\w+|apple-darwin[\d.]*|w64-mingw32)$/;

function hostOf({ lan, host }: ServeOptions): string {
  if (lan) return "0.0.0.0";
  return host && !BUILD_TARGET.test(host) ? host : LOOPBACK;
}

function checkPublicUrl(given: string): string {
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return serverAddress(given);
  throw new DetonatorError("usage", t.serve.badPublicUrl(hidePasswords(given)));
}

function createLogger(log: LogSink): Logger {
  // Someone who is watching a terminal wants only trouble.
  const level = unquote(process.env.LOG_LEVEL ?? "").toLowerCase() || (process.stderr.isTTY ? "warn" : "info");
  if (level !== "silent" && !Object.hasOwn(levels.values, level)) {
    throw new DetonatorError("usage", t.serve.badLogLevel(level));
  }
  return pino({ level }, log);
}

function welcome({ url, lanUrls, metricsUrl }: RunningServer, database: string, options: ServeOptions): string {
  const { publicUrl } = options;
  const lines = [t.serve.ready(url), t.serve.keptIn(database)];
  if (options.backups) lines.push(t.serve.backupsIn(options.backups, BACKUP_DAYS));
  if (metricsUrl) lines.push(t.serve.metricsAt(metricsUrl));
  if (options.public) lines.push(t.serve.openClub);
  if (!networksCanRun()) lines.push(t.serve.noStrongBots);
  const [forFriends, ...others] = publicUrl ? [publicUrl] : lanUrls;
  if (forFriends) {
    lines.push(t.serve.forFriends(forFriends, others));
    lines.push(...drawQrCode(forFriends));
  } else if (options.share) lines.push(t.serve.openingTunnel);
  else {
    const prefix = process.env.npm_lifecycle_event === "start" ? "npm run " : "--";
    lines.push(t.serve.loopbackOnly(`${prefix}lan`, `${prefix}share`));
  }
  return lines.join("\n");
}
