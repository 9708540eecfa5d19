import { availableParallelism } from "node:os";
import { isSimple, simpleMove } from "../../bots/simple.ts";
import { checkBotsCanRun } from "../../bots/webassembly.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";
import type { BotSpec } from "../../table/match.ts";
import { builtFile } from "../built-file.ts";
import { BotThread } from "./thread.ts";

const WORKER = builtFile("cli/bot-worker.js");
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);

/** A wait for a thread of this many milliseconds is hidden in the bot's pause. */
const UNNOTICED = 500;
const HALVING = 150;
/** About the work of the hard bot. */
const LEAST_EFFORT = 0.01;

/** The longer the queue takes, the less an expert searches, so the wait settles wherever the threads keep up. */
const effortAfter = (wait: number): number => Math.max(0.5 ** (Math.max(wait - UNNOTICED, 0) / HALVING), LEAST_EFFORT);

/** Runs the bots that search on other threads, first come first served. It rejects only if a thread fails or cannot run them. */
export class BotPool {
  #closed = false;
  readonly #threads: BotThread[];
  readonly #free: BotThread[];
  readonly #waiting: ((thread: BotThread) => void)[] = [];

  constructor(worker: URL = WORKER, threads: number = THREADS) {
    this.#threads = Array.from({ length: threads }, () => new BotThread(worker));
    this.#free = [...this.#threads];
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  async think({ level, seed }: BotSpec, view: View): Promise<Move | null> {
    // These answer in less time than it takes to hand a view to a thread.
    if (isSimple(level)) return simpleMove(level, seed, view);
    checkBotsCanRun([level]);
    const askedAt = performance.now();
    const thread = this.#free.pop() ?? (await new Promise<BotThread>((resolve) => this.#waiting.push(resolve)));
    try {
      if (this.#closed) throw new Error("The server is stopping.");
      return await thread.ask({ level, seed, view, effort: effortAfter(performance.now() - askedAt) });
    } finally {
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#free.push(thread);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#threads.map((thread) => thread.stop("the server is stopping")));
  }
}
