// The kinds of player that the strong bots tell apart. Any change here needs `npm run train`.

import type { Action } from "../rules/action.ts";
import type { Position } from "../rules/position.ts";
import { ALWAYS, type Habit, habitAction } from "./habits.ts";
import { patientAction } from "./patient.ts";

export type Style = number;
/** A style for each seat. */
export type Styles = readonly Style[];

/** Plays as the policy network does. */
export const CAREFUL: Style = 0;
/** Looks ahead, but counts on everyone else to play as the medium bot does. It has a network of its own. */
export const GAMBLER: Style = 1;
/** Plays as the medium bot does. Each style after it is a habit. */
export const PLAIN: Style = 2;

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
export const STYLE_SHARES: readonly number[] = [6, 5, 4, ...HABITS.map(() => 1)].map((parts) => parts / 24);
export const STYLE_COUNT: number = STYLE_SHARES.length;
/** The share of tables at which all rivals are bound to have one style, as bots of one level do. */
export const ALIKE = 0.4;
export const ALL_CAREFUL: Styles = [CAREFUL, CAREFUL, CAREFUL, CAREFUL];

/** The move of a style that needs no network: PLAIN, or one after it. */
export const simpleAction = (style: Style, position: Position, seat: number, roll: number): Action =>
  style === PLAIN ? patientAction(position, seat) : habitAction(HABITS[style - PLAIN - 1], position, seat, roll);
