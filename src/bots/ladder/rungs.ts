// It loads no bot, so that a screen can list the ladder.
import { RUNG_IDS, type RungId } from "../levels.ts";

/** From `npm run strength -- ladder`, which is to be run again whenever a bot or the networks change. */
const RATINGS: Record<RungId, number> = {
  chick: 400,
  goat: 570,
  rooster: 620,
  giraffe: 690,
  raccoon: 810,
  squirrel: 870,
  rhino: 910,
  elephant: 1020,
  octopus: 1160,
  dragon: 1280,
};

export interface Rung {
  readonly id: RungId;
  /** On the Elo scale, with two players. */
  readonly rating: number;
}

/** Weakest first. */
export const LADDER: readonly Rung[] = RUNG_IDS.map((id) => ({ id, rating: RATINGS[id] }));
