// A search cannot know which stranger it has met, so one network learns what any of them might do.
import { ALL_LEARNED, STRANGER } from "../src/bots/belief/styles.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import type { Rng } from "../src/bots/rng.ts";
import { advance, type ChooseAction } from "../src/bots/search/advance.ts";
import { sureWinner } from "../src/bots/search/endgame.ts";
import type { Policy } from "../src/bots/search/models.ts";
import { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { openingPosition } from "../src/rules/deal.ts";
import { NONE } from "../src/rules/position.ts";
import { tableAmong, trainingDeal, trainingTable } from "./pool.ts";
import { type Stage, watchingStage } from "./stage.ts";
import type { Strangers } from "./strangers.ts";
import type { Trainer } from "./trainer.ts";

const GAMES_A_BATCH = 64;
const RATE = 0.004;
const HOUSE_ONE_IN = 16;
/** The share of tables at which the learner is alone among strangers. */
const STRANGER_SHARE = 0.7;

export function blendStage(
  players: number,
  trainer: Trainer,
  games: number,
  models: { policy: Policy; imitation: Policy; stranger: Strangers },
): Stage {
  const table = new RolloutPolicy(models);
  const blend = new NetworkPolicy(trainer.network);

  function watchGame(rng: Rng): void {
    const position = openingPosition(trainingDeal(players, rng, HOUSE_ONE_IN));
    const alone = rng.fraction() < STRANGER_SHARE;
    table.styles = alone ? tableAmong([STRANGER], players, rng) : trainingTable(players, rng, STRANGER);
    models.stranger.seat(players, rng);
    const choose: ChooseAction = (_, seat) => {
      if (table.styles[seat] === STRANGER) {
        const guess = blend.distribution(position, seat, ALL_LEARNED);
        const { probabilities } = models.stranger.distribution(position, seat, ALL_LEARNED);
        const errors = probabilities.map((share, index) => share - guess.probabilities[index]);
        if (guess.count > 1) trainer.push(blend, errors);
      }
      return table.action(position, seat, rng.fraction());
    };
    while (sureWinner(position) === NONE) advance(position, choose);
  }
  return watchingStage(trainer, { games, gamesABatch: GAMES_A_BATCH, rate: RATE }, watchGame);
}
