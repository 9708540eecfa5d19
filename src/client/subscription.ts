// Staying at a table or in a club over a connection that drops: coming back in, resending, and noticing what was missed.
import { type OnlineError, refusal } from "../protocol/errors.ts";
import type { Reply } from "../protocol/replies.ts";
import type { Request, RequestOf, RequestType } from "../protocol/requests.ts";
import type { Update } from "../protocol/updates.ts";
import { type Connection, OUTAGE_LIMIT } from "./connection.ts";
import type { OnlineState } from "./types.ts";

export const RETRY_AFTER = 1000;
const SYNC_LIMIT = 5000;
/** After a silence the table is checked for a lost update, less and less often. */
const FIRST_QUIET = 3000;
const LONGEST_QUIET = 24_000;

type CloseReason = "closed" | "left" | NonNullable<Update["end"]>;

const NO_WAY_BACK: Partial<Record<OnlineError["code"], CloseReason>> = {
  "bad-token": "unseated",
  "no-such-table": "table-gone",
  "no-such-club": "not-member",
  "bad-key": "signed-out",
  banned: "signed-out",
};

interface SubscriptionListener {
  /** Updates come in order and with no gap. */
  update(update: Update): void;
  connectionChanged(): void;
}

export class Subscription {
  status: OnlineState["connection"] = "connected";
  closedBecause: CloseReason | null = null;
  notice: string | null = null;
  /** Set while this device asks to leave, to tell that from being put out. */
  #leaving = false;
  #version = -1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #waiting = new Set<() => void>();
  readonly #connection: Connection;
  readonly #wayBack: Request;
  readonly #listener: SubscriptionListener;

  constructor(connection: Connection, wayBack: Request, listener: SubscriptionListener) {
    this.#connection = connection;
    this.#wayBack = wayBack;
    this.#listener = listener;
  }

  begin(updates: Update[]): void {
    this.#connection.listen({
      update: (update) => this.#receive(update),
      down: () => this.#become("reconnecting"),
      up: () => this.#comeBack(),
    });
    for (const update of updates) this.#receive(update);
    if (!this.#connection.connected && this.status === "connected") this.#become("reconnecting");
  }

  /** Sends a request until it is answered. */
  async ask<Type extends RequestType>(request: RequestOf<Type>): Promise<Reply<Type>> {
    const giveUpAt = performance.now() + OUTAGE_LIMIT;
    for (;;) {
      if (this.status === "reconnecting") await this.#connectionChange(giveUpAt);
      if (this.status === "closed") throw refusal("closed");
      try {
        return await this.#connection.ask(request);
      } catch (error) {
        const { code } = error as OnlineError;
        // Such a refusal shows that this device is behind.
        if (code === "stale-move" || code === "lost-race" || code === "game-over") this.wake();
        if (code !== "offline" || performance.now() >= giveUpAt) throw error;
      }
    }
  }

  /** Gives the place up for good, by a request unless there is nothing to give up. */
  async leave(request: Request | null): Promise<void> {
    this.#leaving = true;
    try {
      if (request) await this.ask(request);
      this.end("left");
    } catch (error) {
      if (this.closedBecause === null || this.closedBecause === "closed") throw error;
    } finally {
      this.#leaving = false;
    }
  }

  wake(): void {
    if (this.status === "connected") this.#sync(FIRST_QUIET);
    else this.#connection.hurry();
  }

  end(because: CloseReason): void {
    if (this.status === "closed") return;
    this.closedBecause = this.#leaving && (because === "unseated" || because === "not-member") ? "left" : because;
    this.#connection.close();
    this.#become("closed");
  }

  #receive(update: Update): void {
    if (update.end) this.end(update.end);
    else if (update.notice !== undefined) this.#post(update.notice);
    else if (update.whole || update.version === this.#version + 1) {
      this.#version = update.version;
      this.#listener.update(update);
      if (this.status === "reconnecting") this.#become("connected");
      this.#later(FIRST_QUIET, () => this.#sync(FIRST_QUIET * 2));
    } else this.#sync(FIRST_QUIET);
  }

  #post(notice: string | null): void {
    this.notice = notice;
    this.#listener.connectionChanged();
  }

  #sync(nextQuiet: number): void {
    this.#later(nextQuiet, () => this.#sync(Math.min(nextQuiet * 2, LONGEST_QUIET)));
    // A failure needs nothing done: silence drops the connection, and the next check is planned.
    this.#connection.ask({ type: "sync", version: this.#version }, SYNC_LIMIT).catch(() => {});
  }

  #comeBack(): void {
    // The server says it again if it still stands.
    this.notice = null;
    this.#connection.ask(this.#wayBack).catch(({ code }: OnlineError) => {
      const because = NO_WAY_BACK[code];
      if (because) this.end(because);
      else if (code !== "offline") this.#later(RETRY_AFTER, () => this.#comeBack());
    });
  }

  #become(status: OnlineState["connection"]): void {
    clearTimeout(this.#timer);
    this.status = status;
    this.#listener.connectionChanged();
    if (status !== "reconnecting") for (const resume of this.#waiting) resume();
  }

  #connectionChange(giveUpAt: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(settle);
        if (this.status === "reconnecting") reject(refusal("offline"));
        else resolve();
      };
      const timer = setTimeout(settle, giveUpAt - performance.now());
      this.#waiting.add(settle);
    });
  }

  #later(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    if (this.status !== "closed") this.#timer = setTimeout(action, ms);
  }
}
