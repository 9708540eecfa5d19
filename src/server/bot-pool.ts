import { availableParallelism } from "node:os";
import Tinypool from "tinypool";
import { isSimple, simpleMove } from "../bots/simple.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { BotSpec } from "../table/match.ts";

const WORKER = new URL("../../dist/server/bot-worker.js", import.meta.url).href;
const QUEUE_A_THREAD = 64;
/** By then the table has played on without the answer, and the thread is ended. */
const GIVE_UP_AFTER = 10_000;

/** Runs the bots that search on other threads. With the queue full it rejects, and the table plays on without them. */
export class BotPool {
  #pool: Tinypool | undefined;

  async think(bot: BotSpec, view: View): Promise<Move | null> {
    // These answer in less time than it takes to hand a view to a thread.
    if (isSimple(bot.level)) return simpleMove(bot.level, bot.seed, view);
    const maxThreads = Math.min(Math.max(availableParallelism() - 1, 1), 4);
    this.#pool ??= new Tinypool({
      filename: WORKER,
      minThreads: 0,
      maxThreads,
      maxQueue: maxThreads * QUEUE_A_THREAD,
      idleTimeout: 60_000,
    });
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), GIVE_UP_AFTER);
    try {
      return await this.#pool.run({ ...bot, view }, { signal: abort.signal });
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
