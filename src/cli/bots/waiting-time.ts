// The clock for a bot's time limits. It runs only while this thread has nothing to do but wait.
//
// A write to a paused terminal or a full pipe can block the thread. The thread then stops reading the bot's output, so
// the bot blocks too, through no fault of its own. The event loop's idle time leaves out every such delay.

const STEP_MS = 100;

/** Calls `onStep` ten times a second with the milliseconds waited since the last call. Returns the way to stop. */
export function countWaitingTime(onStep: (ms: number) => void): () => void {
  let last = performance.nodeTiming.idleTime;
  const timer = setInterval(() => {
    const { idleTime } = performance.nodeTiming;
    // A process that was suspended seems to have been idle, so a late step counts for no more than a punctual one.
    const ms = Math.min(idleTime - last, STEP_MS);
    last = idleTime;
    onStep(ms);
  }, STEP_MS);
  return () => clearInterval(timer);
}

/** Like `setTimeout`, but on this clock. Returns the way to cancel it. */
export function afterWaiting(ms: number, callback: () => void): () => void {
  let left = ms;
  const stop = countWaitingTime((waited) => {
    left -= waited;
    if (left > 0) return;
    stop();
    callback();
  });
  return stop;
}

/** Resolves when `event` does, or after `ms` of waiting for it. */
export function waitAtMost(ms: number, event: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const cancel = afterWaiting(ms, resolve);
    void event.then(cancel).then(resolve);
  });
}
