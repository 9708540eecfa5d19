// One node's copy of a table's or a club's log. The database is the source of truth. If it rolls back, the copy reloads.

import { type OnlineError, refusal } from "../protocol/errors.ts";

interface Entry {
  at: number;
}

/** What a log adds up to. */
interface Fold {
  /** The number of entries, and the time of the last. */
  length: number;
  changedAt: number;
}

/** What the entries of one kind of log mean. */
export interface LogKind<State, Event, Stored> {
  /** A new entry, and the state after it. Throws if the event cannot follow. */
  entryFor(state: State, event: Event, at: number): [Stored, State];
  apply(state: State, entry: Stored): State;
  missing(): OnlineError;
  /** How many races with other nodes a commit may lose. */
  attempts: number;
}

export interface JournalServices<State, Stored> {
  /** Milliseconds since 1970. */
  date(): number;
  /** True once the entry is durably stored. False unless the stored log still ended as `before` does. */
  append(before: State, entry: Stored, after: State): Promise<boolean>;
  /** The entries from a number on. */
  read(first: number): Promise<Stored[]>;
  /** What the whole log adds up to, or null if it has been deleted. */
  load(): Promise<State | null>;
}

/** How the copy came to change: by this node's entry, by one or several of other nodes, or by reading the log afresh. */
export type Step = "local" | "one-remote" | "many-remote" | "reloaded";

interface JournalListener<State, Stored> {
  /** `entries` lead from `before` to the state now, unless the log went back. */
  changed(before: State, step: Step, entries: Stored[]): void;
  gone(): void;
}

export class Journal<State extends Fold, Event, Stored extends Entry> {
  #state: State;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #kind: LogKind<State, Event, Stored>;
  readonly #services: JournalServices<State, Stored>;
  readonly #listener: JournalListener<State, Stored>;

  constructor(
    kind: LogKind<State, Event, Stored>,
    state: State,
    services: JournalServices<State, Stored>,
    listener: JournalListener<State, Stored>,
  ) {
    this.#kind = kind;
    this.#state = state;
    this.#services = services;
    this.#listener = listener;
  }

  get state(): State {
    return this.#state;
  }

  /** Stores the event that `choose` gives for the latest log, if it gives one. */
  commit(choose: (state: State) => Event | null | Promise<Event | null>): Promise<void> {
    return this.#inTurn(async () => {
      for (let attempt = 0; attempt < this.#kind.attempts; attempt++) {
        let entry: Stored;
        let next: State;
        try {
          const event = await choose(this.#state);
          if (!event) return;
          [entry, next] = this.#kind.entryFor(this.#state, event, this.#services.date());
        } catch (refused) {
          // The refusal may rest on a copy that is out of date.
          if (await this.#catchUp()) continue;
          throw refused;
        }
        if (await this.#services.append(this.#state, entry, next)) return this.#adopt(next, "local", [entry]);
        await this.#catchUp();
      }
      throw refusal("unavailable");
    });
  }

  /** Compares the copy with the store, unless `needless` says so by the time its turn comes. */
  refresh(needless?: (state: State) => boolean): Promise<unknown> {
    return this.#inTurn(async () => needless?.(this.#state) || this.#catchUp());
  }

  /** Reads the whole log again, as after earlier entries have been rewritten. */
  reload(): Promise<void> {
    return this.#inTurn(() => this.#load());
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(job, job);
    this.#queue = done;
    return done;
  }

  /** Whether anything had changed. */
  async #catchUp(): Promise<boolean> {
    const [last, ...news] = await this.#services.read(this.#state.length - 1);
    // If they differ, the store has lost the last entry that is known here, and perhaps many more.
    if (last?.at !== this.#state.changedAt) await this.#load();
    else if (news.length === 0) return false;
    else
      this.#adopt(news.reduce(this.#kind.apply, this.#state), news.length === 1 ? "one-remote" : "many-remote", news);
    return true;
  }

  async #load(): Promise<void> {
    const state = await this.#services.load();
    if (state) return this.#adopt(state, "reloaded", []);
    this.#listener.gone();
    throw this.#kind.missing();
  }

  #adopt(state: State, step: Step, entries: Stored[]): void {
    const before = this.#state;
    this.#state = state;
    this.#listener.changed(before, step, entries);
  }
}
