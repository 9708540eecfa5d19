import { type Action, makeAction } from "../../rules/action.ts";
import { lowestRank, SEVEN } from "../../rules/cards.ts";
import { legalRanks, sevensLive } from "../../rules/core.ts";
import { cardsLeft, NONE, type Position } from "../../rules/position.ts";
import { leaderAgainst } from "./race.ts";

/** The medium bot: it lays low cards, and keeps its sevens until somebody is about to go out. */
export function mediumAction(position: Position, seat: number): Action {
  const legal = legalRanks(position, seat);
  const others = legal & ~(1 << SEVEN);
  const onTurn = seat === position.turn;
  const live = sevensLive(position);
  if (live && legal !== others) {
    const leader = leaderAgainst(position, seat);
    const urgent = cardsLeft(position, leader) === 1 || cardsLeft(position, seat) <= 2;
    if (urgent || (onTurn && others === 0)) return makeAction(SEVEN, leader);
  }
  if (!onTurn) return NONE;
  const matchable = position.matching && position.top !== NONE ? (live ? others : legal) & (1 << position.top) : 0;
  return makeAction(lowestRank(matchable || others || legal));
}
