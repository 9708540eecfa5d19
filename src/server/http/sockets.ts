// The socket server: which connections are accepted, and what they are told of the server's address.
import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server, type Socket } from "socket.io";
import type { OnlineError } from "../../protocol/errors.ts";
import { MAX_MESSAGE_BYTES } from "../../protocol/limits.ts";
import { isLoopback } from "../../protocol/loopback.ts";
import { PROTOCOL_VERSION, versionRefusal } from "../../protocol/version.ts";
import { secureSeed } from "../../rules/random.ts";
import { refused } from "../diagnostics.ts";
import { calledHost, callerAddress, originAllowed } from "./caller.ts";
import type { NodeServices } from "./handler.ts";
import type { ConnectionLimits, Limits } from "./limits.ts";
import type { Site } from "./page.ts";
import { Session } from "./session.ts";
import { serveUnversioned } from "./unversioned.ts";

/** An HTTP server, with the proxies that it trusts. A caller's headers never decide how far it is trusted. */
export interface Listener extends Site {
  http: HttpServer;
  /** A tunnel's visitors arrive from loopback, but are never on the server's own computer. */
  isTunnel?: boolean;
}

interface SocketOptions {
  node: NodeServices;
  limits: Limits | null;
  /** Where friends can reach the server, for a client on its own computer. Null if they cannot. */
  friendsUrl(): string | null;
}

export function createSocketServer(listeners: Listener[], options: SocketOptions): Server {
  const { node, limits } = options;
  const { logger } = node;
  const cameBy = new WeakMap<IncomingMessage, Listener>();
  const listenerOf = (request: IncomingMessage): Listener => cameBy.get(request) as Listener;
  const admitted = new WeakMap<IncomingMessage, ConnectionLimits | OnlineError>();

  const io = new Server({
    transports: ["websocket", "polling"],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    // A phone that went silent is seen to be away within the sum of these two.
    pingInterval: 20_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
    allowRequest(request, decide) {
      const { proxies = 0, publicUrl } = listenerOf(request);
      if (!originAllowed(request, proxies, publicUrl)) {
        logger.warn(
          { origin: request.headers.origin?.slice(0, 100), host: calledHost(request, proxies).slice(0, 100) },
          "origin refused",
        );
        refused.publish("origin");
        return decide("This page may not use this server.", false);
      }
      // Any page can load a script, and so could poll by JSONP without naming itself.
      decide(null, !new URLSearchParams(request.url?.split("?")[1]).has("j"));
    },
  });
  io.attach(listeners[0].http);
  for (const { http } of listeners.slice(1)) io.engine.attach(http, { path: io.path() });
  for (const listener of listeners) {
    const note = (request: IncomingMessage): void => void cameBy.set(request, listener);
    listener.http.prependListener("request", note).prependListener("upgrade", note);
  }

  // A connection is counted for as long as its session lasts, which under polling spans many requests.
  io.engine.prependListener("connection", (session: Socket["conn"]) => {
    try {
      const allowed = limits?.admit(callerAddress(session.request, listenerOf(session.request).proxies ?? 0));
      if (!allowed) return;
      admitted.set(session.request, allowed);
      session.once("close", () => allowed.address.connections--);
    } catch (error) {
      refused.publish((error as OnlineError).code);
      // A browser cannot read why a handshake failed, so the session is opened just long enough to say.
      admitted.set(session.request, error as OnlineError);
      setTimeout(() => session.close(true), 1000).unref();
    }
  });

  io.use((socket, next) => {
    const { version } = socket.handshake.auth;
    const mismatch = version === undefined ? null : versionRefusal(version);
    if (mismatch) refused.publish(mismatch.code);
    const error = mismatch ?? admitted.get(socket.request);
    if (!(error instanceof Error)) {
      socket.emit("version", PROTOCOL_VERSION);
      return next();
    }
    next(Object.assign(new Error(error.message), { data: { code: error.code, message: error.message } }));
  });

  io.on("connection", (socket) => {
    const { request } = socket;
    const listener = listenerOf(request);
    const isAtServer =
      !listener.isTunnel && isLoopback(calledHost(request, listener.proxies ?? 0).replace(/:\d+$/, ""));
    const ownLimits = (admitted.get(request) as ConnectionLimits) ?? null;
    if (socket.handshake.auth.version === undefined) serveUnversioned(socket, ownLimits);
    // Anyone else has come by an address that their friends can use too.
    const address = (): string | null => listener.publicUrl ?? (isAtServer ? options.friendsUrl() : null);
    new Session(socket, { ...node, address, isAtServer, limits: ownLimits });
  });
  return io;
}

// Notices between nodes, through Socket.IO's adapter.

/** As many of a table's largest notices as fit in one of PostgreSQL's 8,000-byte notifications. */
const NOTICES_A_MESSAGE = 20;

/** Returns the way to send. Notices of one turn of the event loop travel together. */
export function exchangeNotices<Addressed extends unknown[]>(
  io: Server,
  hear: (node: string, ...addressed: Addressed) => void,
): (...addressed: Addressed) => void {
  const self = secureSeed();
  const outbox: Addressed[] = [];
  io.on("notices", (node: string, notices: Addressed[]) => {
    for (const addressed of notices) hear(node, ...addressed);
  });
  const send = (): void => {
    while (outbox.length > 0) io.serverSideEmit("notices", self, outbox.splice(0, NOTICES_A_MESSAGE));
  };
  return (...addressed) => {
    if (outbox.push(addressed) === 1) setImmediate(send);
  };
}
