// The deals and the opponents that training meets.

import type { Agent } from "../src/arena/contest.ts";
import { ALIKE, LEARNED, STYLE_COUNT, STYLE_PRIOR, type Style, type Styles } from "../src/bots/belief/styles.ts";
import { type Rng, sampleIndex } from "../src/bots/rng.ts";
import { type Action, moveOfAction } from "../src/rules/action.ts";
import { fullPack } from "../src/rules/cards.ts";
import type { Deal } from "../src/rules/deal.ts";
import type { Game } from "../src/rules/game.ts";
import { everyRule } from "../src/rules/house-rules.ts";
import type { Position } from "../src/rules/position.ts";
import { shuffle } from "../src/rules/random.ts";

/** One deal in `oneIn` draws each house rule by lot. The rest have the default rules. */
export function trainingDeal(players: number, rng: Rng, oneIn = 4): Deal {
  const house = rng.below(oneIn) === 0;
  const rules = everyRule(() => house && rng.below(2) === 0);
  return { players, dealer: 0, rules, deck: shuffle(fullPack(rules.jokers), (bound) => rng.below(bound)) };
}

export const sampleStyle = (rng: Rng): Style => sampleIndex(STYLE_PRIOR, STYLE_COUNT, rng.fraction());

/** One LEARNED player, among rivals drawn as a `Belief` expects them. The strong ones have the style `strong`. */
export function trainingTable(players: number, rng: Rng, strong: Style): Styles {
  const learner = rng.below(players);
  const shared = rng.fraction() < ALIKE ? sampleStyle(rng) : null;
  return Array.from({ length: players }, (_, seat) => {
    if (seat === learner) return LEARNED;
    const style = shared ?? sampleStyle(rng);
    return style === LEARNED ? strong : style;
  });
}

/** One LEARNED player, alone among rivals of these styles. */
export function tableAmong(styles: Styles, players: number, rng: Rng): Styles {
  const learner = rng.below(players);
  const draw = (): Style => styles[styles.length > 1 ? rng.below(styles.length) : 0];
  const shared = styles.length > 1 && rng.fraction() < ALIKE ? draw() : null;
  return Array.from({ length: players }, (_, seat) => (seat === learner ? LEARNED : (shared ?? draw())));
}

export const agentBy =
  (choose: (position: Position, seat: number, game: Game) => Action): Agent =>
  (game, seat) =>
    moveOfAction(game.position, seat, choose(game.position, seat, game));
