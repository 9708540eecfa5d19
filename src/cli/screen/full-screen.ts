import { createInterface } from "node:readline";
import type { CardStyle } from "../../text/types.ts";
import { Input } from "../terminal/input.ts";
import { widthOf } from "../terminal/paint.ts";
import { drawFrame, rowsBelow } from "./frame.ts";
import type { Screen, ScreenContent } from "./screen.ts";
import { resultLine, scoreLine } from "./summary.ts";
import { withSign } from "./words.ts";

// The alternate screen has no scrollback. With wrapping off nothing scrolls, so no terminal can keep a line of it.
const ENTER = "\x1b[?1049h\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?1049l";
const eraseRow = (row: number): string => `\x1b[${row + 1};1H\x1b[K`;
const PROMPT = " > ";
const room = (): [columns: number, height: number] => [process.stdout.columns || 80, (process.stdout.rows || 24) - 1];

/** The table drawn in place, with a line to type on at the bottom. */
export class FullScreen implements Screen {
  readonly fullScreen = true;
  readonly style: CardStyle = withSign;
  // It edits the line, and the drawing is ours. A history would show one player's tries to the next.
  readonly #reader = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  readonly input: Input = new Input(this.#reader);
  #content: ScreenContent | null = null;
  #frame: string[] = [];
  #entered = false;
  #tick: NodeJS.Timeout | undefined;

  constructor() {
    this.#enter();
    process.stdin.on("keypress", () => this.#drawPrompt());
    process.stdout.on("resize", () => this.#redraw());
    process.on("exit", () => this.#leave());
    this.#reader.on("SIGTSTP", () => this.#suspend());
  }

  show(content: ScreenContent): void {
    this.#content = content;
    if (!this.#entered) return;
    const frame = drawFrame(content, ...room());
    process.stdout.write(frame.map((line, row) => (line === this.#frame[row] ? "" : eraseRow(row) + line)).join(""));
    this.#frame = frame;
    this.#drawPrompt();
    clearTimeout(this.#tick);
    if (content.deadline !== null) this.#tick = setTimeout(() => this.show(content), 1000);
  }

  restOfPage(): string[] {
    return this.#content ? rowsBelow(this.#content, ...room()) : [];
  }

  close(): void {
    this.#leave();
    this.#reader.close();
    const content = this.#content;
    if (content?.game?.result) console.log(resultLine(content.game, content.people), scoreLine(content.game, content));
  }

  #drawPrompt(): void {
    if (!this.#entered) return;
    const { line, cursor } = this.#reader;
    const row = this.#frame.length;
    const column = widthOf(PROMPT + line.slice(0, cursor));
    process.stdout.write(`${eraseRow(row)}${PROMPT}${line.replace(/\p{Cc}/gu, " ")}\x1b[${column + 1}G`);
  }

  #redraw(): void {
    this.#frame = [];
    if (this.#content) this.show(this.#content);
  }

  /** Ctrl-Z. The process stops inside `kill`, and goes on from there when the shell brings it back. */
  #suspend(): void {
    this.#leave();
    process.stdin.setRawMode(false);
    // The whole job, as the terminal itself would signal it: `npx` must stop too.
    process.kill(0, "SIGTSTP");
    process.stdin.setRawMode(true);
    this.#enter();
    this.#redraw();
  }

  #enter(): void {
    this.#entered = true;
    process.stdout.write(ENTER);
  }

  #leave(): void {
    if (!this.#entered) return;
    this.#entered = false;
    clearTimeout(this.#tick);
    // Erased first, for a terminal whose alternate screen is turned off.
    const erased = [...this.#frame, PROMPT].map((_, row) => eraseRow(row));
    process.stdout.write(erased.reverse().join("") + LEAVE);
  }
}
