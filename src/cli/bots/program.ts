// A bot in a process of its own, which is asked one line at a time.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { getSystemErrorMap } from "node:util";
import type { Move } from "../../rules/moves.ts";
import { type BotQuestion, excerpt, QuestionWriter, readAnswer } from "./lines.ts";
import { MAX_PRINTED_MB, type Problem } from "./problem.ts";
import { AS_LEADER, guarded, killMember, noteOffspring } from "./process-group.ts";
import { afterWaiting, waitAtMost } from "./waiting-time.ts";

/** How long a program has to finish once its input is closed. */
export const FAREWELL_MS = 3000;
/** Something that it started can hold its output open after it is gone. */
const LAST_OUTPUT_MS = 200;
const MAX_PRINTED = MAX_PRINTED_MB * 2 ** 20;

export class ProgramFault extends Error {
  readonly problem: Problem;
  /** What it failed at. Null if it never ran. */
  readonly question: BotQuestion | null;

  constructor(problem: Problem, question: BotQuestion | null) {
    super(problem.kind);
    this.problem = problem;
    this.question = question;
  }
}

export interface ProgramOptions {
  timeoutSeconds: number;
  onStderr(chunk: Buffer): void;
  /** This process leads a group, which takes the program and its children with it. */
  inOwnersGroup?: boolean;
}

export class Program {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #kill: () => void;
  readonly #ended: Promise<unknown>;
  readonly #timeoutSeconds: number;
  readonly #writer = new QuestionWriter();
  #waiting: { question: BotQuestion; resolve(move: Move | null): void; reject(fault: ProgramFault): void } | null =
    null;
  #answered: { question: BotQuestion; line: string } | null = null;
  #fault: ProgramFault | null = null;
  #cancelTimeout: () => void = () => {};
  #unfinishedLine = "";
  /** Since the last question. */
  #printed = 0;

  /** Rejects with a ProgramFault. */
  static async start([file, ...args]: readonly string[], options: ProgramOptions): Promise<Program> {
    try {
      const { child, kill } = options.inOwnersGroup
        ? { child: spawn(file, args, { windowsHide: true }), kill: (): void => killMember(child) }
        : guarded(() => spawn(file, args, AS_LEADER));
      await new Promise((resolve, reject) => child.on("spawn", resolve).on("error", reject));
      return new Program(child, kill, options);
    } catch (error) {
      const { code, errno = 0, message } = error as NodeJS.ErrnoException;
      const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
      const problem: Problem =
        code === "ENOENT" ? { kind: "not-found", detail: file } : { kind: "not-run", detail: `${file}: ${cause}` };
      throw new ProgramFault(problem, null);
    }
  }

  private constructor(child: ChildProcessWithoutNullStreams, kill: () => void, options: ProgramOptions) {
    this.#child = child;
    this.#kill = kill;
    this.#timeoutSeconds = options.timeoutSeconds;
    // A program that has stopped reading is reported by its exit, or by its silence.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#mayPrint(text.length) && this.#read(text));
    child.stderr.on("data", (chunk: Buffer) => this.#mayPrint(chunk.length) && options.onStderr(chunk));
    this.#ended = new Promise((resolve) => {
      child.on("close", resolve).on("exit", () => setTimeout(resolve, LAST_OUTPUT_MS).unref());
    }).then(() => {
      const { exitCode, signalCode } = child;
      this.#fail(signalCode ? { kind: "killed", detail: signalCode } : { kind: "exited", detail: String(exitCode) });
    });
  }

  /** One question at a time. Resolves with a legal answer, or rejects with a ProgramFault. */
  ask(question: BotQuestion): Promise<Move | null> {
    if (this.#fault) return Promise.reject(new ProgramFault(this.#fault.problem, this.#fault.question ?? question));
    return new Promise((resolve, reject) => {
      this.#waiting = { question, resolve, reject };
      this.#printed = 0;
      this.#cancelTimeout = afterWaiting(this.#timeoutSeconds * 1000, () => {
        this.#fail({ kind: this.#unfinishedLine.trim() ? "unfinished-line" : "silent", detail: this.#timeoutSeconds });
      });
      this.#child.stdin.write(this.#writer.line(question));
    });
  }

  /** Closes its input, and ends it if that does not. */
  async close(): Promise<void> {
    const { stdin, stdout, stderr } = this.#child;
    this.#cancelTimeout();
    this.#waiting = null;
    // Its last words are no answer, and no fault.
    stdout.removeAllListeners("data").resume();
    noteOffspring(this.#child);
    stdin.end();
    await waitAtMost(FAREWELL_MS, this.#ended);
    this.#kill();
    await this.#ended;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  #mayPrint(length: number): boolean {
    this.#printed += length;
    if (this.#printed > MAX_PRINTED) this.#fail({ kind: "printed", detail: MAX_PRINTED_MB });
    return this.#printed <= MAX_PRINTED;
  }

  #read(text: string): void {
    if (this.#fault) return;
    const parts = text.split("\n");
    parts[0] = this.#unfinishedLine + parts[0];
    this.#unfinishedLine = parts.pop() as string;
    // `trim` also takes off a carriage return and a byte order mark.
    const [line, extra] = parts.map((part) => part.trim()).filter(Boolean);
    if (line !== undefined) this.#take(line, extra);
  }

  #take(line: string, extra: string | undefined): void {
    const [waiting, before] = [this.#waiting, this.#answered];
    const answer = waiting && readAnswer(line, waiting.question.view);
    if (!waiting || !answer) {
      this.#fail({ kind: before ? "answered-twice" : "unasked", detail: excerpt(line) }, before?.question);
    } else if ("problem" in answer) {
      // A second answer that is slow to come looks like a wrong one to the next question.
      if (line === before?.line && line !== "null")
        this.#fail({ kind: "answered-twice", detail: excerpt(line) }, before.question);
      else this.#fail(answer.problem);
    } else if (extra !== undefined) this.#fail({ kind: "answered-twice", detail: excerpt(extra) });
    else {
      this.#answered = { question: waiting.question, line };
      this.#cancelTimeout();
      this.#waiting = null;
      waiting.resolve(answer.move);
    }
  }

  #fail(problem: Problem, question = this.#waiting?.question): void {
    if (this.#fault) return;
    this.#fault = new ProgramFault(problem, question ?? null);
    this.#cancelTimeout();
    this.#kill();
    this.#waiting?.reject(this.#fault);
    this.#waiting = null;
  }
}
