// Behaviour cloning: the imitation network learns to guess the moves of the Rollout bot, which is too slow for a search.

import { playGame } from "../src/arena/contest.ts";
import { rolloutBot } from "../src/arena/rollout-bot.ts";
import { ALL_LEARNED } from "../src/bots/belief/styles.ts";
import { mediumAction } from "../src/bots/heuristic/medium.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import type { Rng } from "../src/bots/rng.ts";
import { type Action, actionOfMove, listActions, randomAction } from "../src/rules/action.ts";
import { createGame } from "../src/rules/game.ts";
import type { Position } from "../src/rules/position.ts";
import { viewFor } from "../src/rules/view.ts";
import { agentBy, trainingDeal } from "./pool.ts";
import type { Stage } from "./stage.ts";
import type { Trainer } from "./trainer.ts";

const PASSES = 3;
const BATCH = 128;
const RATE = 0.004;

interface Example {
  position: Position;
  seat: number;
  action: Action;
}

/** Three seats in four are Rollout, and the rest play as medium does or at random. */
function watchRollout(players: number, choices: number, rng: Rng): Example[] {
  const examples: Example[] = [];
  const watched = agentBy((position, seat, game) => {
    const action = actionOfMove(rolloutBot({ seed: String(examples.length) }).choose(viewFor(game, seat)));
    if (listActions(position, seat).length > 1) examples.push({ position, seat, action });
    return action;
  });
  const others = [mediumAction, (position: Position, seat: number) => randomAction(position, seat, rng.fraction())];
  while (examples.length < choices) {
    const seated = Array.from({ length: players }, () => (rng.below(4) > 0 ? watched : agentBy(others[rng.below(2)])));
    // Games under house rules are long, and would crowd out the others.
    playGame(createGame(trainingDeal(players, rng, 16)), seated);
  }
  return examples;
}

/** It has one epoch, since it draws on all its examples throughout. */
export const imitationStage = (players: number, trainer: Trainer, choices: number): Stage => ({
  epochs: 1,
  state: trainer.state,
  train(_, rng) {
    const examples = watchRollout(players, choices, rng);
    const policy = new NetworkPolicy(trainer.network);
    const steps = examples.length * PASSES;
    for (let step = 1; step <= steps; step++) {
      const { position, seat, action } = examples[rng.below(examples.length)];
      const { actions, probabilities } = policy.distribution(position, seat, ALL_LEARNED);
      trainer.push(
        policy,
        probabilities.map((share, index) => (actions[index] === action ? 1 : 0) - share),
      );
      if (step % BATCH === 0) trainer.update(RATE * (1.01 - step / steps));
    }
  },
});
