// A line to a server, which keeps dialling for as long as it is down.
import { OnlineError, refusal } from "../table/online/errors.ts";
import { MAX_MESSAGE_BYTES, type Reply, type Request, type Update } from "../table/online/messages.ts";
import type { Connection, Dial } from "./dial.ts";

/** Longer than the server waits for its database, so that a refusal is heard. */
const ANSWER_LIMIT = 12_000;
const FIRST_REDIAL = 200;
const SLOWEST_REDIAL = 1500;

/** How long a request waits for a lost connection to come back. */
export const OUTAGE_LIMIT = 30_000;

interface LineListener {
  update(update: Update): void;
  down(): void;
  up(): void;
}

export class Line {
  #connection: Connection | null = null;
  #listener: LineListener | undefined;
  #closed = false;
  /** Ends the wait before the next dial. */
  #hurry: () => void = () => {};
  readonly #unanswered = new Set<() => void>();
  readonly #dial: Dial;

  constructor(dial: Dial) {
    this.#dial = dial;
  }

  get connected(): boolean {
    return this.#connection !== null;
  }

  /** Makes the first connection, and fails at once if there is no server. */
  async open(): Promise<void> {
    this.#take(await this.#dial());
  }

  listen(listener: LineListener): void {
    this.#listener = listener;
  }

  /** Rejects with "offline" if the line drops or no answer comes within `limit` milliseconds, which drops it. */
  ask(request: Request, limit = ANSWER_LIMIT): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (!this.#connection) throw refusal("offline");
      checkSendable(request);
      const timer = setTimeout(() => this.#drop(), limit);
      const abandon = (): void => {
        clearTimeout(timer);
        reject(refusal("offline"));
      };
      this.#unanswered.add(abandon);
      this.#connection.send(request, (reply) => {
        if (!this.#unanswered.delete(abandon)) return;
        clearTimeout(timer);
        for (const update of reply.updates ?? []) this.#listener?.update(update);
        if (reply.error) reject(new OnlineError(reply.error.code, reply.error.message));
        else resolve(reply);
      });
    });
  }

  /** Dials now, if the line is waiting to. */
  hurry(): void {
    this.#hurry();
  }

  close(): void {
    this.#closed = true;
    this.#listener = undefined;
    this.#hurry();
    this.#drop();
  }

  #take(connection: Connection): void {
    this.#connection = connection;
    connection.listen(
      (update) => this.#listener?.update(update),
      () => this.#drop(),
    );
    if (this.#closed) this.#drop();
    else this.#listener?.up();
  }

  #drop(): void {
    if (!this.#connection) return;
    this.#connection.close();
    this.#connection = null;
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
      const connection = this.#closed ? null : await this.#dial().catch(() => null);
      if (connection) return this.#take(connection);
    }
  }
}

function checkSendable(request: Request): void {
  let text: string;
  try {
    text = JSON.stringify(request);
  } catch {
    throw refusal("bad-message", "It is not plain JSON.");
  }
  // The server would hang up without saying why. No request in earnest comes near this size.
  if (text.length > MAX_MESSAGE_BYTES / 2) throw refusal("bad-message", "It is too long.");
}
