// The gambler network learns to guess the moves of the Rollout bot, which is far too slow to run inside a search.
import rolloutBot from "../bench/strength/rollout.ts";
import { playGame } from "../src/arena/contest.ts";
import type { Dice } from "../src/bots/dice.ts";
import { describeKnowledge } from "../src/bots/features.ts";
import { Leanings } from "../src/bots/instinct.ts";
import { type Network, Signals } from "../src/bots/network.ts";
import { patientAction } from "../src/bots/patient.ts";
import { ALL_CAREFUL } from "../src/bots/styles.ts";
import { POLICY_OUTPUTS } from "../src/bots/traits.ts";
import { type Action, actionOfMove, listActions, randomAction } from "../src/rules/action.ts";
import { createGame } from "../src/rules/game.ts";
import type { Position } from "../src/rules/position.ts";
import { viewFor } from "../src/rules/view.ts";
import { Learner } from "./learner.ts";
import { playerBy, trainingDeal } from "./pool.ts";

const PASSES = 5;
const BATCH = 128;
const RATE = 0.006;

interface Example {
  position: Position;
  seat: number;
  action: Action;
}

/** Three seats in four are Rollout, and the rest play as medium does or at random. */
function watchRollout(players: number, choices: number, dice: Dice): Example[] {
  const examples: Example[] = [];
  const watched = playerBy((position, seat, game) => {
    const action = actionOfMove(rolloutBot({ seed: String(examples.length) }).choose(viewFor(game, seat)));
    if (listActions(position, seat).length > 1) examples.push({ position, seat, action });
    return action;
  });
  const others = [patientAction, (position: Position, seat: number) => randomAction(position, seat, dice.fraction())];
  while (examples.length < choices) {
    const seated = Array.from({ length: players }, () =>
      dice.below(4) > 0 ? watched : playerBy(others[dice.below(2)]),
    );
    // Games under house rules are long, and would crowd out the others.
    playGame(createGame(trainingDeal(players, dice, 16)), seated);
  }
  return examples;
}

export function learnGambler(players: number, choices: number, dice: Dice): Network {
  const examples = watchRollout(players, choices, dice);
  const inputs = new Signals();
  describeKnowledge(examples[0].position, 0, ALL_CAREFUL, inputs);
  const learner = new Learner([inputs.size, 24, 16, POLICY_OUTPUTS], dice);
  const leanings = new Leanings();
  const steps = examples.length * PASSES;
  for (let step = 1; step <= steps; step++) {
    const { position, seat, action } = examples[dice.below(examples.length)];
    leanings.weigh(learner.network, position, seat, ALL_CAREFUL);
    learner.favour(leanings, leanings.actions.indexOf(action), 1);
    if (step % BATCH === 0) learner.update(RATE * (1.01 - step / steps));
  }
  return learner.network;
}
