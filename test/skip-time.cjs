// Preloaded into the command. On SIGUSR2 it runs the timers of up to 11 seconds at once, and then says so by
// setting the terminal's title. A test can thus see that nothing moves on by itself, without waiting.
const SKIPPED_MS = 11_000;
const { setTimeout: set, clearTimeout: clear } = globalThis;
const pending = new Map();

globalThis.setTimeout = (callback, ms = 0, ...rest) => {
  function run() {
    globalThis.clearTimeout(timer);
    callback(...rest);
  }
  const timer = set(run, ms);
  if (ms <= SKIPPED_MS) pending.set(timer, run);
  return timer;
};

globalThis.clearTimeout = (timer) => {
  pending.delete(timer);
  clear(timer);
};

process.on("SIGUSR2", () => {
  for (const [timer, run] of [...pending]) if (pending.has(timer)) run();
  setImmediate(() => process.stdout.write("\x1b]2;time skipped\x07"));
});
