import { type ChildProcess, fork } from "node:child_process";
import type { Problem } from "../bots/problem.ts";
import { AS_LEADER, guarded, noteOffspring } from "../bots/process-group.ts";
import { FAREWELL_MS } from "../bots/program.ts";
import { waitAtMost } from "../bots/waiting-time.ts";
import type { Order } from "./child-process.ts";
import type { BatchResult, Runner } from "./runner.ts";
import { type ArenaSetup, outsidersAmong } from "./setup.ts";
import type { Batch } from "./worker.ts";

/** A program that a bot started can hold the output open after the bot is gone. */
const LAST_OUTPUT_MS = 500;

/**
 * A runner in a process of its own. A thread cannot be stopped in a system call, and its memory is everyone's.
 * The process leads a group, so whatever its bots start ends with it.
 */
export class ProcessRunner implements Runner {
  readonly #outsiders: number[];
  readonly #hasPrograms: boolean;
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  readonly #closed: Promise<unknown>;
  #death: Problem | undefined;
  #onDeath: () => void = () => {};

  constructor(setup: ArenaSetup) {
    this.#outsiders = outsidersAmong(setup.sources);
    this.#hasPrograms = setup.sources.some(({ kind }) => kind === "program");
    const { child, kill } = guarded(() =>
      fork(new URL("./arena-process.js", import.meta.url), { ...AS_LEADER, stdio: ["ignore", "pipe", "pipe", "ipc"] }),
    );
    this.#child = child;
    this.#kill = kill;
    // What a bot prints must not get into the results. A slow reader holds the bot up, and fills no memory.
    for (const output of [child.stdout, child.stderr]) output?.pipe(process.stderr.setMaxListeners(0), { end: false });
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.on("exit", (status, signal) =>
      this.#died(
        signal ? { kind: "process-killed", detail: signal } : { kind: "process-ended", detail: String(status) },
      ),
    );
    child.on("error", (error) => this.#died({ kind: "process-failed", detail: error.message }));
    this.#send({ setup });
  }

  play(batch: Batch): Promise<BatchResult> {
    return new Promise((resolve) => {
      this.#onDeath = () =>
        resolve({
          fault: { bots: this.#outsiders, problem: this.#death as Problem, deal: batch.firstDeal, asked: null },
        });
      if (this.#death) return this.#onDeath();
      this.#child.once("message", (result) => resolve(result as BatchResult));
      this.#send(batch);
    });
  }

  addTime(ms: number): void {
    // The callback takes the error if the process has just died. Its exit says more.
    this.#child.send({ addMs: ms } satisfies Order, () => {});
  }

  async close(): Promise<void> {
    // Little output is left, so it is queued for a slow reader. Otherwise it would be lost when the process is ended.
    for (const output of [this.#child.stdout, this.#child.stderr]) {
      output
        ?.unpipe()
        .on("data", (chunk: Buffer) => process.stderr.write(chunk))
        .resume();
    }
    if (this.#hasPrograms && !this.#death) {
      noteOffspring(this.#child);
      this.#send("close");
      await waitAtMost(FAREWELL_MS + LAST_OUTPUT_MS, this.#closed);
    }
    this.#kill();
    await waitAtMost(LAST_OUTPUT_MS, this.#closed);
    this.#child.stdout?.destroy();
    this.#child.stderr?.destroy();
  }

  #send(order: Order): void {
    this.#child.send(order);
  }

  #died(problem: Problem): void {
    this.#death ??= problem;
    this.#onDeath();
  }
}
