// This is separate from `rating.ts`, because only the server rates a game and `openskill` is slow to load.
import { rate } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import type { Skill } from "./rating.ts";

/** What one game adds to each skill. A lower rank is better, and equal ranks tie. */
export type RateGame = (skills: Skill[], ranks: number[]) => Skill[];

export const RATING_OPTIONS = {
  model: bradleyTerryFull,
  /** Elo's scale: a lead of 400 points makes a win ten times as likely as the rival's. */
  beta: 400 / Math.LN10 / Math.SQRT2,
  /** How far skill may drift in a game, so that a rating never stops following it. */
  tau: 3,
  /** The default slows the narrowing of `sigma`, which leaves ratings jumpy in a game with this much luck. */
  gamma: (): number => 1,
};

/**
 * Each seat is rated against those of another rank only. Two losers have shown nothing about each other, and to rate
 * them as a draw would pull them together, so that a weak player could gain by losing.
 */
export const rateGame = (skills: Skill[], ranks: number[], options = RATING_OPTIONS): Skill[] =>
  skills.map((skill, seat) => {
    const seats = [seat, ...ranks.flatMap((rank, other) => (rank === ranks[seat] ? [] : other))];
    const teams = seats.map((each) => [skills[each]]);
    const [[{ mu, sigma }]] = rate(teams, { ...options, rank: seats.map((each) => ranks[each]) });
    return { mu: mu - skill.mu, sigma: sigma - skill.sigma };
  });
