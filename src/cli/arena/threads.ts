import { Worker } from "node:worker_threads";
import { botSeed, type Contest, dealCount } from "../../analysis/contest.ts";
import { addTally, newTally, type Tally } from "../../analysis/tally.ts";
import type { Game } from "../../rules/game.ts";
import { NONE } from "../../rules/position.ts";
import { Recorder } from "./recorder.ts";
import type { Answer, Batch, Timing, WorkerSetup } from "./worker.ts";

const HANG_SECONDS = 10;
/** Long enough that messages cost nothing, and short enough for progress to show and threads to end together. */
const BATCH_MS = 100;

export interface Fault {
  bot: number;
  problem: string;
  /** NONE if the bot's module did not load. */
  deal: number;
  /** What the bot was asked, if it got that far. */
  asked: { game: Game; seat: number; seed: string } | null;
}

export interface Outcome {
  tally: Tally;
  timings: Timing[];
  /** The fault in the earliest deal, so that it too is the same on any number of threads. */
  fault?: Fault;
}

/** One worker thread, with a watch on it. */
class Lane {
  readonly recorder = new Recorder();
  readonly worker: Worker;
  private settle: (answer: Answer) => void = () => {};
  private problem: string | undefined;

  constructor(contest: Contest, sources: string[]) {
    const workerData: WorkerSetup = { contest, sources, cells: this.recorder.cells };
    // Left alone, the space for new objects keeps growing through a long run.
    const resourceLimits = { maxYoungGenerationSizeMb: 12 };
    this.worker = new Worker(new URL("./worker.js", import.meta.url), { workerData, resourceLimits, stdout: true });
    // What a bot prints must not get into the results.
    this.worker.stdout.on("data", (text) => process.stderr.write(text));
    this.worker.on("message", (answer: Answer) => this.settle(answer));
    this.worker.on("error", (error) => {
      this.problem ??= `It brought its thread down with ${error}`;
    });
    this.worker.on("exit", () => {
      this.problem ??= "It ended its thread.";
      this.settle({ problem: this.problem });
    });
  }

  async play(batch: Batch): Promise<Answer> {
    if (this.problem) return { problem: this.problem };
    let ticks = 0;
    let stillFor = 0;
    const watch = setInterval(() => {
      // A thread that has not ticked yet is still starting, which is no bot's fault.
      stillFor = ticks !== 0 && ticks === this.recorder.ticks ? stillFor + 1 : 0;
      ticks = this.recorder.ticks;
      if (stillFor < HANG_SECONDS) return;
      this.problem ??= `It hung: there was no answer in ${HANG_SECONDS} seconds.`;
      void this.worker.terminate();
    }, 1000);
    this.worker.postMessage(batch);
    return new Promise<Answer>((resolve) => {
      this.settle = resolve;
    }).finally(() => clearInterval(watch));
  }
}

export async function runContest(
  contest: Contest,
  sources: string[],
  threads: number,
  onProgress: (games: number) => void,
): Promise<Outcome> {
  const timings = sources.map(() => ({ moves: 0, totalMs: 0, longestMs: 0 }));
  const tally = newTally(contest.players);
  const faults: Fault[] = [];
  const lastDeal = dealCount(contest);
  let nextDeal = 0;

  async function work(): Promise<void> {
    const lane = new Lane(contest, sources);
    for (let size = 1; nextDeal < lastDeal && faults.length === 0; ) {
      const batch = { firstDeal: nextDeal, deals: Math.min(size, lastDeal - nextDeal) };
      nextDeal += batch.deals;
      const start = performance.now();
      const answer = await lane.play(batch);
      if (performance.now() - start < BATCH_MS) size *= 2;
      if ("problem" in answer) {
        faults.push(faultOf(contest, lane.recorder, answer.problem));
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
    await lane.worker.terminate();
  }

  await Promise.all(Array.from({ length: Math.min(threads, lastDeal) }, work));
  return { tally, timings, fault: faults.sort((a, b) => a.deal - b.deal)[0] };
}

function faultOf(contest: Contest, recorder: Recorder, problem: string): Fault {
  const { bot, deal, seat } = recorder;
  if (seat === NONE || deal === NONE) return { bot, problem, deal, asked: null };
  return { bot, problem, deal, asked: { game: recorder.game(contest), seat, seed: botSeed(contest, deal, bot) } };
}
