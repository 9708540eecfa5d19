// The Rollout baseline. The other baseline, Patient, is the medium bot.

import { advance, type Policy, tryAction } from "../../dist/bots/choices.js";
import { Dice } from "../../dist/bots/dice.js";
import { patientAction } from "../../dist/bots/patient.js";
import { Worlds } from "../../dist/bots/worlds.js";
import type { Bot } from "../../dist/index.js";
import { listActions, moveOfAction, randomAction } from "../../dist/rules/action.js";
import { clonePosition, copyPosition, NONE } from "../../dist/rules/position.js";

interface Options {
  seed: string;
  worldCount?: number;
  randomOneIn?: number;
}

/**
 * Samples 200 worlds that fit the view, remembering where every public card went. In each it tries every distinct
 * move and plays to the end with Patient in all seats, one move in ten at random. It takes the move that won most.
 */
export default ({ seed, worldCount = 200, randomOneIn = 10 }: Options): Bot => ({
  choose(view) {
    const { seat } = view;
    if (seat === null || view.legalMoves.length === 0) return null;
    const dice = new Dice(`${seed}/${view.history.length}`);
    const worlds = new Worlds(view, dice);
    const actions = listActions(worlds.visible, seat);
    const wins = actions.map(() => 0);
    const playout = clonePosition(worlds.visible);
    const policy: Policy = (position, mover) =>
      dice.below(randomOneIn) > 0 ? patientAction(position, mover) : randomAction(position, mover, dice.fraction());
    for (let sample = 0; sample < worldCount && actions.length > 1; sample++) {
      const world = worlds.next();
      for (const [index, action] of actions.entries()) {
        copyPosition(world, playout);
        tryAction(playout, seat, action, policy);
        while (playout.winner === NONE) advance(playout, policy);
        if (playout.winner === seat) wins[index]++;
      }
    }
    return moveOfAction(worlds.visible, seat, actions[wins.indexOf(Math.max(...wins))]);
  },
});
