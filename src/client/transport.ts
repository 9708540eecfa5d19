// Transports to a server: by WebSocket if that works, and else by Socket.IO's polling.
import { io, type Socket } from "socket.io-client";
import { OnlineError, refusal } from "../protocol/errors.ts";
import type { Envelope } from "../protocol/replies.ts";
import type { Request } from "../protocol/requests.ts";
import type { Update } from "../protocol/updates.ts";
import { isVersionMismatch, PROTOCOL_VERSION } from "../protocol/version.ts";
import { serverAddress } from "./links.ts";
import { Listeners } from "./listeners.ts";

/** A transport is used until it is lost, and never again, so nothing sent on one can turn up on the next. */
export interface Transport {
  /** Replaces any earlier listeners. */
  listen(onUpdate: (update: Update) => void, onLost: () => void): void;
  send(request: Request, answer: (envelope: Envelope) => void): void;
  close(): void;
}

/** Rejects with "unreachable", or with the server's own refusal. */
export type Dial = () => Promise<Transport>;

const CONNECT_LIMIT = 8000;
/** A proxy can leave a WebSocket hanging, and Firefox holds one back for up to a minute after failures. */
const WEBSOCKET_HEAD_START = 2000;

const mismatchListeners = new Listeners();

/** Calls back whenever a server turns out to speak another version of the protocol. The page updates itself then. */
export const onVersionMismatch = (listener: () => void): (() => void) => mismatchListeners.add(listener);

/** Takes a spare transport if there is one, and otherwise opens one. */
export const dialler =
  (address: string): Dial =>
  () =>
    sparesFor
      .get(address)
      ?.shift()
      ?.then((spare) => spare ?? openTransport(address)) ?? openTransport(address);

function openTransport(address: string): Promise<Transport> {
  const { origin, pathname } = new URL(`${address}/`);
  const options = { path: `${pathname}socket.io`, forceNew: true, reconnection: false, timeout: CONNECT_LIMIT };
  return new Promise((resolve, reject) => {
    const trying = new Set<Socket>();
    const untried = [["websocket"], ["polling", "websocket"]];
    const headStart = setTimeout(tryNext, WEBSOCKET_HEAD_START);
    // Socket.IO's own limit ends with the handshake, which a proxy may pass and then nothing more.
    const limit = setTimeout(() => fail(refusal("unreachable")), WEBSOCKET_HEAD_START + CONNECT_LIMIT);

    function stopTrying(): void {
      clearTimeout(headStart);
      clearTimeout(limit);
      for (const socket of trying) socket.off().disconnect();
    }

    function fail(error: OnlineError): void {
      stopTrying();
      if (isVersionMismatch(error.code)) mismatchListeners.call();
      reject(error);
    }

    function tryNext(): void {
      const transports = untried.shift();
      if (!transports) return;
      const socket = io(origin, { ...options, transports, auth: { version: PROTOCOL_VERSION } });
      trying.add(socket);
      // A server states its version before it accepts the connection. One of version 1 accepts anyone, and states none.
      let serverVersion = 1;
      socket.once("version", (version: number) => {
        serverVersion = version;
      });
      socket.once("connect", () => {
        if (serverVersion < PROTOCOL_VERSION) return fail(refusal("server-too-old"));
        trying.delete(socket);
        stopTrying();
        resolve(transportOver(socket.off()));
      });
      socket.once("connect_error", ({ data }: Error & { data?: Envelope["error"] }) => {
        if (data) return fail(new OnlineError(data.code, data.message));
        trying.delete(socket.off().disconnect());
        tryNext();
        if (trying.size === 0) fail(refusal("unreachable"));
      });
    }
    tryNext();
  });
}

const transportOver = (socket: Socket): Transport => ({
  listen: (onUpdate, onLost) => socket.off().on("update", onUpdate).on("disconnect", onLost),
  send: (request, answer) => socket.emit("request", request, answer),
  close: () => socket.off().disconnect(),
});

// Spare transports. Opening one takes two round trips, which can be made while a person fills in a form.

/** It resolves with null if it could not be opened. */
type Spare = Promise<Transport | null>;

/** By a server's address, for as long as spares are wanted for it. Those that are open already come first. */
const sparesFor = new Map<string, Spare[]>();

/**
 * Opens a transport for the next request to this server, and from now on keeps those that requests have finished with.
 * The returned function ends that, and closes the spares that are left.
 *
 * A connection can die with no sign, as when a phone sleeps or changes network. `onPossibleLoss` calls back whenever that may
 * have happened, and returns a way to stop. The spares are then replaced.
 */
export function connectAhead(url: string, onPossibleLoss: (renew: () => void) => () => void): () => void {
  const address = serverAddress(url);
  let closeSpares = keepSpares(address);
  const stopListening = onPossibleLoss(() => {
    closeSpares();
    closeSpares = keepSpares(address);
  });
  return () => {
    stopListening();
    closeSpares();
  };
}

function keepSpares(address: string): () => void {
  const spares: Spare[] = [];
  const opening: Spare = openTransport(address).then(
    (transport) => forgetWhenLost(transport, opening, spares),
    () => forget(opening, spares),
  );
  spares.push(opening);
  sparesFor.set(address, spares);
  return () => {
    if (sparesFor.get(address) === spares) sparesFor.delete(address);
    for (const spare of spares.splice(0)) void spare.then((transport) => transport?.close());
  };
}

/** Takes a transport that is at no table or club, and is owed no reply. It is closed unless spares are wanted. */
export function keepOrClose(address: string, transport: Transport): void {
  const spares = sparesFor.get(address);
  if (spares) {
    const spare = Promise.resolve(transport);
    forgetWhenLost(transport, spare, spares);
    spares.unshift(spare);
  } else transport.close();
}

function forgetWhenLost(transport: Transport, spare: Spare, spares: Spare[]): Transport {
  transport.listen(
    () => {},
    () => forget(spare, spares),
  );
  return transport;
}

function forget(spare: Spare, spares: Spare[]): null {
  if (spares.includes(spare)) spares.splice(spares.indexOf(spare), 1);
  return null;
}
