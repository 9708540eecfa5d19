// The door for sockets: who is let in, and what they are told of the server's address.
import type { Server as HttpServer, IncomingMessage } from "node:http";
import type { Logger } from "pino";
import { Server, type Socket } from "socket.io";
import type { OnlineError } from "../table/online/errors.ts";
import { isLoopback } from "../table/online/loopback.ts";
import { MAX_MESSAGE_BYTES } from "../table/online/messages.ts";
import { calledHost, callerAddress, originAllowed } from "./caller.ts";
import { Guest } from "./guest.ts";
import type { ConnectionLimits, Limits } from "./limits.ts";
import type { Rooms } from "./rooms.ts";
import type { Store } from "./store/store.ts";

interface Door {
  rooms: Rooms;
  store: Store;
  logger: Logger;
  limits: Limits | null;
  proxies: number;
  publicUrl: string | undefined;
  /** Where the local network can reach the server, if it can. */
  lanUrl(): string | null;
}

export function createSocketServer(http: HttpServer, door: Door): Server {
  const { rooms, store, logger, limits, proxies, publicUrl } = door;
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
      if (!originAllowed(request, proxies, publicUrl)) {
        logger.warn(
          { origin: request.headers.origin?.slice(0, 100), host: calledHost(request, proxies).slice(0, 100) },
          "origin refused",
        );
        return decide("This page may not use this server.", false);
      }
      // Any page can load a script, and so could poll by JSONP without naming itself.
      decide(null, !new URLSearchParams(request.url?.split("?")[1]).has("j"));
    },
  });
  io.attach(http);

  // A connection is counted for as long as its session lasts, which under polling spans many requests.
  io.engine.prependListener("connection", (session: Socket["conn"]) => {
    try {
      const allowed = limits?.admit(callerAddress(session.request, proxies));
      if (!allowed) return;
      admitted.set(session.request, allowed);
      session.once("close", () => allowed.address.connections--);
    } catch (refused) {
      // A browser cannot read why a handshake failed, so the session is opened just long enough to say.
      admitted.set(session.request, refused as OnlineError);
      setTimeout(() => session.close(true), 1000).unref();
    }
  });

  io.use(({ request }, next) => {
    const refused = admitted.get(request);
    if (!(refused instanceof Error)) return next();
    next(Object.assign(new Error(refused.message), { data: { code: refused.code, message: refused.message } }));
  });

  io.on("connection", (socket) => {
    const { request } = socket;
    // Only a host at the server's own computer needs to be told its address on the network.
    const local = isLoopback(calledHost(request, proxies).replace(/:\d+$/, ""));
    const address = publicUrl ?? (local ? door.lanUrl() : null);
    new Guest(socket, { rooms, store, logger, address, limits: (admitted.get(request) as ConnectionLimits) ?? null });
  });
  return io;
}
