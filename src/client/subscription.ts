// A subscription to a table or a club that survives lost connections: it rejoins, resends, and notices missed updates.
import { type OnlineError, refusal } from "../protocol/errors.ts";
import type { Reply } from "../protocol/replies.ts";
import type { Request, RequestOf, RequestType } from "../protocol/requests.ts";
import type { TunnelInfo, Update } from "../protocol/updates.ts";
import { isVersionMismatch, type VersionMismatch } from "../protocol/version.ts";
import { type Connection, OUTAGE_LIMIT } from "./connection.ts";
import { RETRY_AFTER } from "./requests.ts";
import type { OnlineState } from "./types.ts";

const SYNC_LIMIT = 5000;
/** After a silence the table is checked for a lost update, less and less often. */
const FIRST_QUIET = 3000;
const LONGEST_QUIET = 24_000;

type RejoinRequest = RequestOf<"resume" | "watch" | "enter-club">;
type CloseReason = "closed" | "left" | VersionMismatch | NonNullable<Update["end"]>;

/** The refusals of a rejoin that end the subscription. After any other, it is tried again. */
const FINAL_REFUSALS: Partial<Record<OnlineError["code"], CloseReason>> = {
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
  tunnel: TunnelInfo["status"] | null = null;
  /** Where friends can reach the server, if not where this device did. */
  address: string | null = null;
  /** Set while this device asks to leave, to tell leaving from being removed. */
  #leaving = false;
  #version = -1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #waiting = new Set<() => void>();
  readonly #connection: Connection;
  readonly #rejoinRequest: RejoinRequest;
  readonly #listener: SubscriptionListener;

  constructor(connection: Connection, rejoinRequest: RejoinRequest, listener: SubscriptionListener) {
    this.#connection = connection;
    this.#rejoinRequest = rejoinRequest;
    this.#listener = listener;
  }

  begin(updates: Update[], address: string | null): void {
    this.address = address;
    this.#connection.listen({
      update: (update) => this.#receive(update),
      down: () => this.#setStatus("reconnecting"),
      up: () => this.#rejoin(),
      incompatible: (mismatch) => this.end(mismatch),
    });
    for (const update of updates) this.#receive(update);
    if (!this.#connection.connected && this.status === "connected") this.#setStatus("reconnecting");
  }

  /** Sends a request until it is answered. */
  async ask<Type extends RequestType>(request: RequestOf<Type>): Promise<Reply<Type>> {
    const giveUpAt = performance.now() + OUTAGE_LIMIT;
    for (;;) {
      if (this.status === "reconnecting") await this.#connectionChange(giveUpAt);
      if (this.status === "closed")
        throw refusal(isVersionMismatch(this.closedBecause) ? this.closedBecause : "closed");
      try {
        return await this.#connection.ask(request);
      } catch (error) {
        const { code } = error as OnlineError;
        // These refusals mean that this device's copy is out of date.
        if (code === "stale-move" || code === "lost-race" || code === "game-over") this.wake();
        if (code !== "offline" || performance.now() >= giveUpAt) throw error;
      }
    }
  }

  /** Leaves the table or the club for good. A spectator has no request to send. */
  async leave(request: Request | null): Promise<void> {
    this.#leaving = true;
    try {
      if (request) await this.ask(request);
      this.end("left");
    } catch (error) {
      const reason = this.closedBecause;
      if (reason === null || reason === "closed" || isVersionMismatch(reason)) throw error;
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
    this.#setStatus("closed");
  }

  #receive(update: Update): void {
    if (update.end) this.end(update.end);
    else if (update.notice !== undefined) this.#hearNotice(update.notice, update.tunnel);
    else if (update.whole || update.version === this.#version + 1) {
      this.#version = update.version;
      this.#listener.update(update);
      if (this.status === "reconnecting") this.#setStatus("connected");
      this.#schedule(FIRST_QUIET, () => this.#sync(FIRST_QUIET * 2));
    } else this.#sync(FIRST_QUIET);
  }

  #hearNotice(notice: string | null, tunnel: TunnelInfo | undefined): void {
    this.notice = notice;
    this.tunnel = tunnel?.status ?? null;
    this.address = tunnel?.url ?? this.address;
    this.#listener.connectionChanged();
  }

  #sync(nextQuiet: number): void {
    this.#schedule(nextQuiet, () => this.#sync(Math.min(nextQuiet * 2, LONGEST_QUIET)));
    // A failure is ignored: a timeout drops the connection, and the next check is already scheduled.
    this.#connection.ask({ type: "sync", version: this.#version }, SYNC_LIMIT).catch(() => {});
  }

  #rejoin(): void {
    // The server sends these again if it still has them.
    this.notice = null;
    this.tunnel = null;
    this.#connection.ask(this.#rejoinRequest).then(
      (reply) => {
        // The server may have been started again in another way, or its computer be on another network.
        const { address } = "welcome" in reply ? reply.welcome : reply.clubWelcome;
        if (this.tunnel || address === this.address) return;
        this.address = address;
        this.#listener.connectionChanged();
      },
      ({ code }: OnlineError) => {
        const because = FINAL_REFUSALS[code];
        if (because) this.end(because);
        else if (code !== "offline") this.#schedule(RETRY_AFTER, () => this.#rejoin());
      },
    );
  }

  #setStatus(status: OnlineState["connection"]): void {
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

  #schedule(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    if (this.status !== "closed") this.#timer = setTimeout(action, ms);
  }
}
