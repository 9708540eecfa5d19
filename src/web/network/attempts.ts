// How the page enters a table or a club. The retrying itself is the client's.
import { retry } from "../../client/requests.ts";

/** The tries that a screen makes to enter a place. Only the latest counts, so a late answer cannot undo a newer one. */
export class Attempts {
  #current = new AbortController();

  /** Resolves when the latest try has succeeded or failed. */
  settled: Promise<unknown> = Promise.resolve();

  /** It is aborted by the next `cancel` or `start`. */
  get signal(): AbortSignal {
    return this.#current.signal;
  }

  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
  }

  /** Runs a job until the server answers it. `onProblem` is told of each failure, and whether another try follows. */
  start(job: (signal: AbortSignal) => Promise<void>, onProblem: (problem: unknown, retrying: boolean) => void): void {
    this.cancel();
    const { signal } = this;
    const tryOnce = (): Promise<void> => {
      const trying = job(signal);
      this.settled = trying.catch(() => {});
      return trying;
    };
    retry(tryOnce, { signal, onRetry: (problem) => onProblem(problem, true) }).catch(
      (problem: unknown) => signal.aborted || onProblem(problem, false),
    );
  }
}
