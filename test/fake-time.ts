// Lets a test skip the waits of servers and clients that run in its own process, over real sockets.
import { setImmediate as ioTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";

/** Short beside every time limit of the protocol, so that an answer on its way always arrives within its limit. */
const STEP_MS = 20;

/** Call it before anything starts a timer. Until the test ends, time passes as usual but can also be skipped. */
export function useSkippableTime() {
  const toFake = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"];
  vi.useFakeTimers({ toFake, shouldAdvanceTime: true, advanceTimeDelta: 5 });
  onTestFinished(() => void vi.useRealTimers());
}

/** Skips time until `promise` settles, and gives its result. It must not depend on another thread or process. */
export async function skipUntil(promise) {
  let settled = false;
  const stop = () => (settled = true);
  promise.then(stop, stop);
  while (!settled && vi.isFakeTimers()) {
    await vi.advanceTimersByTimeAsync(STEP_MS);
    await ioTurn();
  }
  return promise;
}

/** Resolves once every timer that was due within `ms` has run. */
export const skip = (ms) => skipUntil(new Promise((resolve) => setTimeout(resolve, ms)));

/** The environment of a command whose timers a test skips with SIGUSR2. See `skip-time.cjs`. */
export const SKIPPABLE_TIME = {
  NODE_OPTIONS: `-r ${JSON.stringify(fileURLToPath(new URL("skip-time.cjs", import.meta.url)))}`,
};
