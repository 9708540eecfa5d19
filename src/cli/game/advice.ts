import { rankOf } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import { t } from "../language/languages.ts";
import { rankWord } from "../screen/words.ts";

/** A move as the coach recommends it, in a hint or a review. Null is not jumping in. */
export function advice(move: Move | null, names: readonly string[]): string {
  if (!move) return t.game.wait;
  const rank = rankWord(rankOf(move.card));
  return move.target === undefined ? t.game.lay(rank) : t.game.fire(rank, names[move.target]);
}
