import type { BotId } from "../../bots/bot.ts";
import { createBot } from "../../bots/create.ts";
import { needsNetworks } from "../../bots/levels.ts";
import { hintFor } from "../../coach/hint.ts";
import { judgeMove } from "../../coach/review.ts";
import { type Game, timeline } from "../../rules/game.ts";
import { automaticMoves } from "../../rules/record/later-fields.ts";
import { type GameRecord, replayRecord } from "../../rules/record/record.ts";
import type { View } from "../../rules/view.ts";
import { fetchModels } from "./models.ts";

/** The game under review, after each number of moves. */
let reviewed: Game[] = [];
let automatic = new Set<number>();

const jobs = {
  async move(level: BotId, seed: string, view: View) {
    if (needsNetworks(level)) await fetchModels(view.seats.length);
    return createBot(level, { seed }).choose(view);
  },
  async hint(view: View) {
    await fetchModels(view.seats.length);
    return hintFor(view);
  },
  async open(record: GameRecord): Promise<void> {
    await fetchModels(record.players.length);
    reviewed = timeline(replayRecord(record));
    automatic = new Set(automaticMoves(record));
  },
  judge: (number: number) => judgeMove(reviewed[number], { automatic: automatic.has(number) }),
};

export type Jobs = typeof jobs;

self.onmessage = async ({
  data: { id, job, args },
}: MessageEvent<{ id: number; job: keyof Jobs; args: unknown[] }>) => {
  try {
    postMessage({ id, result: await (jobs[job] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    postMessage({ id, error: String(error), code: (error as { code?: unknown }).code });
  }
};
