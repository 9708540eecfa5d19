// A stage in which a policy and a value network learn, by playing the games of a course.

import { ALL_LEARNED, LEARNED, STRANGER, STRAYING, type Styles } from "../src/bots/belief/styles.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { Rng, sampleIndex } from "../src/bots/rng.ts";
import { advance, type ChooseAction } from "../src/bots/search/advance.ts";
import { sureWinner } from "../src/bots/search/endgame.ts";
import type { Policy } from "../src/bots/search/models.ts";
import { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { openingPosition } from "../src/rules/deal.ts";
import { NONE, type Position } from "../src/rules/position.ts";
import { type Course, LAST_TEMPERATURE } from "./courses.ts";
import { League } from "./league.ts";
import { Learner } from "./learner.ts";
import { sampleStyle, tableAmong, trainingDeal, trainingTable } from "./pool.ts";
import type { Stage } from "./stage.ts";
import type { Strangers } from "./strangers.ts";
import type { Trainer } from "./trainer.ts";

const MOST_EPOCHS = 40;

export interface Rivals {
  imitation: Policy;
  /** For a course with a share of them. */
  strangers?: Strangers;
}

export class SelfPlay implements Stage {
  readonly epochs: number;
  readonly state: Float32Array[];
  private readonly trainers: Trainer[];
  private readonly players: number;
  private readonly course: Course;
  private readonly strangers: Strangers | undefined;
  private readonly league: League;
  private readonly table: RolloutPolicy;
  private readonly learner: Learner;
  private readonly rng = new Rng();

  constructor(players: number, policy: Trainer, value: Trainer, { imitation, strangers }: Rivals, course: Course) {
    // An epoch takes a step of the optimizer at least, which would be most of a short run.
    this.epochs = Math.min(MOST_EPOCHS, Math.ceil(course.games / course.gamesABatch));
    this.players = players;
    this.trainers = [policy, value];
    this.course = course;
    this.strangers = strangers;
    this.league = new League(policy.network);
    this.state = [...policy.state, ...value.state, ...this.league.state];
    const own = new NetworkPolicy(policy.network);
    this.table = new RolloutPolicy({ policy: own, imitation, stranger: strangers ?? own });
    this.table.aimless = course.strayingShare > 0;
    this.learner = new Learner(policy, value, this.table, this.rng, course.manners);
  }

  train(epoch: number, rng: Rng): void {
    this.rng.copyFrom(rng);
    this.league.admit(epoch);
    const { games, gamesABatch, rate, firstTemperature } = this.course;
    const batches = Math.ceil(games / this.epochs / gamesABatch);
    for (let batch = 0; batch < batches; batch++) {
      const progress = (epoch + batch / batches) / this.epochs;
      const temperature = firstTemperature + (LAST_TEMPERATURE - firstTemperature) * progress;
      for (let game = 0; game < games / this.epochs / batches; game++) {
        this.learner.learnFrom(this.playGame(epoch), temperature);
      }
      for (const trainer of this.trainers) trainer.update(rate * (1.01 - progress));
    }
  }

  /** Each seat's style, and the past self that has one of the LEARNED seats, if any. */
  private drawTable(epoch: number): { styles: Styles; guest?: { policy: Policy; seat: number } } {
    const { rng, players, course, strangers } = this;
    if (rng.fraction() < course.leagueShare) {
      return { styles: ALL_LEARNED, guest: { policy: this.league.draw(epoch, rng), seat: rng.below(players) } };
    }
    if (!strangers) return { styles: trainingTable(players, rng, LEARNED) };
    strangers.seat(players, rng);
    const lot = rng.fraction();
    if (lot < course.strangerShare) return { styles: tableAmong([STRANGER], players, rng) };
    if (lot < course.strangerShare + course.strayingShare) return { styles: tableAmong(STRAYING, players, rng) };
    return { styles: trainingTable(players, rng, STRANGER) };
  }

  /** Plays until the winner is sure. */
  private playGame(epoch: number): Position {
    const { rng, players, learner, table } = this;
    const position = openingPosition(trainingDeal(players, rng, this.course.houseOneIn));
    const { styles, guest } = this.drawTable(epoch);
    table.styles = styles;
    // In real games a rival is often misread.
    const guesses = styles.map((style) => (rng.below(6) === 0 ? sampleStyle(rng) : style));
    const choose: ChooseAction = (_, seat) => {
      if (styles[seat] !== LEARNED) return table.action(position, seat, rng.fraction());
      if (seat !== guest?.seat) return learner.choose(position, seat, guesses);
      const { count, actions, probabilities } = guest.policy.distribution(position, seat, guesses);
      return actions[sampleIndex(probabilities, count, rng.fraction())];
    };
    while (sureWinner(position) === NONE) {
      learner.watch(position);
      advance(position, choose);
    }
    return position;
  }
}
