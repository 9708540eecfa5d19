// The kinds of player that the strong bots tell apart. Any change here needs `npm run train`.

import type { Action } from "../../rules/action.ts";
import type { Position } from "../../rules/position.ts";
import { ALWAYS, type Habit, habitAction } from "../heuristic/habits.ts";
import { mediumAction } from "../heuristic/medium.ts";

export type Style = number;
/** A style for each seat. */
export type Styles = readonly Style[];

/** Plays as the policy network does. Of a rival, it is believed when their moves are those of a strong player. */
export const LEARNED: Style = 0;
/** Plays as a network that imitates the Rollout bot, which looks ahead but counts on everyone else to be medium. */
export const IMITATION: Style = 1;
/** Plays as the medium bot does. Each style after it is a habit. */
export const MEDIUM: Style = 2;

const HABITS = (["lowest", "highest", "any"] as const).flatMap((lays) =>
  [1, 3, ALWAYS].map(
    (leaderAt): Habit => ({
      lays,
      leaderAt,
      selfAt: leaderAt === 1 ? 2 : 3,
      spendsSevens: lays === "any" || (lays === "lowest" && leaderAt > 1),
      strays: leaderAt === 1 ? 0.1 : lays === "any" ? 0.8 : 0.4,
      slips: 0.1,
    }),
  ),
);

/** The share of each style among rivals, in training and before a rival has moved. */
export const STYLE_PRIOR: readonly number[] = [6, 5, 4, ...HABITS.map(() => 1)].map((parts) => parts / 24);
export const STYLE_COUNT: number = STYLE_PRIOR.length;
/**
 * How a strong rival is played at a table of three or four: as policies that learned apart from ours would. There a bot
 * that expects its own habits of the others loses. Beliefs and the networks' inputs do not tell it from LEARNED.
 */
export const STRANGER: Style = STYLE_COUNT;
/** The share of tables at which all rivals are bound to have one style, as bots of one level do. */
export const ALIKE = 0.4;
export const ALL_LEARNED: Styles = [LEARNED, LEARNED, LEARNED, LEARNED];

/** The habits that often fire at somebody other than the leader. */
export const STRAYING: Styles = HABITS.flatMap(({ leaderAt }, index) => (leaderAt > 1 ? MEDIUM + 1 + index : []));

/**
 * Most shots come late in a game, too late to learn a rival's aim from. With four players, counting on a careless
 * rival to stop the leader costs more than it gains, so there one who wastes sevens and fires early aims at anyone.
 */
const AIMLESS_HABITS = HABITS.map((habit) =>
  habit.spendsSevens && habit.leaderAt > 1 ? { ...habit, strays: 1 } : habit,
);
export const expectsNoAim = (players: number): boolean => players === 4;

/** The move of a style that needs no network: MEDIUM, or one after it. */
export function heuristicAction(style: Style, position: Position, seat: number, roll: number, aimless = false): Action {
  if (style === MEDIUM) return mediumAction(position, seat);
  return habitAction((aimless ? AIMLESS_HABITS : HABITS)[style - MEDIUM - 1], position, seat, roll);
}
