// A deal that is not freshly shuffled can be played again and again. Each try is kept, and all but the first are marked.
import type { Card } from "../../rules/cards.ts";
import { secureSeed } from "../../rules/random.ts";
import type { Match } from "../../table/match.ts";
import { today } from "../../table/today.ts";
import { currentMatch } from "./save.ts";

/** The name of a try begins with its date, which decides whether it counts for the daily. */
export const newTry = (match: Match, seen: boolean): Match => ({
  ...match,
  attempt: `${today()}/${secureSeed()}`,
  assisted: match.assisted || seen,
  clubScoring: undefined,
});

/** Whether the saved game has this deck. The archive learns of it only when that game is over. */
export const isOnTable = (deck: readonly Card[]): boolean => currentMatch.value?.game.deal.deck.join() === deck.join();
