// How a player who cannot win should play. With three or four at the table such a player often picks the winner, and
// nothing in winning says how. Left to itself the policy fires at random, and learns to expect that of everybody.
import { mediumAction } from "../src/bots/heuristic/medium.ts";
import { leaderAgainst } from "../src/bots/heuristic/race.ts";
import { type Action, actionTarget } from "../src/rules/action.ts";
import { NONE, type Position } from "../src/rules/position.ts";

/** With this chance of winning or more, only winning counts. */
const HOPE = 0.03;

/** From -1 to 1: `medium`'s move is the most proper, and a shot at anyone but the leader the least. */
export function mannersOf(position: Position, seat: number, action: Action, chance: number): number {
  if (chance >= HOPE) return 0;
  const target = actionTarget(action);
  const stray = target !== NONE && target !== leaderAgainst(position, seat);
  return (1 - chance / HOPE) * (action === mediumAction(position, seat) ? 1 : stray ? -1 : 0);
}
