import { Worker } from "node:worker_threads";
import type { Move } from "../../rules/moves.ts";
import type { BotRequest } from "./worker.ts";

/** Hundreds of times as long as the longest search. */
const HUNG_AFTER = 30_000;
const IDLE_LIFE = 60_000;

/** A thread that answers one question at a time. It starts when asked, so also after it has died or been left idle. */
export class BotThread {
  #worker: Worker | null = null;
  #timer: NodeJS.Timeout | undefined;
  #asker: { resolve(move: Move | null): void; reject(error: Error): void } | null = null;
  readonly #file: URL;

  constructor(file: URL) {
    this.#file = file;
  }

  ask(request: BotRequest): Promise<Move | null> {
    return new Promise((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#worker.postMessage(request);
      this.#asker = { resolve, reject };
      this.#stopAfter(HUNG_AFTER);
    });
  }

  /** Ends the thread, and fails with `cause` the question that it has. */
  async stop(cause: string): Promise<void> {
    const worker = this.#worker;
    this.#worker = null;
    clearTimeout(this.#timer);
    this.#asker?.reject(new Error(`The bot's thread ended: ${cause}`));
    this.#asker = null;
    await worker?.terminate();
  }

  #stopAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.stop(`no answer in ${ms / 1000} s`), ms);
  }

  #start(): Worker {
    const worker = new Worker(this.#file);
    // A thread that was stopped still reports, perhaps while the next has a question.
    const current = (): boolean => worker === this.#worker;
    return worker
      .on("error", (error) => current() && this.stop(String(error)))
      .on("exit", (status) => current() && this.stop(`status ${status}`))
      .on("message", (move: Move | null) => {
        if (!current()) return;
        this.#asker?.resolve(move);
        this.#asker = null;
        this.#stopAfter(IDLE_LIFE);
      });
  }
}
