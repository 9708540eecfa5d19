import { createBot } from "../bots/create.ts";
import type { Move } from "../rules/moves.ts";
import type { View } from "../rules/view.ts";
import type { BotSpec } from "../table/match.ts";

export default ({ level, seed, view }: BotSpec & { view: View }): Move | null =>
  createBot(level, { seed }).choose(view);
