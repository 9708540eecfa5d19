import type { words as english } from "../../en/terminal/words.ts";
import { refusals } from "../refusals.ts";
import { errors } from "../shared/errors.ts";
import { houseRules, levels } from "../shared/setup.ts";

const REFUSALS = new Map(Object.entries({ ...errors.illegalMoves, ...refusals }));

export const words: typeof english = {
  joker: "джокер",
  suitLetters: { C: "т", D: "б", H: "ч", S: "п" },
  houseRule: (rule) => houseRules[rule].name.toLowerCase(),
  bot: (level) => (level === "expert" ? "Бот-мастер" : `${levels[level]} бот`),
  unnamed: (seat) => `Место ${seat}`,
  or: (items) => (items.length > 1 ? `${items.slice(0, -1).join(", ")} или ${items.at(-1)}` : items.join("")),
  error: (message) => `ошибка: ${message}`,
  refusal: (code, message) => REFUSALS.get(code) ?? message,
};
