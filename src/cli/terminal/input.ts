import type { Interface } from "node:readline";
import { DetonatorError } from "../../rules/errors.ts";
import { t } from "../language/languages.ts";

const MAX_LINE_BYTES = 1024 * 1024;
/** A held key repeats faster than this. */
const KEY_REPEAT_MS = 120;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Lines of input, and every other reason for the loop to wake. */
export class Input {
  /** A person types the lines as they go. */
  readonly typed: boolean = process.stdin.isTTY === true;
  /** No more lines will come, though some may be waiting. */
  ended = false;
  /** Ctrl-C, a closed terminal, or a request to stop. */
  interrupted = false;
  failure: DetonatorError | undefined;
  #lines: string[] = [];
  /** A bare Enter that is held back until it is clear that the key is not being held down. */
  #enter: { repeated: boolean; timer: NodeJS.Timeout } | null = null;
  #taken = 0;
  #woken = false;
  #resume: () => void = () => {};
  readonly #reader: Interface;

  constructor(reader: Interface) {
    this.#reader = reader;
    const interrupt = (): void => {
      this.interrupted = true;
      this.wake();
    };
    reader.on("SIGINT", interrupt).on("error", interrupt);
    for (const signal of SIGNALS) process.once(signal, interrupt);
    reader.on("close", () => {
      this.#settleEnter();
      this.ended = true;
      this.wake();
    });
    let unbroken = 0;
    process.stdin.on("data", ({ length }) => {
      unbroken += length;
      if (unbroken <= MAX_LINE_BYTES) return;
      this.failure = new DetonatorError("line-too-long", t.screen.lineTooLong);
      this.wake();
    });
    reader.on("line", (line) => {
      unbroken = 0;
      if (this.typed && line === "") return this.#holdEnter();
      this.#settleEnter();
      this.#lines.push(line);
      // A pipe may never end: it is read no faster than its lines are used.
      if (!this.typed) reader.pause();
      this.wake();
    });
  }

  get next(): string | undefined {
    return this.#lines[this.#taken];
  }

  take(): void {
    if (++this.#taken < this.#lines.length) return;
    this.#lines = [];
    this.#taken = 0;
    if (!this.ended) this.#reader.resume();
  }

  wake(): void {
    this.#woken = true;
    this.#resume();
  }

  /** Resolves once anything has happened since the last call. */
  async news(): Promise<void> {
    if (!this.#woken) await new Promise<void>((resolve) => (this.#resume = resolve));
    this.#woken = false;
  }

  #holdEnter(): void {
    clearTimeout(this.#enter?.timer);
    const timer = setTimeout(() => this.#settleEnter(), KEY_REPEAT_MS);
    this.#enter = { repeated: this.#enter !== null, timer };
  }

  /** A held Enter would answer one question after another, so only one that stands alone is a line. */
  #settleEnter(): void {
    if (!this.#enter) return;
    const { repeated, timer } = this.#enter;
    clearTimeout(timer);
    this.#enter = null;
    if (!repeated) this.#lines.push("");
    this.wake();
  }
}
