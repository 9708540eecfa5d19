// One node's copy of a table's log. The store decides what has happened, so the copy follows it, backwards if need be.
import { refusal } from "./errors.ts";
import { applyEntry, EMPTY_LOG, type Entry, type TableEvent, type TableLog } from "./log.ts";

export interface JournalServices {
  /** Milliseconds since 1970. */
  date(): number;
  /** True once the entry is durably stored. False unless the stored log still ended as `before` does. */
  append(before: TableLog, entry: Entry, after: TableLog): Promise<boolean>;
  /** The entries from a number on. */
  read(first: number): Promise<Entry[]>;
}

/** How the log came to change: by this node's entry, by one other or by several, or by going back. */
export type Step = "own" | "next" | "leap" | "back";

interface JournalListener {
  changed(before: TableLog, step: Step): void;
  gone(): void;
}

const MAX_ATTEMPTS = 10;

export class Journal {
  #log: TableLog;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #services: JournalServices;
  readonly #listener: JournalListener;

  constructor(log: TableLog, services: JournalServices, listener: JournalListener) {
    this.#log = log;
    this.#services = services;
    this.#listener = listener;
  }

  get log(): TableLog {
    return this.#log;
  }

  /** Stores the event that `choose` gives for the latest log, if it gives one. */
  commit(choose: (log: TableLog) => TableEvent | null): Promise<void> {
    return this.#inTurn(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        let entry: Entry;
        let next: TableLog;
        try {
          const event = choose(this.#log);
          if (!event) return;
          entry = { event, at: this.#services.date() };
          next = applyEntry(this.#log, entry);
        } catch (refused) {
          // The refusal may rest on a copy that is out of date.
          if (await this.#catchUp()) continue;
          throw refused;
        }
        if (await this.#services.append(this.#log, entry, next)) return this.#adopt(next, "own");
        await this.#catchUp();
      }
      throw refusal("unavailable");
    });
  }

  /** Compares the copy with the store, unless `needless` says so by the time its turn comes. */
  refresh(needless?: (log: TableLog) => boolean): Promise<unknown> {
    return this.#inTurn(async () => needless?.(this.#log) || this.#catchUp());
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(job, job);
    this.#queue = done;
    return done;
  }

  /** Whether anything had changed. */
  async #catchUp(): Promise<boolean> {
    const [last, ...news] = await this.#services.read(this.#log.length - 1);
    if (last?.at === this.#log.changedAt) {
      if (news.length > 0) this.#adopt(news.reduce(applyEntry, this.#log), news.length === 1 ? "next" : "leap");
      return news.length > 0;
    }
    // The store has lost the last entry that is known here, and perhaps many more.
    const entries = await this.#services.read(0);
    if (entries.length === 0) {
      this.#listener.gone();
      throw refusal("no-such-table");
    }
    this.#adopt(entries.reduce(applyEntry, EMPTY_LOG), "back");
    return true;
  }

  #adopt(log: TableLog, step: Step): void {
    const before = this.#log;
    this.#log = log;
    this.#listener.changed(before, step);
  }
}
