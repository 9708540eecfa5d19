// The process of a ProcessRunner. The bots run on a second thread, so this one is always free to watch and to answer.
import { ThreadRunner } from "./runner.ts";
import type { Batch } from "./worker.ts";

const runner = new ThreadRunner(JSON.parse(process.argv[2]));

process.on("message", async (batch: Batch) => process.send?.(await runner.play(batch)));
// The arena is gone. An ordinary exit would wait for a thread that is stuck.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
