// For the author of a module or a program.
import { quoted } from "../../quoted.ts";

export const bots = {
  noSuchBot: (word: string, levels: readonly string[]): string =>
    `${quoted(word)} is neither a level (${levels.join(", ")}) nor a file. A program is named as "run:python3 my_bot.py", with quotes inside round any comma.`,
  notModule: (path: string): string =>
    `${quoted(path)} is not a JavaScript module. Name a program by its command, as in "run:python3 my_bot.py".`,
  noCommand: 'run: needs a command, all in one pair of quotes: "run:python3 my_bot.py".',
  openQuote: (typed: string): string => `A quote is left open in ${quoted(typed)}.`,

  couldNotStart: (name: string): string => `The bot ${name} could not start.`,
  failed: (name: string): string => `The bot ${name} failed.`,
  failedAt: (name: string, seat: number, move: number): string =>
    `The bot ${name} failed in seat ${seat}, at move ${move}.`,
  wasAsked: "It was given this line:",
  repeat: "To ask it the same again:",
  /** What a bot did wrong. Each is given the one detail that it needs. */
  problems: {
    threw: (stack: string): string => `It threw ${stack}`,
    "bad-move": (why: string): string => why,
    "wrong-shape": (_: string): string => "Its default export must be ({ seed }) => ({ choose(view) { ... } }).",
    hung: (seconds: string): string => `It hung: there was no answer in ${seconds} seconds.`,
    printed: (megabytes: string): string => `It printed more than ${megabytes} MB without answering.`,
    memory: (megabytes: string): string =>
      `It took more than ${megabytes} MB of memory. If it needs that much, raise --memory.`,
    "thread-crashed": (error: string): string => `It brought its thread down with ${error}`,
    "thread-ended": (_: string): string => "It ended its thread.",
    "process-killed": (signal: string): string => `It brought its process down (${signal}).`,
    "process-ended": (status: string): string => `It brought its process down (status ${status}).`,
    "process-failed": (error: string): string => `Its process failed: ${error}.`,
    "not-found": (file: string): string =>
      `There is no program ${file}. Check PATH, or give its path, such as ./my_bot.`,
    "not-run": (cause: string): string => `The system would not run ${cause}.`,
    exited: (status: string): string =>
      `It exited with status ${status}, but must answer every line until its input closes.`,
    killed: (signal: string): string => `It crashed or was killed (${signal}).`,
    silent: (seconds: string): string =>
      `It hung: there was no answer in ${seconds} s. Does it flush its output after each line? If it needs longer, raise --timeout.`,
    "unfinished-line": (seconds: string): string =>
      `It hung: its answer had no newline after ${seconds} s. End the line, and flush.`,
    "not-json": (line: string): string =>
      `Its answer is not JSON: ${line}\nOnly answers may go to stdout, each on one line. Print all else to stderr.`,
    "not-legal": (line: string): string => `Its answer is illegal, as it is not one of view.legalMoves: ${line}`,
    passed: (_: string): string => "It answered null on its own turn.",
    "answered-twice": (line: string): string =>
      `It answered twice, the second time with: ${line}\nWrite one line for each that is read. Print all else to stderr.`,
    unasked: (line: string): string =>
      `It wrote before it was asked: ${line}\nOnly answers may go to stdout. Print all else to stderr.`,
  },
};
