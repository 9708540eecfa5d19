import type { Level } from "../../bots/bot.ts";
import { createBot } from "../../bots/create.ts";
import { hintFor } from "../../coach/hint.ts";
import { reviewMove, winningChances } from "../../coach/review.ts";
import { type Game, timeline } from "../../rules/game.ts";
import { type GameRecord, replayRecord } from "../../rules/record/record.ts";
import type { View } from "../../rules/view.ts";

/** The game under review, after each number of moves. */
let reviewed: Game[] = [];

const jobs = {
  move: (level: Level, seed: string, view: View) => createBot(level, { seed }).choose(view),
  hint: (view: View) => hintFor(view),
  /** Gives the winning chances at the deal. */
  open(record: GameRecord): number[] {
    reviewed = timeline(replayRecord(record));
    return winningChances(reviewed[0]);
  },
  review: (moveNumber: number) => reviewMove(reviewed[moveNumber]),
};

export type Jobs = typeof jobs;

self.onmessage = ({ data: { id, job, args } }: MessageEvent<{ id: number; job: keyof Jobs; args: unknown[] }>) => {
  try {
    postMessage({ id, result: (jobs[job] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};
