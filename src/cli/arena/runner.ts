import { Worker } from "node:worker_threads";
import { NONE } from "../../rules/position.ts";
import type { Problem } from "../bots/problem.ts";
import { type Asked, askedIn } from "./game-record.ts";
import { Recorder } from "./recorder.ts";
import { type ArenaSetup, modulesAmong, seedFor } from "./setup.ts";
import type { Batch, Played, WorkerMessage, WorkerSetup } from "./worker.ts";

/** A program's own watch says more, and gets this much longer to speak first. */
const PROGRAM_MARGIN_SECONDS = 5;
/** A bot can fill about a gigabyte a second. */
const MEMORY_LOOK_MS = 20;

export interface BotFault {
  /** The bot at fault, or every one that may be. */
  bots: number[];
  problem: Problem;
  /** NONE if the modules did not load. */
  deal: number;
  /** What the bot was asked, if it is one question that it failed at. */
  asked: Asked | null;
}

export type BatchResult = Played | { fault: BotFault };

/** Plays batches of deals, one at a time and none after a fault. */
export interface Runner {
  play(batch: Batch): Promise<BatchResult>;
  /** Advances the clock by which a bot is found to have hung. */
  addTime(ms: number): void;
  close(): Promise<unknown>;
}

/** One worker thread, with a watch on it. With modules it must have the process to itself, whose memory it watches. */
export class ThreadRunner implements Runner {
  readonly #setup: ArenaSetup;
  readonly #recorder = new Recorder();
  readonly #worker: Worker;
  readonly #memoryWatch: NodeJS.Timeout | undefined;
  #settle: (result: BatchResult) => void = () => {};
  #fault: BotFault | undefined;
  /** During a batch: the recorder's count at the last look, and for how long it has not changed. */
  #watch: { ticks: number; stillMs: number } | null = null;
  /** How much the memory has grown since a bot was last asked something. */
  #lateGrowthMb = 0;

  constructor(setup: ArenaSetup) {
    const { sources, memoryMb } = setup;
    this.#setup = setup;
    const workerData: WorkerSetup = { setup, cells: this.#recorder.cells };
    // Left alone, the space for new objects keeps growing through a long run.
    const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: memoryMb };
    const options = { workerData, resourceLimits, stdout: true, stderr: true };
    this.#worker = new Worker(new URL("./arena-worker.js", import.meta.url), options)
      .on("message", (answer: WorkerMessage) => {
        if ("problem" in answer) this.#fail(answer.problem, answer.asked);
        else if ("deals" in answer) this.#settle(answer);
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        if (error?.code === "ERR_WORKER_OUT_OF_MEMORY") this.#failForMemory();
        else this.#fail({ kind: "thread-crashed", detail: String(error) });
      })
      .on("exit", () => this.#fail({ kind: "thread-ended" }));
    if (modulesAmong(sources).length > 0) this.#memoryWatch = this.#watchMemory();
  }

  async play(batch: Batch): Promise<BatchResult> {
    if (this.#fault) return { fault: this.#fault };
    this.#watch = { ticks: 0, stillMs: 0 };
    this.#worker.postMessage(batch);
    const result = await new Promise<BatchResult>((resolve) => {
      this.#settle = resolve;
    });
    this.#watch = null;
    return result;
  }

  addTime(ms: number): void {
    if (!this.#watch) return;
    const { ticks, bot } = this.#recorder;
    // A thread that has not ticked yet is still starting, which is no bot's fault.
    const stillMs = ticks !== 0 && ticks === this.#watch.ticks ? this.#watch.stillMs + ms : 0;
    this.#watch = { ticks, stillMs };
    const { sources, timeoutSeconds } = this.#setup;
    const margin = sources[bot].kind === "module" ? 0 : PROGRAM_MARGIN_SECONDS;
    if (stillMs >= (timeoutSeconds + margin) * 1000) this.#fail({ kind: "hung", detail: timeoutSeconds });
  }

  /** Lets the programs finish. It never resolves if the thread is stuck. */
  closePrograms(): Promise<void> {
    this.#worker.postMessage("close");
    return new Promise((resolve) => {
      this.#worker.on("message", (answer: WorkerMessage) => "closed" in answer && resolve());
    });
  }

  close(): Promise<unknown> {
    clearInterval(this.#memoryWatch);
    return this.#worker.removeAllListeners("exit").terminate();
  }

  /** The limit on a thread's heap does not count buffers. */
  #watchMemory(): NodeJS.Timeout {
    const usedMb = (): number => process.memoryUsage.rss() / 2 ** 20;
    const atStart = usedMb();
    let ticks = 0;
    let whenAsked = atStart;
    return setInterval(() => {
      const used = usedMb();
      if (ticks !== this.#recorder.ticks) whenAsked = used;
      ticks = this.#recorder.ticks;
      this.#lateGrowthMb = used - whenAsked;
      if (used - atStart > this.#setup.memoryMb) this.#failForMemory();
    }, MEMORY_LOOK_MS);
  }

  /** A slow leak can pass the limit while another bot is thinking. */
  #failForMemory(): void {
    const { sources, memoryMb } = this.#setup;
    const problem: Problem = { kind: "memory", detail: memoryMb };
    if (this.#lateGrowthMb > memoryMb / 4) this.#fail(problem);
    else this.#report({ bots: modulesAmong(sources), problem, deal: this.#recorder.deal, asked: null });
  }

  /** Blames the bot that was last asked. */
  #fail(problem: Problem, known?: Asked): void {
    if (this.#fault) return;
    // The thread may still be running.
    const last = new Recorder(this.#recorder.cells.slice());
    const { bot, deal, rotation, seat } = last;
    const asked =
      known ??
      (seat === NONE || deal === NONE
        ? null
        : askedIn(last.game(this.#setup.contest), seat, seedFor(this.#setup, deal, rotation, bot)));
    this.#report({ bots: [bot], problem, deal, asked });
  }

  #report(fault: BotFault): void {
    this.#fault ??= fault;
    this.#settle({ fault: this.#fault });
  }
}
