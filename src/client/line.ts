// One connection to a server, which comes back by itself when it drops.
import { io, type Socket } from "socket.io-client";
import { OnlineError, refusal } from "../table/online/errors.ts";
import { MAX_MESSAGE_BYTES, type Reply, type Request, type Update } from "../table/online/messages.ts";

/** Longer than the server waits for its database, so that a refusal is heard. */
const ANSWER_LIMIT = 12_000;

/** How long a request waits for a lost connection to come back. */
export const OUTAGE_LIMIT = 30_000;

interface LineListener {
  update(update: Update): void;
  down(): void;
  up(): void;
}

export class Line {
  readonly #socket: Socket;
  #listener: LineListener | undefined;
  #closed = false;

  constructor(address: string) {
    const { origin, pathname } = new URL(`${address}/`);
    this.#socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ["websocket"],
      forceNew: true,
      timeout: 8000,
      reconnectionDelay: 200,
      reconnectionDelayMax: 1500,
    })
      .on("update", (update: Update) => this.#listener?.update(update))
      .on("connect", () => this.#listener?.up())
      .on("disconnect", () => this.#listener?.down());
  }

  get connected(): boolean {
    return this.#socket.connected;
  }

  /** Waits for the first connection, and fails at once if there is no server. */
  opened(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#socket.once("connect", resolve);
      this.#socket.once("connect_error", (error: Error & { data?: Reply["error"] }) =>
        reject(error.data ? new OnlineError(error.data.code, error.data.message) : refusal("unreachable")),
      );
    });
  }

  /** Waits for a connection that was lost, until a time. */
  reopened(giveUpAt: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(refusal("offline")), giveUpAt - Date.now());
      this.#socket.once("connect", () => resolve(clearTimeout(timer)));
    });
  }

  listen(listener: LineListener): void {
    this.#listener = listener;
  }

  /** Rejects with "offline" if no answer comes within `limit` milliseconds, and then starts the connection afresh. */
  ask(request: Request, limit = ANSWER_LIMIT): Promise<Reply> {
    const socket = this.#socket;
    const { id } = socket;
    return new Promise((resolve, reject) => {
      if (!socket.connected) throw refusal("offline");
      // The server would hang up without saying why. No request in earnest comes near this size.
      if (JSON.stringify(request).length > MAX_MESSAGE_BYTES / 2) throw refusal("bad-message", "It is too long.");
      socket.timeout(limit).emit("request", request, (silence: Error | null, reply: Reply) => {
        if (silence) {
          if (socket.connected && socket.id === id) this.redial();
          return reject(refusal("offline"));
        }
        for (const update of reply.updates ?? []) this.#listener?.update(update);
        if (reply.error) reject(new OnlineError(reply.error.code, reply.error.message));
        else resolve(reply);
      });
    });
  }

  redial(): void {
    if (!this.#closed) this.#socket.disconnect().connect();
  }

  close(): void {
    this.#closed = true;
    this.#listener = undefined;
    this.#socket.off().disconnect();
  }
}
