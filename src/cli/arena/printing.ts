import { writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { MAX_PRINTED_MB, type Problem } from "../bots/problem.ts";
import type { Recorder } from "./recorder.ts";

const STDOUT = 1;

let printingMs = 0;

/** The arena takes all that this process prints for its own stderr. This blocks while the reader of that is behind. */
export function passOn(chunk: Buffer): void {
  const start = performance.now();
  writeFileSync(STDOUT, chunk);
  printingMs += performance.now() - start;
}

/** A clock in milliseconds for the bots' timings, which stops while their output is being written. */
export const timeWithoutPrinting = (): number => performance.now() - printingMs;

/**
 * Sends what this thread prints straight out of the process, up to a limit for each question to a bot.
 * A thread's own streams keep it all in memory until the thread is idle.
 */
export function limitPrinting(recorder: Recorder, stop: (problem: Problem) => void): void {
  let ticks = 0;
  let printed = 0;
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      printed = (ticks === recorder.ticks ? printed : 0) + chunk.length;
      ticks = recorder.ticks;
      if (printed > MAX_PRINTED_MB * 2 ** 20) stop({ kind: "printed", detail: MAX_PRINTED_MB });
      passOn(chunk);
      done();
    },
  });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: output });
}
