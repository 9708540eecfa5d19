import { DetonatorError, quoted } from "../rules/errors.ts";
import { type Bot, type BotOptions, isLevel, type Level } from "./bot.ts";
import { isSimple, simpleMove } from "./simple.ts";

export function createBot(level: Level, { seed = "" }: BotOptions = {}): Bot {
  if (!isLevel(level) || !isSimple(level)) {
    throw new DetonatorError("bad-level", `Unknown bot level ${quoted(level)}: choose easy or medium.`);
  }
  return { choose: (view) => simpleMove(level, seed, view) };
}
