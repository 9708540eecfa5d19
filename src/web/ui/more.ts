import type { Move } from "../../rules/moves.ts";
import { more } from "../../text/en/more.ts";
import { translation } from "../platform/language.ts";
import { aCard } from "./card-names.ts";
import type { Who } from "./player-names.ts";

/** The words of the screens that load on demand, in the current language. */
export const moreWords = (): typeof more => translation.value?.more ?? more;

/** A move as advice, such as "a 7 at Flint". Null is letting a chance to jump in go by. */
export function tellChoice(move: Move | null, who: Who): string {
  const m = moreWords().coach;
  if (!move) return m.waiting;
  return move.target === undefined ? m.laying(aCard(move.card)) : m.firing(who(move.target));
}
