// Dealing a ladder game, and counting its result.
import * as v from "valibot";
import { ladderBot, type RungId } from "../../bots/levels.ts";
import { type Match, matchFromRecord, matchRecord } from "../../table/match.ts";
import { persistedSignal } from "../platform/storage.ts";
import { noteLadderGame } from "../progress/progress.ts";
import { againstBots, quickMatch } from "./seats.ts";
import { hasMoved, ladderGameOf } from "./stakes.ts";

/**
 * The rated games that were dealt, and in which the player has not moved. Leaving one costs nothing, so it must come
 * back the next time that its rival is chosen, or a player could leave until the cards were good.
 */
const waiting = persistedSignal(
  "waitingLadderGames",
  v.array(v.object({ rung: v.string(), deal: v.string(), record: v.unknown() })),
  [],
);

export const forgetWaitingGames = (): void => waiting.set([]);

export function ladderMatch(rung: RungId): Match {
  for (const { record } of waiting.peek().filter((game) => game.rung === rung)) {
    try {
      const match = matchFromRecord(record);
      // The player may have changed their name since.
      return { ...match, players: againstBots(match.players.map(({ bot }) => bot)) };
    } catch (error) {
      // A damaged record must not keep anyone from playing this rival.
      console.warn(error);
    }
  }
  return quickMatch(ladderBot(rung));
}

/** Called with each state of the saved game. It keeps the deal until the player's first move, and rates the result. */
export function countGame(match: Match): void {
  const game = ladderGameOf(match);
  if (!game || game.unrated === "knownDeal") return;
  const { rung, deal, result } = game;
  const others = waiting.peek().filter((other) => other.deal !== deal);
  if (!result && !hasMoved(match)) waiting.set([...others, { rung, deal, record: matchRecord(match) }]);
  else if (others.length < waiting.peek().length) waiting.set(others);
  if (result && !game.unrated) noteLadderGame(deal, rung, result === "won");
}
