export interface ProgressLine {
  /** `text` is asked only when a line is due, and is told the seconds so far. */
  show(text: (seconds: number) => string): void;
  end(): void;
}

/** A line that is redrawn on a terminal. Elsewhere it is a new line after a second, and then every five. */
export function progressLine(): ProgressLine {
  const { stderr } = process;
  const start = performance.now();
  let due = start + (stderr.isTTY ? 100 : 1000);
  return {
    show(text) {
      const now = performance.now();
      if (now < due) return;
      due = now + (stderr.isTTY ? 100 : 5000);
      const line = text((now - start) / 1000);
      stderr.write(stderr.isTTY ? `\r${line}\x1b[K` : `${line}\n`);
    },
    end() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
