import type { Refutation } from "../puzzles/attempt.ts";
import type { puzzles } from "./en/page/puzzles.ts";
import type { CardStyle, Who } from "./types.ts";

/** Why a wrong move in a puzzle loses. */
export function whyItFails(
  { setback, cardsLeft, movesLeft }: Refutation,
  { rivalOut, blasted, penalty, tooMany }: typeof puzzles.setbacks,
  who: Who,
  style: CardStyle,
): string {
  if (setback.kind === "rival-out") return rivalOut(who(setback.seat).name);
  const blow =
    setback.kind === "blasted" ? blasted(who(setback.seat).name, setback.count) : penalty(style(setback.top));
  return `${blow} ${tooMany(cardsLeft, movesLeft)}`;
}
