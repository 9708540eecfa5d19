// A member's skill, and the rating that is shown for it. The constants were chosen with `npm run bench -- ratings`.

/** The mean and the standard deviation of the estimate of a member's skill, in rating points. */
export interface Skill {
  mu: number;
  sigma: number;
}

export const FIRST_SKILL: Skill = { mu: 1500, sigma: 80 };

/** A rating is provisional until the member has played this many rated games. */
export const SETTLING_GAMES = 30;

export const ratingOf = ({ mu }: Skill): number => Math.round(mu);

export const isProvisional = (games: number): boolean => games < SETTLING_GAMES;

/** A skill with one game's change added or, if `sign` is -1, taken back. */
export const withChange = (skill: Skill, change: Skill, sign: 1 | -1): Skill => ({
  mu: skill.mu + sign * change.mu,
  sigma: Math.min(skill.sigma + sign * change.sigma, FIRST_SKILL.sigma),
});

/** No run of games makes an estimate surer than this, but two runs that are added together could. */
const LEAST_SIGMA = 25;

/** One skill, with all the changes that games have made to another. */
export const combinedSkill = (one: Skill, other: Skill): Skill => ({
  mu: one.mu + (other.mu - FIRST_SKILL.mu),
  sigma: Math.max(one.sigma + (other.sigma - FIRST_SKILL.sigma), LEAST_SIGMA),
});
