// A connection to a server, which keeps dialling for a new transport for as long as it has none.

import { OnlineError, refusal } from "../protocol/errors.ts";
import { MAX_MESSAGE_BYTES } from "../protocol/limits.ts";
import type { Reply } from "../protocol/replies.ts";
import type { Request, RequestOf, RequestType } from "../protocol/requests.ts";
import type { Update } from "../protocol/updates.ts";
import { isVersionMismatch, type VersionMismatch } from "../protocol/version.ts";
import { refusalDetails } from "../text/en/refusals.ts";
import type { Dial, Transport } from "./transport.ts";

/** Longer than the server waits for its database, so that the server's refusal arrives first. */
const ANSWER_LIMIT = 12_000;
const FIRST_REDIAL = 200;
const SLOWEST_REDIAL = 1500;

/** How long a request waits for a lost connection to come back. */
export const OUTAGE_LIMIT = 30_000;

/** Sends a request, and resolves with the reply of its kind. */
export type Ask = <Type extends RequestType>(request: RequestOf<Type>) => Promise<Reply<Type>>;

interface ConnectionListener {
  update(update: Update): void;
  down(): void;
  up(): void;
  /** The server has come back with another version of the protocol, so the connection has stopped dialling. */
  incompatible(mismatch: VersionMismatch): void;
}

export class Connection {
  #transport: Transport | null = null;
  #listener: ConnectionListener | undefined;
  #closed = false;
  /** Ends the wait before the next dial. */
  #hurry: () => void = () => {};
  readonly #unanswered = new Set<() => void>();
  readonly #dial: Dial;

  constructor(dial: Dial) {
    this.#dial = dial;
  }

  get connected(): boolean {
    return this.#transport !== null;
  }

  /** Makes the first connection, and fails at once if there is no server. */
  async open(): Promise<void> {
    this.#take(await this.#dial());
  }

  listen(listener: ConnectionListener): void {
    this.#listener = listener;
  }

  /** Rejects with "offline" if the transport drops or no answer comes within `limit` milliseconds, which drops it. */
  ask<Type extends RequestType>(request: RequestOf<Type>, limit = ANSWER_LIMIT): Promise<Reply<Type>> {
    return new Promise((resolve, reject) => {
      if (!this.#transport) throw refusal("offline");
      checkSendable(request);
      const timer = setTimeout(() => this.#drop(), limit);
      const abandon = (): void => {
        clearTimeout(timer);
        reject(refusal("offline"));
      };
      this.#unanswered.add(abandon);
      this.#transport.send(request, (reply) => {
        if (!this.#unanswered.delete(abandon)) return;
        clearTimeout(timer);
        for (const update of reply.updates ?? []) this.#listener?.update(update);
        if (reply.error) reject(new OnlineError(reply.error.code, reply.error.message));
        else resolve(reply as Reply<Type>);
      });
    });
  }

  /** Dials now, if it is waiting to. */
  hurry(): void {
    this.#hurry();
  }

  /** Closes the connection, but gives its transport to `keep` if that is open and owed no reply. */
  release(keep: (transport: Transport) => void): void {
    if (this.#transport && this.#unanswered.size === 0) {
      keep(this.#transport);
      this.#transport = null;
    }
    this.close();
  }

  close(): void {
    this.#closed = true;
    this.#listener = undefined;
    this.#hurry();
    this.#drop();
  }

  #take(transport: Transport): void {
    this.#transport = transport;
    transport.listen(
      (update) => this.#listener?.update(update),
      () => this.#drop(),
    );
    if (this.#closed) this.#drop();
    else this.#listener?.up();
  }

  #drop(): void {
    if (!this.#transport) return;
    this.#transport.close();
    this.#transport = null;
    for (const abandon of this.#unanswered) abandon();
    this.#unanswered.clear();
    void this.#redial();
    this.#listener?.down();
  }

  async #redial(): Promise<void> {
    for (let wait = FIRST_REDIAL; !this.#closed; wait = Math.min(wait * 2, SLOWEST_REDIAL)) {
      await new Promise<void>((resolve) => {
        // At random, so that a server's players do not all come back in the same instant.
        const timer = setTimeout(resolve, wait * (0.5 + Math.random() / 2));
        this.#hurry = () => resolve(clearTimeout(timer));
      });
      if (this.#closed) return;
      const result = await this.#dial().catch((error: OnlineError) => error);
      if (!(result instanceof Error)) return this.#take(result);
      if (isVersionMismatch(result.code)) return this.#listener?.incompatible(result.code);
    }
  }
}

function checkSendable(request: Request): void {
  let text: string;
  try {
    text = JSON.stringify(request);
  } catch {
    throw refusal("bad-message", refusalDetails.notJson);
  }
  // The server would hang up without saying why. No real request comes near this size.
  if (text.length > MAX_MESSAGE_BYTES / 2) throw refusal("bad-message", refusalDetails.tooLong);
}
