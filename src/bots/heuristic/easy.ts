import { type Action, makeAction } from "../../rules/action.ts";
import { lowestRank, SEVEN } from "../../rules/cards.ts";
import { legalRanks, sevensLive } from "../../rules/core.ts";
import { NONE, type Position } from "../../rules/position.ts";
import { leaderAgainst } from "./race.ts";

/** The easy bot: it fires a seven as soon as it can, and often spends a higher card than it needs to. */
export function easyAction(position: Position, seat: number, draw: (bound: number) => number): Action {
  let legal = legalRanks(position, seat);
  const onTurn = seat === position.turn;
  // Out of turn it notices its chance only now and then.
  if (sevensLive(position) && legal & (1 << SEVEN) && (onTurn || draw(3) === 0)) {
    return makeAction(SEVEN, leaderAgainst(position, seat));
  }
  if (!onTurn) return NONE;
  while ((legal & (legal - 1)) !== 0 && draw(3) === 0) legal &= legal - 1;
  return makeAction(lowestRank(legal));
}
