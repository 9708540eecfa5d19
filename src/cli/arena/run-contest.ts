import { EventEmitter, once } from "node:events";
import { dealCount } from "../../arena/contest.ts";
import { countWaitingTime } from "../bots/waiting-time.ts";
import { ProcessRunner } from "./process-runner.ts";
import { type BatchResult, type BotFault, type Runner, ThreadRunner } from "./runner.ts";
import { type ArenaSetup, outsidersAmong } from "./setup.ts";
import type { Standings } from "./standings.ts";

/** Long enough that messages cost nothing, and short enough for progress to show and threads to end together. */
const BATCH_MS = 100;
const MAX_BATCH_DEALS = 128;
/** For each thread, how many batches may wait for an earlier one. This is what keeps memory flat. */
const BATCHES_AHEAD = 8;

/**
 * Plays deals on every thread, and counts them strictly in order until the last, a fault or the test's answer. So the
 * standings, the records and the fault that is returned are the same on any number of threads.
 */
export async function runContest(
  setup: ArenaSetup,
  threads: number,
  standings: Standings,
  onCounted: (records: string) => void,
): Promise<BotFault | undefined> {
  const hasOutsiders = outsidersAmong(setup.sources).length > 0;
  // A fault loses its whole batch, whose earlier deals might have been recorded or have ended the test.
  const maxDeals = hasOutsiders && (setup.keepsRecords || standings.test) ? 1 : MAX_BATCH_DEALS;
  const waiting = new Map<number, BatchResult>();
  const news = new EventEmitter().setMaxListeners(0);
  let lastDeal = dealCount(setup.contest);
  let nextDeal = 0;
  let fault: BotFault | undefined;

  function countWhatIsDue(): void {
    while (!fault && !standings.decided) {
      const result = waiting.get(standings.tally.deals);
      if (!result) break;
      waiting.delete(standings.tally.deals);
      if ("fault" in result) fault = result.fault;
      else {
        let lines = "";
        for (const { games, records } of result.deals) {
          if (standings.decided) break;
          standings.addDeal(games);
          lines += records;
        }
        standings.addTimings(result.timings);
        onCounted(lines);
      }
    }
    if (standings.decided) lastDeal = 0;
    news.emit("counted");
  }

  async function work(): Promise<void> {
    const runner: Runner = hasOutsiders ? new ProcessRunner(setup) : new ThreadRunner(setup);
    // The bots' clock runs here, because only this process knows when a slow reader of its stderr is holding them up.
    const stopClock = countWaitingTime((ms) => runner.addTime(process.stderr.writableNeedDrain ? 0 : ms));
    for (let size = 1; nextDeal < lastDeal; ) {
      if (waiting.size >= threads * BATCHES_AHEAD) {
        await once(news, "counted");
        continue;
      }
      const batch = { firstDeal: nextDeal, deals: Math.min(size, lastDeal - nextDeal) };
      nextDeal += batch.deals;
      const start = performance.now();
      const result = await runner.play(batch);
      if (performance.now() - start < BATCH_MS) size = Math.min(size * 2, maxDeals);
      if ("fault" in result) lastDeal = 0;
      waiting.set(batch.firstDeal, result);
      countWhatIsDue();
    }
    stopClock();
    await runner.close();
  }

  await Promise.all(Array.from({ length: Math.min(threads, lastDeal) }, work));
  return fault;
}
