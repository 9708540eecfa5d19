import { type Logger, levels, pino } from "pino";
import { networksCanRun } from "../../bots/webassembly.ts";
import { serverAddress } from "../../client/links.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { LogSink } from "../../server/log-sink.ts";
import { type RunningServer, startServer } from "../../server/server.ts";
import { showLocation } from "../../server/store/index.ts";
import { hidePasswords, unquote } from "../flags.ts";
import { t } from "../language/languages.ts";
import { drawQrCode } from "../terminal/qr-code.ts";
import { describeMigration, inOwnWords, locateDatabase } from "./database.ts";

export interface ServeOptions {
  port?: number;
  host?: string;
  lan?: boolean;
  /** Adds the open club, where strangers meet. */
  public?: boolean;
  database?: string;
  rateLimit?: boolean;
  /** How many reverse proxies stand in front, whose forwarded headers are believed. */
  trustProxy?: number;
  /** The address that invitations carry. */
  publicUrl?: string;
  /** Started games are deleted after this many days without a move. */
  expireDays?: number;
  metricsPort?: number;
  metricsHost?: string;
  /** Bots move without a pause, for programs and tests. */
  quickBots?: boolean;
}

const LOOPBACK = "127.0.0.1";
/** A socket that does not answer its closing is not waited for longer than this. */
const SHUTDOWN_LIMIT = 5000;

/** Resolves once the server is listening. It runs until the process is told to stop. */
export async function serve(options: ServeOptions): Promise<void> {
  const { port = 7777, rateLimit, trustProxy, expireDays, metricsPort, metricsHost = LOOPBACK } = options;
  const host = hostOf(options);
  const database = locateDatabase(options.database);
  const publicUrl = options.publicUrl ? checkPublicUrl(options.publicUrl) : undefined;
  const tempo = options.quickBots ? { move: 0, afterBlast: 0, jumpWindow: 0 } : undefined;
  const log = new LogSink(process.stderr);
  const logger = createLogger(log);
  const output = new LogSink(process.stdout);
  const server = await startServer({
    port,
    host,
    database,
    logger,
    public: options.public,
    rateLimit,
    trustProxy,
    publicUrl,
    expireDays,
    metrics: metricsPort === undefined ? undefined : { port: metricsPort, host: metricsHost },
    tempo,
    onMigration: (migration) => output.write(`${describeMigration(migration)}\n`),
  }).catch(inOwnWords);

  let stopping = false;
  async function stop(signal: string): Promise<void> {
    // Ctrl-C comes twice under npm: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    logger.info({ signal }, "stopping");
    setTimeout(() => process.exit(0), SHUTDOWN_LIMIT);
    await server.close().catch(({ message }: Error) => logger.error({ cause: message }, "stopping failed"));
    await log.flushed();
    process.exit(0);
  }
  process.on("SIGINT", stop).on("SIGTERM", stop);

  logger.info({ url: server.url, database: showLocation(database) }, "listening");
  if (!networksCanRun()) logger.warn({ cause: "no WebAssembly with SIMD" }, "strong bots unavailable");
  output.write(`${welcome(server, showLocation(database), { ...options, publicUrl })}\n`);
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
  if (metricsUrl) lines.push(t.serve.metricsAt(metricsUrl));
  if (options.public) lines.push(t.serve.openClub);
  if (!networksCanRun()) lines.push(t.serve.noStrongBots);
  const [forFriends, ...others] = publicUrl ? [publicUrl] : lanUrls;
  if (forFriends) {
    lines.push(t.serve.forFriends(forFriends, others));
    lines.push(...drawQrCode(forFriends));
  } else {
    const how = process.env.npm_lifecycle_event === "start" ? "npm run lan" : "--lan";
    lines.push(t.serve.loopbackOnly(how));
  }
  return lines.join("\n");
}
