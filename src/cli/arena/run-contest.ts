import { dealCount } from "../../arena/contest.ts";
import { addTally, newTally, type Tally } from "../../arena/tally.ts";
import { ProcessRunner } from "./process-runner.ts";
import { type BotFault, modulesAmong, type Runner, type RunnerSetup, ThreadRunner } from "./runner.ts";
import type { Timing } from "./worker.ts";

/** Long enough that messages cost nothing, and short enough for progress to show and threads to end together. */
const BATCH_MS = 100;

export interface ContestResult {
  tally: Tally;
  timings: Timing[];
  /** The fault in the earliest deal, so that it too is the same on any number of threads. */
  fault?: BotFault;
}

export async function runContest(
  setup: RunnerSetup,
  threads: number,
  onProgress: (games: number) => void,
): Promise<ContestResult> {
  const { contest, sources } = setup;
  const timings = sources.map(() => ({ moves: 0, totalMs: 0, longestMs: 0 }));
  const tally = newTally(contest.players);
  const faults: BotFault[] = [];
  const lastDeal = dealCount(contest);
  let nextDeal = 0;

  async function work(): Promise<void> {
    const runner: Runner = modulesAmong(sources).length > 0 ? new ProcessRunner(setup) : new ThreadRunner(setup);
    for (let size = 1; nextDeal < lastDeal && faults.length === 0; ) {
      const batch = { firstDeal: nextDeal, deals: Math.min(size, lastDeal - nextDeal) };
      nextDeal += batch.deals;
      const start = performance.now();
      const answer = await runner.play(batch);
      if (performance.now() - start < BATCH_MS) size *= 2;
      if ("fault" in answer) {
        faults.push(answer.fault);
        break;
      }
      addTally(tally, answer.tally);
      for (const [bot, { moves, totalMs, longestMs }] of answer.timings.entries()) {
        timings[bot].moves += moves;
        timings[bot].totalMs += totalMs;
        timings[bot].longestMs = Math.max(timings[bot].longestMs, longestMs);
      }
      onProgress(tally.games);
    }
    await runner.close();
  }

  await Promise.all(Array.from({ length: Math.min(threads, lastDeal) }, work));
  return { tally, timings, fault: faults.sort((a, b) => a.deal - b.deal)[0] };
}
