// The process of a ProcessRunner. The bots run on a second thread, so this one is always free to watch and to answer.
import { killGroup } from "../bots/process-group.ts";
import { ThreadRunner } from "./runner.ts";
import type { ArenaSetup } from "./setup.ts";
import type { Batch } from "./worker.ts";

export type Order = { setup: ArenaSetup } | Batch | { addMs: number } | "close";

let runner: ThreadRunner;

/** With all that the bots have started. An ordinary exit would wait for a thread that is stuck. */
const end = (): void => killGroup(process.pid);

process.on("message", async (order: Order) => {
  if (order === "close") await runner.closePrograms().then(end);
  else if ("setup" in order) runner = new ThreadRunner(order.setup);
  else if ("addMs" in order) runner.addTime(order.addMs);
  else process.send?.(await runner.play(order));
});
process.on("disconnect", end).on("error", end);
