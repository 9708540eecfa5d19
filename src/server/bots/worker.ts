import { parentPort } from "node:worker_threads";
import { createBot } from "../../bots/create.ts";
import type { View } from "../../rules/view.ts";
import type { BotSpec } from "../../table/match.ts";

export interface BotRequest extends BotSpec {
  view: View;
  effort: number;
}

parentPort?.on("message", ({ level, seed, effort, view }: BotRequest) => {
  parentPort?.postMessage(createBot(level, { seed, effort }).choose(view));
});
