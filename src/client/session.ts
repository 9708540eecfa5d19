// Staying at a table over a line that drops: coming back in, resending, and noticing what was missed.
import { type OnlineError, refusal } from "../table/online/errors.ts";
import type { Entrance, Reply, Request, Update } from "../table/online/messages.ts";
import { type Line, OUTAGE_LIMIT } from "./line.ts";
import type { OnlineState } from "./types.ts";

export const RETRY_AFTER = 1000;
const SYNC_LIMIT = 5000;
/** After a silence the table is checked for a lost update, less and less often. */
const FIRST_QUIET = 3000;
const LONGEST_QUIET = 24_000;

type Ending = NonNullable<OnlineState["closedBecause"]>;

interface SessionListener {
  /** Updates come in order and with no gap. */
  update(update: Update): void;
  connectionChanged(): void;
}

export class Session {
  connection: OnlineState["connection"] = "connected";
  closedBecause: Ending | null = null;
  /** Set while this device asks to leave, to tell that from being put out. */
  leaving = false;
  #version = -1;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #waiting = new Set<() => void>();
  readonly #line: Line;
  readonly #wayBack: Entrance;
  readonly #listener: SessionListener;

  constructor(line: Line, wayBack: Entrance, listener: SessionListener) {
    this.#line = line;
    this.#wayBack = wayBack;
    this.#listener = listener;
  }

  begin(updates: Update[]): void {
    this.#line.listen({
      update: (update) => this.#receive(update),
      down: () => this.#become("reconnecting"),
      up: () => this.#comeBack(),
    });
    for (const update of updates) this.#receive(update);
    if (!this.#line.connected && this.connection === "connected") this.#become("reconnecting");
  }

  /** Sends a request until it is answered. */
  async ask(request: Request): Promise<Reply> {
    const giveUpAt = performance.now() + OUTAGE_LIMIT;
    for (;;) {
      if (this.connection === "reconnecting") await this.#connectionChange(giveUpAt);
      if (this.connection === "closed") throw refusal("closed");
      try {
        return await this.#line.ask(request);
      } catch (error) {
        const { code } = error as OnlineError;
        // Such a refusal shows that this device is behind.
        if (code === "stale-move" || code === "lost-race" || code === "game-over") this.wake();
        if (code !== "offline" || performance.now() >= giveUpAt) throw error;
      }
    }
  }

  wake(): void {
    if (this.connection === "connected") this.#sync(FIRST_QUIET);
    else this.#line.hurry();
  }

  end(because: Ending): void {
    if (this.connection === "closed") return;
    this.closedBecause = because === "unseated" && this.leaving ? "left" : because;
    this.#line.close();
    this.#become("closed");
  }

  #receive(update: Update): void {
    if (update.end) this.end(update.end);
    else if (update.whole || update.version === this.#version + 1) {
      this.#version = update.version;
      this.#listener.update(update);
      if (this.connection === "reconnecting") this.#become("connected");
      this.#later(FIRST_QUIET, () => this.#sync(FIRST_QUIET * 2));
    } else this.#sync(FIRST_QUIET);
  }

  #sync(nextQuiet: number): void {
    this.#later(nextQuiet, () => this.#sync(Math.min(nextQuiet * 2, LONGEST_QUIET)));
    // A failure needs nothing done: silence redials the line, and the next check is planned.
    this.#line.ask({ type: "sync", version: this.#version }, SYNC_LIMIT).catch(() => {});
  }

  #comeBack(): void {
    this.#line.ask(this.#wayBack).catch(({ code }: OnlineError) => {
      if (code === "bad-token") this.end("unseated");
      else if (code === "no-such-table") this.end("table-gone");
      else if (code !== "offline") this.#later(RETRY_AFTER, () => this.#comeBack());
    });
  }

  #become(connection: OnlineState["connection"]): void {
    clearTimeout(this.#timer);
    this.connection = connection;
    this.#listener.connectionChanged();
    if (connection !== "reconnecting") for (const resume of this.#waiting) resume();
  }

  #connectionChange(giveUpAt: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(settle);
        if (this.connection === "reconnecting") reject(refusal("offline"));
        else resolve();
      };
      const timer = setTimeout(settle, giveUpAt - performance.now());
      this.#waiting.add(settle);
    });
  }

  #later(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    if (this.connection !== "closed") this.#timer = setTimeout(action, ms);
  }
}
