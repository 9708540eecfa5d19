import { type ChildProcess, fork } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import type { Problem } from "./problem.ts";
import { type BatchResult, modulesAmong, type Runner, type RunnerSetup } from "./runner.ts";
import type { Batch } from "./worker.ts";

/** A program that a bot started can hold the output open after the bot is gone. */
const LAST_OUTPUT_MS = 500;

/** A runner in a process of its own. A thread cannot be stopped in a system call, and its memory is everyone's. */
export class ProcessRunner implements Runner {
  readonly #modules: number[];
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  #died: (problem: Problem) => void = () => {};

  constructor(setup: RunnerSetup) {
    this.#modules = modulesAmong(setup.sources);
    const child = fork(new URL("./arena-process.js", import.meta.url), [JSON.stringify(setup)], {
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    this.#child = child;
    // What a bot prints must not get into the results.
    for (const output of [child.stdout, child.stderr]) output?.on("data", (text) => process.stderr.write(text));
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    child.on("exit", (status, signal) =>
      this.#died(
        signal ? { kind: "process-killed", detail: signal } : { kind: "process-ended", detail: String(status) },
      ),
    );
    child.on("error", (error) => this.#died({ kind: "process-failed", detail: error.message }));
  }

  play(batch: Batch): Promise<BatchResult> {
    return new Promise((resolve) => {
      this.#died = (problem) =>
        resolve({ fault: { bots: this.#modules, problem, deal: batch.firstDeal, asked: null } });
      this.#child.once("message", (result) => resolve(result as BatchResult)).send(batch);
    });
  }

  async close(): Promise<void> {
    this.#child.kill("SIGKILL");
    await Promise.race([this.#closed, pause(LAST_OUTPUT_MS, null, { ref: false })]);
    this.#child.stdout?.destroy();
    this.#child.stderr?.destroy();
  }
}
