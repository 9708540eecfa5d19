// The stage in which the policy and value networks learn: whom they meet, and how fast they change.

import { ALL_LEARNED, LEARNED } from "../src/bots/belief/styles.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { Rng, sampleIndex } from "../src/bots/rng.ts";
import { advance, type ChooseAction } from "../src/bots/search/advance.ts";
import { sureWinner } from "../src/bots/search/endgame.ts";
import { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { openingPosition } from "../src/rules/deal.ts";
import { NONE, type Position } from "../src/rules/position.ts";
import { League } from "./league.ts";
import { Learner } from "./learner.ts";
import { sampleStyle, trainingDeal, trainingTable } from "./pool.ts";
import type { Stage } from "./stage.ts";
import type { Trainer } from "./trainer.ts";

const EPOCHS = 40;
/** The share of games in which one seat goes to a past self, and all others to the learner. */
const LEAGUE_SHARE = 0.4;
/** Games under house rules are long, so this is a far larger share of the moves. */
const HOUSE_ONE_IN = 8;
const GAMES_A_BATCH = 256;
const RATE = 0.004;
const FIRST_TEMPERATURE = 0.01;
const LAST_TEMPERATURE = 0.003;

export class SelfPlay implements Stage {
  readonly epochs: number = EPOCHS;
  readonly state: Float32Array[];
  private readonly trainers: Trainer[];
  private readonly players: number;
  private readonly gamesAnEpoch: number;
  private readonly league: League;
  private readonly table: RolloutPolicy;
  private readonly learner: Learner;
  private readonly rng = new Rng();

  constructor(players: number, policy: Trainer, value: Trainer, imitation: NetworkPolicy, games: number) {
    this.players = players;
    this.trainers = [policy, value];
    this.gamesAnEpoch = games / EPOCHS;
    this.league = new League(policy.network);
    this.state = [...policy.state, ...value.state, ...this.league.state];
    this.table = new RolloutPolicy({ policy: new NetworkPolicy(policy.network), imitation });
    this.learner = new Learner(policy, value, this.table, this.rng);
  }

  train(epoch: number, rng: Rng): void {
    this.rng.copyFrom(rng);
    this.league.admit(epoch);
    const batches = Math.ceil(this.gamesAnEpoch / GAMES_A_BATCH);
    for (let batch = 0; batch < batches; batch++) {
      const progress = (epoch + batch / batches) / EPOCHS;
      const temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * progress;
      for (let game = 0; game < this.gamesAnEpoch / batches; game++) {
        this.learner.learnFrom(this.playGame(epoch), temperature);
      }
      for (const trainer of this.trainers) trainer.update(RATE * (1.01 - progress));
    }
  }

  /** Plays until the winner is sure. */
  private playGame(epoch: number): Position {
    const { rng, players, learner, table } = this;
    const position = openingPosition(trainingDeal(players, rng, HOUSE_ONE_IN));
    const againstPast = rng.fraction() < LEAGUE_SHARE;
    const styles = againstPast ? ALL_LEARNED : trainingTable(players, rng);
    const pastSelf = againstPast ? this.league.draw(epoch, rng) : null;
    const pastSeat = againstPast ? rng.below(players) : NONE;
    table.styles = styles;
    // In real games a rival is often misread.
    const guesses = styles.map((style) => (rng.below(6) === 0 ? sampleStyle(rng) : style));
    const choose: ChooseAction = (_, seat) => {
      if (styles[seat] !== LEARNED) return table.action(position, seat, rng.fraction());
      if (!pastSelf || seat !== pastSeat) return learner.choose(position, seat, guesses);
      const { count, actions, probabilities } = pastSelf.distribution(position, seat, guesses);
      return actions[sampleIndex(probabilities, count, rng.fraction())];
    };
    while (sureWinner(position) === NONE) {
      learner.watch(position);
      advance(position, choose);
    }
    return position;
  }
}
