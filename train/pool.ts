// The deals and the opponents that training meets.

import type { Agent } from "../src/arena/contest.ts";
import { type Dice, pick } from "../src/bots/dice.ts";
import { ALIKE, CAREFUL, STYLE_COUNT, STYLE_SHARES, type Style, type Styles } from "../src/bots/styles.ts";
import { type Action, actionRank, actionTarget } from "../src/rules/action.ts";
import { cardName, fullPack } from "../src/rules/cards.ts";
import type { Deal } from "../src/rules/deal.ts";
import type { Game } from "../src/rules/game.ts";
import { makeMove } from "../src/rules/moves.ts";
import { cardOfRank, NONE, type Position } from "../src/rules/position.ts";
import { shuffle } from "../src/rules/random.ts";

/** One deal in `oneIn` draws each house rule by lot. The rest have the default rules. */
export function trainingDeal(players: number, dice: Dice, oneIn = 4): Deal {
  const house = dice.below(oneIn) === 0;
  const lot = (): boolean => house && dice.below(2) === 0;
  const rules = { jokers: lot(), matching: lot(), jumpIn: lot() };
  return { players, dealer: 0, rules, deck: shuffle(fullPack(rules.jokers), (bound) => dice.below(bound)) };
}

export const drawStyle = (dice: Dice): Style => pick(STYLE_SHARES, STYLE_COUNT, dice.fraction());

/** One careful player, among rivals drawn as `Reading` expects them. */
export function trainingTable(players: number, dice: Dice): Styles {
  const learner = dice.below(players);
  const shared = dice.fraction() < ALIKE ? drawStyle(dice) : null;
  return Array.from({ length: players }, (_, seat) => (seat === learner ? CAREFUL : (shared ?? drawStyle(dice))));
}

/** Lays cards as a playout does. */
export const playerBy =
  (policy: (position: Position, seat: number, game: Game) => Action): Agent =>
  (game, seat) => {
    const action = policy(game.position, seat, game);
    if (action === NONE) return null;
    const target = actionTarget(action);
    const card = cardName(cardOfRank(game.position, seat, actionRank(action)));
    return makeMove(seat, card, target === NONE ? undefined : target);
  };
