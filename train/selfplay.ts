// Actor and critic. The value network sees every card and learns who wins, by TD(λ). The policy network
// sees only its seat's cards, and learns to repeat the moves that turned out better than the critic expected.

import { Cast } from "../src/bots/cast.ts";
import { advance, type Policy } from "../src/bots/choices.ts";
import type { Dice } from "../src/bots/dice.ts";
import { describeKnowledge, describeWorld } from "../src/bots/features.ts";
import { canJudge, Leanings, Outlook } from "../src/bots/instinct.ts";
import { type Network, Signals } from "../src/bots/network.ts";
import { ALL_CAREFUL, CAREFUL, type Styles } from "../src/bots/styles.ts";
import { POLICY_OUTPUTS } from "../src/bots/traits.ts";
import type { Action } from "../src/rules/action.ts";
import { openingPosition } from "../src/rules/deal.ts";
import { NONE, type Position } from "../src/rules/position.ts";
import { Learner } from "./learner.ts";
import { drawStyle, trainingDeal, trainingTable } from "./pool.ts";

const LAMBDA = 0.85;
const GAMES_A_BATCH = 48;
const VALUE_RATE = 0.003;
const POLICY_RATE = 0.0035;
/** A move that is worse by this much winning chance is made e times less often. It falls as training goes on. */
const FIRST_TEMPERATURE = 0.028;
const LAST_TEMPERATURE = 0.006;

interface Moment {
  outlook: Outlook;
  turn: number;
}

interface Choice {
  leanings: Leanings;
  seat: number;
  taken: number;
  /** The last moment that was judged before it. */
  moment: number;
}

export class SelfPlay {
  readonly policy: Learner;
  readonly value: Learner;
  private readonly players: number;
  private readonly dice: Dice;
  private readonly cast: Cast;
  // The game so far. The entries are used again from game to game.
  private readonly moments: Moment[] = [];
  private readonly choices: Choice[] = [];
  private momentCount = 0;
  private choiceCount = 0;
  private readonly result = new Outlook();

  constructor(players: number, gambler: Network, dice: Dice) {
    this.players = players;
    this.dice = dice;
    const position = openingPosition(trainingDeal(players, dice));
    const inputs = new Signals();
    describeKnowledge(position, 0, ALL_CAREFUL, inputs);
    this.policy = new Learner([inputs.size, 32, 24, POLICY_OUTPUTS], dice);
    describeWorld(position, ALL_CAREFUL, inputs);
    this.value = new Learner([inputs.size, 48, 24, 8], dice);
    this.cast = new Cast({ policy: this.policy.network, gambler });
  }

  /** Plays and learns from one batch, and says how many games that was. `progress` runs from 0 to 1. */
  batch(progress: number): number {
    for (let game = 0; game < GAMES_A_BATCH; game++) {
      this.learnFrom(this.playGame(), FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * progress);
    }
    this.value.update(VALUE_RATE * (1.01 - progress));
    this.policy.update(POLICY_RATE * (1.01 - progress));
    return GAMES_A_BATCH;
  }

  private playGame(): Position {
    const { dice, players, moments, cast } = this;
    const position = openingPosition(trainingDeal(players, dice));
    const styles = trainingTable(players, dice);
    cast.styles = styles;
    // In real games a rival is often misread.
    const guesses = styles.map((style) => (dice.below(6) === 0 ? drawStyle(dice) : style));
    const policy: Policy = (_, seat) =>
      styles[seat] === CAREFUL ? this.choose(position, seat, guesses) : cast.action(position, seat, dice.fraction());
    this.momentCount = this.choiceCount = 0;
    while (position.winner === NONE) {
      if (canJudge(position, styles)) {
        moments[this.momentCount] ??= { outlook: new Outlook(), turn: NONE };
        const moment = moments[this.momentCount++];
        moment.outlook.judge(this.value.network, position, styles);
        moment.turn = position.turn;
      }
      advance(position, policy);
    }
    return position;
  }

  private choose(position: Position, seat: number, styles: Styles): Action {
    this.choices[this.choiceCount] ??= { leanings: new Leanings(), seat, taken: 0, moment: 0 };
    const choice = this.choices[this.choiceCount];
    choice.leanings.weigh(this.policy.network, position, seat, styles);
    choice.seat = seat;
    choice.taken = choice.leanings.pick(this.dice.fraction());
    choice.moment = this.momentCount - 1;
    if (choice.leanings.count > 1) this.choiceCount++;
    return choice.leanings.actions[choice.taken];
  }

  private learnFrom(end: Position, temperature: number): void {
    const { players, choices, value } = this;
    const target = this.result.judge(value.network, end, ALL_CAREFUL);
    let last = this.choiceCount - 1;
    for (let moment = this.momentCount - 1; moment >= 0; moment--) {
      const { outlook, turn } = this.moments[moment];
      for (; last >= 0 && choices[last].moment === moment; last--) {
        const { seat } = choices[last];
        this.reinforce(choices[last], target[seat] - outlook.chances[seat], temperature);
      }
      // Moments of one game are much alike, so the time is better spent on more games.
      const studied = this.dice.below(2) === 0;
      for (let seat = 0; seat < players; seat++) {
        if (studied) value.wish[(seat - turn + players) % players] = target[seat] - outlook.chances[seat];
        target[seat] = LAMBDA * target[seat] + (1 - LAMBDA) * outlook.chances[seat];
      }
      if (studied) value.learn(outlook.pass);
    }
  }

  /** The policy gradient, with an entropy bonus that keeps every move in use. */
  private reinforce({ leanings, taken }: Choice, advantage: number, temperature: number): void {
    this.policy.favour(leanings, taken, advantage - temperature * Math.log(leanings.shares[taken] * leanings.count));
  }
}
