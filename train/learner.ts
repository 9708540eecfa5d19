// Actor and critic. The value network sees every card and learns who wins, by TD(λ). The policy network sees only its
// seat's cards, and learns what the critic makes of each of its moves, corrected by how the one that it took turned out.

import { ALL_LEARNED, type Styles } from "../src/bots/belief/styles.ts";
import { NetworkPolicy } from "../src/bots/nn/policy.ts";
import { NetworkEvaluator } from "../src/bots/nn/value.ts";
import { type Rng, sampleIndex } from "../src/bots/rng.ts";
import { advance, type ChooseAction, tryAction } from "../src/bots/search/advance.ts";
import { sureWinner } from "../src/bots/search/endgame.ts";
import type { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { type Action, MAX_ACTIONS } from "../src/rules/action.ts";
import { clonePosition, copyPosition, NONE, type Position } from "../src/rules/position.ts";
import { mannersOf } from "./manners.ts";
import type { Trainer } from "./trainer.ts";

const VALUE_LAMBDA = 0.85;
const POLICY_LAMBDA = 0.7;
/** How far what really followed a move counts against the critic's word. */
const HINDSIGHT = 0.4;
// Moments of one game are much alike, so each network studies a share of them, and the time goes to more games.
const VALUE_SHARE = 0.5;
const POLICY_SHARE = 0.4;
/** The share of moves made at random, so that the critic also knows where bad moves lead. */
const STRAYS = 0.02;

interface Moment {
  critic: NetworkEvaluator;
  turn: number;
  /** The move was random, so what followed says nothing of this moment or those before it. */
  strayed: boolean;
}

interface Choice {
  actor: NetworkPolicy;
  seat: number;
  taken: number;
  /** The mover's chance after each action, by the critic. */
  chances: Float64Array;
  /** What each logit is to gain, apart from its chance. */
  manners: Float64Array;
  /** The last moment that was evaluated before it. */
  moment: number;
}

/** Plays some seats of one game after another, and adds what each game teaches to the trainers' gradients. */
export class Learner {
  private readonly policy: Trainer;
  private readonly value: Trainer;
  private readonly table: RolloutPolicy;
  private readonly rng: Rng;
  private readonly manners: number;
  private readonly evaluator: NetworkEvaluator;
  private readonly pushes = new Float64Array(MAX_ACTIONS);
  // The game so far. The entries are used again from game to game.
  private readonly moments: Moment[] = [];
  private readonly choices: Choice[] = [];
  private momentCount = 0;
  private choiceCount = 0;
  private after: Position | null = null;

  /** `table` plays every seat in its true style. `manners` is as in a `Course`. */
  constructor(policy: Trainer, value: Trainer, table: RolloutPolicy, rng: Rng, manners: number) {
    this.policy = policy;
    this.value = value;
    this.table = table;
    this.rng = rng;
    this.manners = manners;
    this.evaluator = new NetworkEvaluator(value.network);
  }

  /** Is shown the position before every move. */
  watch(position: Position): void {
    const { styles } = this.table;
    if (!this.evaluator.canEvaluate(position, styles)) return;
    this.moments[this.momentCount] ??= { critic: new NetworkEvaluator(this.value.network), turn: NONE, strayed: false };
    const moment = this.moments[this.momentCount++];
    moment.critic.evaluate(position, styles);
    moment.turn = position.turn;
    moment.strayed = false;
  }

  choose(position: Position, seat: number, guesses: Styles): Action {
    const { rng } = this;
    this.choices[this.choiceCount] ??= this.newChoice();
    const choice = this.choices[this.choiceCount];
    const { count, actions, probabilities } = choice.actor.distribution(position, seat, guesses);
    if (count === 1) return actions[0];
    const strays = seat === position.turn && rng.fraction() < STRAYS;
    if (strays) this.moments[this.momentCount - 1].strayed = true;
    choice.seat = seat;
    choice.taken = strays ? rng.below(count) : sampleIndex(probabilities, count, rng.fraction());
    choice.moment = this.momentCount - 1;
    if (rng.fraction() < POLICY_SHARE) this.lookAhead(position, choice);
    return actions[choice.taken];
  }

  private newChoice(): Choice {
    const actor = new NetworkPolicy(this.policy.network);
    return {
      actor,
      seat: NONE,
      taken: 0,
      chances: new Float64Array(MAX_ACTIONS),
      manners: new Float64Array(MAX_ACTIONS),
      moment: 0,
    };
  }

  /** Judging every action with the same cards takes far fewer games than waiting to see how each turns out. */
  private lookAhead(position: Position, { actor, seat, chances, manners }: Choice): void {
    const { evaluator, table } = this;
    const roll = this.rng.fraction();
    const reply: ChooseAction = (each, mover) => table.action(each, mover, roll);
    this.after ??= clonePosition(position);
    const { after } = this;
    let best = 0;
    for (let index = 0; index < actor.last.count; index++) {
      copyPosition(position, after);
      tryAction(after, seat, actor.last.actions[index], reply);
      while (sureWinner(after) === NONE && !evaluator.canEvaluate(after, table.styles)) advance(after, reply);
      chances[index] = evaluator.evaluate(after, table.styles)[seat];
      best = Math.max(best, chances[index]);
    }
    for (let index = 0; index < actor.last.count; index++) {
      manners[index] = this.manners * mannersOf(position, seat, actor.last.actions[index], best);
    }
    this.choiceCount++;
  }

  /** Ends a game. A move that is worse by `temperature` in winning chance is to be made e times less often. */
  learnFrom(end: Position, temperature: number): void {
    const { players } = end;
    const { choices, value } = this;
    const target = this.evaluator.evaluate(end, ALL_LEARNED);
    const outcome = target.slice();
    let last = this.choiceCount - 1;
    for (let moment = this.momentCount - 1; moment >= 0; moment--) {
      const { critic, turn, strayed } = this.moments[moment];
      for (; last >= 0 && choices[last].moment === moment; last--) {
        const { seat, chances, taken } = choices[last];
        this.reinforce(choices[last], strayed ? 0 : outcome[seat] - chances[taken], temperature);
      }
      const studied = !strayed && this.rng.fraction() < VALUE_SHARE;
      for (let seat = 0; seat < players; seat++) {
        const chance = critic.chances[seat];
        if (studied) value.delta[(seat - turn + players) % players] = target[seat] - chance;
        target[seat] = strayed ? chance : chance + VALUE_LAMBDA * (target[seat] - chance);
        outcome[seat] = strayed ? chance : chance + POLICY_LAMBDA * (outcome[seat] - chance);
      }
      if (studied) value.backpropagate(critic.activations);
    }
    this.momentCount = this.choiceCount = 0;
    this.after = null;
  }

  /** Pulls each logit towards its action's chance, in units of `temperature`. Likely actions matter most. */
  private reinforce({ actor, taken, chances, manners }: Choice, surprise: number, temperature: number): void {
    const { probabilities, logits, count } = actor.last;
    const { pushes } = this;
    let weights = 0;
    let mean = 0;
    for (let index = 0; index < count; index++) {
      const weight = Math.sqrt(probabilities[index] / 2);
      weights += weight;
      mean += weight * (chances[index] - temperature * (logits[index] - manners[index]));
    }
    for (let index = 0; index < count; index++) {
      const error = chances[index] - temperature * (logits[index] - manners[index]) - mean / weights;
      const luck = surprise * ((index === taken ? 1 : 0) - probabilities[index]);
      pushes[index] = Math.sqrt(probabilities[index] / 2) * error + HINDSIGHT * luck;
    }
    this.policy.push(actor, pushes);
  }
}
