// Actor and critic. The value network sees every card and learns who wins, by TD(λ). The policy network
// sees only its seat's cards, and learns to repeat the moves that turned out better than the critic expected.
import type { Action } from "../src/bots/action.ts";
import { advance, offersChoice, type Policy } from "../src/bots/choices.ts";
import type { Dice } from "../src/bots/dice.ts";
import { describeKnowledge, describeWorld } from "../src/bots/features.ts";
import { Leanings, Outlook } from "../src/bots/instinct.ts";
import { Signals } from "../src/bots/network.ts";
import { POLICY_OUTPUTS } from "../src/bots/traits.ts";
import { lowestRank } from "../src/rules/cards.ts";
import { NONE, type Position } from "../src/rules/position.ts";
import { Learner } from "./learner.ts";
import { trainingDeal, trainingTable } from "./pool.ts";

const LAMBDA = 0.8;
const GAMES_A_BATCH = 32;
const VALUE_RATE = 0.003;
const POLICY_RATE = 0.005;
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
  // The game so far. The entries are used again from game to game.
  private readonly moments: Moment[] = [];
  private readonly choices: Choice[] = [];
  private momentCount = 0;
  private choiceCount = 0;
  private readonly result = new Outlook();

  constructor(players: number, dice: Dice) {
    this.players = players;
    this.dice = dice;
    const position = trainingDeal(players, dice);
    const inputs = new Signals();
    describeKnowledge(position, 0, 0, inputs);
    this.policy = new Learner([inputs.size, 32, 24, POLICY_OUTPUTS], dice);
    describeWorld(position, 0, inputs);
    this.value = new Learner([inputs.size, 48, 24, 8], dice);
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
    const { dice, players, moments } = this;
    const position = trainingDeal(players, dice);
    const { seats, plain } = trainingTable(players, dice);
    const policy: Policy = (_, seat) => seats[seat]?.(position, seat) ?? this.choose(position, seat, plain);
    this.momentCount = this.choiceCount = 0;
    while (position.winner === NONE) {
      if (offersChoice(position)) {
        moments[this.momentCount] ??= { outlook: new Outlook(), turn: NONE };
        const moment = moments[this.momentCount++];
        moment.outlook.judge(this.value.network, position, plain);
        moment.turn = position.turn;
      }
      advance(position, policy);
    }
    return position;
  }

  private choose(position: Position, seat: number, plain: number): Action {
    this.choices[this.choiceCount] ??= { leanings: new Leanings(), seat, taken: 0, moment: 0 };
    const choice = this.choices[this.choiceCount];
    choice.leanings.weigh(this.policy.network, position, seat, plain);
    choice.seat = seat;
    choice.taken = choice.leanings.pick(this.dice.fraction());
    choice.moment = this.momentCount - 1;
    if (choice.leanings.count > 1) this.choiceCount++;
    return choice.leanings.actions[choice.taken];
  }

  private learnFrom(end: Position, temperature: number): void {
    const { players, choices, value } = this;
    const target = this.result.judge(value.network, end, 0);
    let last = this.choiceCount - 1;
    for (let moment = this.momentCount - 1; moment >= 0; moment--) {
      const { outlook, turn } = this.moments[moment];
      for (; last >= 0 && choices[last].moment === moment; last--) {
        const { seat } = choices[last];
        this.reinforce(choices[last], target[seat] - outlook.chances[seat], temperature);
      }
      for (let seat = 0; seat < players; seat++) {
        value.wish[(seat - turn + players) % players] = target[seat] - outlook.chances[seat];
        target[seat] = LAMBDA * target[seat] + (1 - LAMBDA) * outlook.chances[seat];
      }
      value.learn(outlook.pass);
    }
  }

  /** The policy gradient, with an entropy bonus that keeps every move in use. */
  private reinforce({ leanings, taken }: Choice, advantage: number, temperature: number): void {
    const { count, shares, traits, pass } = leanings;
    const surprise = advantage - temperature * Math.log(shares[taken] * count);
    for (let index = 0; index < count; index++) {
      const push = surprise * ((index === taken ? 1 : 0) - shares[index]);
      for (let left = traits[index]; left !== 0; left &= left - 1) this.policy.wish[lowestRank(left)] += push;
    }
    this.policy.learn(pass);
  }
}
