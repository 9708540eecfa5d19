import { write } from "node:fs";

const MOST_BYTES_HELD = 1 << 20;
const RETRY_AFTER = 100;

/**
 * Writes to stdout or stderr, and never holds up or ends the process. What a full disk or a stuck pipe does not take is
 * held and tried again, and past a limit new lines are dropped. Node's own streams block on a paused terminal, and
 * pino's retries for ever as the process exits.
 */
export class LogSink {
  #held: Buffer[] = [];
  #bytesHeld = 0;
  #attempt: Promise<boolean> = Promise.resolve(false);
  readonly #fd: number;

  /** It takes the stream because Node, in making that, sets a pipe to refuse a write rather than block. */
  constructor({ fd }: { fd: number }) {
    this.#fd = fd;
  }

  write(line: string): void {
    if (this.#bytesHeld >= MOST_BYTES_HELD) return;
    const idle = this.#bytesHeld === 0;
    const bytes = Buffer.from(line);
    this.#held.push(bytes);
    this.#bytesHeld += bytes.length;
    if (idle) this.#send();
  }

  /** Resolves once all is written, or a write has failed. */
  async flushed(): Promise<void> {
    while (this.#bytesHeld > 0 && (await this.#attempt));
  }

  #send(): void {
    if (this.#held.length > 1) this.#held = [Buffer.concat(this.#held)];
    this.#attempt = new Promise((resolve) =>
      write(this.#fd, this.#held[0], (error, written) => {
        resolve(!error);
        if (error) return void setTimeout(() => this.#send(), RETRY_AFTER).unref();
        this.#held[0] = this.#held[0].subarray(written);
        this.#bytesHeld -= written;
        if (this.#bytesHeld > 0) this.#send();
      }),
    );
  }
}
