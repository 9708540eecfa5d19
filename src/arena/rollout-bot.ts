// The Rollout bot: flat Monte Carlo with no networks. It is a baseline for strength, and a teacher in training.

import { Determinizer } from "../bots/belief/determinization.ts";
import type { Bot } from "../bots/bot.ts";
import { mediumAction } from "../bots/heuristic/medium.ts";
import { Rng } from "../bots/rng.ts";
import { advance, type ChooseAction, tryAction } from "../bots/search/advance.ts";
import { listActions, moveOfAction, randomAction } from "../rules/action.ts";
import { clonePosition, copyPosition, NONE } from "../rules/position.ts";

interface Options {
  seed: string;
  worldCount?: number;
  randomOneIn?: number;
}

/**
 * Samples 200 worlds that fit the view, remembering where every public card went. In each it tries every distinct
 * move and plays to the end with medium in all seats, one move in ten at random. It takes the move that won most.
 */
export const rolloutBot = ({ seed, worldCount = 200, randomOneIn = 10 }: Options): Bot => ({
  choose(view) {
    const { seat } = view;
    if (seat === null || view.legalMoves.length === 0) return null;
    const rng = new Rng(`${seed}/${view.history.length}`);
    const worlds = new Determinizer(view, rng);
    const actions = listActions(worlds.visible, seat);
    const wins = actions.map(() => 0);
    const rollout = clonePosition(worlds.visible);
    const policy: ChooseAction = (position, mover) =>
      rng.below(randomOneIn) > 0 ? mediumAction(position, mover) : randomAction(position, mover, rng.fraction());
    for (let sample = 0; sample < worldCount && actions.length > 1; sample++) {
      const world = worlds.sample();
      for (const [index, action] of actions.entries()) {
        copyPosition(world, rollout);
        tryAction(rollout, seat, action, policy);
        while (rollout.winner === NONE) advance(rollout, policy);
        if (rollout.winner === seat) wins[index]++;
      }
    }
    return moveOfAction(worlds.visible, seat, actions[wins.indexOf(Math.max(...wins))]);
  },
});
