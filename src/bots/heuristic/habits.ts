// Ways to play by rule of thumb, as most people do.

import { type Action, makeAction, randomAction } from "../../rules/action.ts";
import { bitCount, lowestRank, SEVEN } from "../../rules/cards.ts";
import { legalRanks, sevensLive } from "../../rules/core.ts";
import { cardsLeft, NONE, type Position } from "../../rules/position.ts";
import { leaderAgainst } from "./race.ts";

export interface Habit {
  lays: "lowest" | "highest" | "any";
  /** Fires once the leader has this few cards. */
  leaderAt: number;
  /** Fires once it has this few cards itself. */
  selfAt: number;
  /** Lays a seven on a short pile like any other card. */
  spendsSevens: boolean;
  /** The share of its shots that are aimed at random, and not at the leader. */
  strays: number;
  /** The share of its moves that are made at random. */
  slips: number;
}

/** A count of cards that is always reached. */
export const ALWAYS = 54;

/** `roll`, from 0 to 1, is all the luck that the move takes. */
export function habitAction(habit: Habit, position: Position, seat: number, roll: number): Action {
  const { lays, leaderAt, selfAt, spendsSevens, strays, slips } = habit;
  if (roll < slips) return randomAction(position, seat, roll / slips);
  const luck = (roll - slips) / (1 - slips);
  const legal = legalRanks(position, seat);
  const others = legal & ~(1 << SEVEN);
  const onTurn = seat === position.turn;
  const live = sevensLive(position);
  if (live && legal !== others) {
    const { players } = position;
    const leader = leaderAgainst(position, seat);
    if ((onTurn && others === 0) || cardsLeft(position, leader) <= leaderAt || cardsLeft(position, seat) <= selfAt) {
      return makeAction(SEVEN, luck < strays ? (seat + 1 + (((luck / strays) * (players - 1)) | 0)) % players : leader);
    }
  }
  if (!onTurn) return NONE;
  let ranks = spendsSevens && !live ? legal : others || legal;
  if (lays === "highest") return makeAction(31 - Math.clz32(ranks));
  if (lays === "any") for (let skip = (luck * bitCount(ranks)) | 0; skip > 0; skip--) ranks &= ranks - 1;
  return makeAction(lowestRank(ranks));
}
