import { moveOfAction } from "../rules/action.ts";
import { DetonatorError } from "../rules/errors.ts";
import type { Bot, BotOptions } from "./bot.ts";
import { CAST } from "./ladder/cast.ts";
import { characterBot } from "./ladder/character.ts";
import { BOT_IDS, type BotId, isBotId, rungOf } from "./levels.ts";
import type { ModelSource } from "./search/models.ts";
import { expertAt, hardAt, Search } from "./search/search.ts";
import { isSimple, simpleMove } from "./simple.ts";
import { bundledModels } from "./weights/bundled.ts";

const MAX_EFFORT = 1000;

export function createBot(level: BotId, options?: BotOptions, modelsFor: ModelSource = bundledModels): Bot {
  if (!isBotId(level)) {
    throw new DetonatorError("bad-level", { kind: "unknown-level", given: level, known: BOT_IDS });
  }
  const { seed, effort } = checkOptions(options);
  const rung = rungOf(level);
  if (rung) return characterBot(CAST[rung], seed, createBot(CAST[rung].thinksAs, options, modelsFor));
  if (isSimple(level)) return { choose: (view) => simpleMove(level, seed, view) };

  return {
    choose(view) {
      if (view.seat === null || view.legalMoves.length === 0) return null;
      const players = view.seats.length;
      const budget = level === "hard" ? hardAt(players) : expertAt(players, effort);
      const search = new Search(view, seed, budget, modelsFor(players));
      return moveOfAction(search.worlds.visible, view.seat, search.decide().action);
    },
  };
}

export function checkOptions(options?: BotOptions): Required<BotOptions> {
  const { seed = "", effort = 1 } = options ?? {};
  if (typeof seed !== "string") {
    throw new DetonatorError("bad-seed", { kind: "bot-seed-not-text", given: seed });
  }
  if (typeof effort !== "number" || !(effort > 0 && effort <= MAX_EFFORT)) {
    throw new DetonatorError("bad-effort", { kind: "effort-out-of-range", given: effort, max: MAX_EFFORT });
  }
  return { seed, effort };
}
