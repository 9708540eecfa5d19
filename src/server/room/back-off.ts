import type { BotServices } from "../../table/bot-turn.ts";

const FIRST_WAIT = 500;
const LONGEST_WAIT = 5000;

/** One retry at a time, however many failures ask for it, after a wait that doubles. */
export class BackOff {
  #wait = FIRST_WAIT;
  #cancel: (() => void) | null = null;
  readonly #after: BotServices["after"];
  readonly #retry: () => void;

  constructor(after: BotServices["after"], retry: () => void) {
    this.#after = after;
    this.#retry = retry;
  }

  get isWaiting(): boolean {
    return this.#cancel !== null;
  }

  failed(): void {
    if (this.#cancel) return;
    this.#cancel = this.#after(this.#wait, () => {
      this.#cancel = null;
      this.#retry();
    });
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT);
  }

  /** Starts the next wait short again, and calls off the one that is running. */
  reset(): void {
    this.#cancel?.();
    this.#cancel = null;
    this.#wait = FIRST_WAIT;
  }
}
