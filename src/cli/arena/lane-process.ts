// The process of a ProcessLane. The bots run on a second thread, so this one is always free to watch and to answer.
import { ThreadLane } from "./lane.ts";
import type { Batch } from "./worker.ts";

const lane = new ThreadLane(JSON.parse(process.argv[2]));

process.on("message", async (batch: Batch) => process.send?.(await lane.play(batch)));
// The arena is gone. An ordinary exit would wait for a thread that is stuck.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
