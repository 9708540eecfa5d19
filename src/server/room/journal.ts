// One node's copy of a table's log. The store decides what has happened, so the copy follows it, backwards if need be.

import { refusal } from "../../protocol/errors.ts";
import type { LogEntry, RoomEvent } from "../log/entries.ts";
import { applyEntry, EMPTY_ROOM, entryFor, type RoomState } from "../log/state.ts";

export interface JournalServices {
  /** Milliseconds since 1970. */
  date(): number;
  /** True once the entry is durably stored. False unless the stored log still ended as `before` does. */
  append(before: RoomState, entry: LogEntry, after: RoomState): Promise<boolean>;
  /** The entries from a number on. */
  read(first: number): Promise<LogEntry[]>;
}

/** How the log came to change: by this node's entry, by one other or by several, or by going back. */
export type Step = "own" | "next" | "leap" | "back";

interface JournalListener {
  changed(before: RoomState, step: Step): void;
  gone(): void;
}

const MAX_ATTEMPTS = 10;

export class Journal {
  #state: RoomState;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #services: JournalServices;
  readonly #listener: JournalListener;

  constructor(state: RoomState, services: JournalServices, listener: JournalListener) {
    this.#state = state;
    this.#services = services;
    this.#listener = listener;
  }

  get state(): RoomState {
    return this.#state;
  }

  /** Stores the event that `choose` gives for the latest log, if it gives one. */
  commit(choose: (state: RoomState) => RoomEvent | null): Promise<void> {
    return this.#inTurn(async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        let entry: LogEntry;
        let next: RoomState;
        try {
          const event = choose(this.#state);
          if (!event) return;
          [entry, next] = entryFor(this.#state, event, this.#services.date());
        } catch (refused) {
          // The refusal may rest on a copy that is out of date.
          if (await this.#catchUp()) continue;
          throw refused;
        }
        if (await this.#services.append(this.#state, entry, next)) return this.#adopt(next, "own");
        await this.#catchUp();
      }
      throw refusal("unavailable");
    });
  }

  /** Compares the copy with the store, unless `needless` says so by the time its turn comes. */
  refresh(needless?: (state: RoomState) => boolean): Promise<unknown> {
    return this.#inTurn(async () => needless?.(this.#state) || this.#catchUp());
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(job, job);
    this.#queue = done;
    return done;
  }

  /** Whether anything had changed. */
  async #catchUp(): Promise<boolean> {
    const [last, ...news] = await this.#services.read(this.#state.length - 1);
    if (last?.at === this.#state.changedAt) {
      if (news.length > 0) this.#adopt(news.reduce(applyEntry, this.#state), news.length === 1 ? "next" : "leap");
      return news.length > 0;
    }
    // The store has lost the last entry that is known here, and perhaps many more.
    const entries = await this.#services.read(0);
    if (entries.length === 0) {
      this.#listener.gone();
      throw refusal("no-such-table");
    }
    this.#adopt(entries.reduce(applyEntry, EMPTY_ROOM), "back");
    return true;
  }

  #adopt(state: RoomState, step: Step): void {
    const before = this.#state;
    this.#state = state;
    this.#listener.changed(before, step);
  }
}
