import type { Action } from "../../rules/action.ts";
import { clonePosition, copyPosition, NONE, type Position } from "../../rules/position.ts";
import type { Styles } from "../belief/styles.ts";
import { Rng } from "../rng.ts";
import { advance, type ChooseAction, tryAction } from "./advance.ts";
import type { Evaluator, Models } from "./models.ts";
import { RolloutPolicy } from "./rollout-policy.ts";

/** Plays a world on for some choices with each seat in its style, then asks the evaluator who wins. */
export class Rollouts {
  private played = 0;
  private readonly evaluator: Evaluator;
  private readonly policy: RolloutPolicy;
  private readonly position: Position;
  private readonly horizon: number;
  private readonly rolls = new Rng();
  private readonly choose: ChooseAction = (position, seat) => this.policy.action(position, seat, this.rolls.fraction());

  constructor(table: Position, horizon: number, models: Models) {
    this.evaluator = models.evaluator;
    this.policy = new RolloutPolicy(models);
    this.position = clonePosition(table);
    this.horizon = horizon;
  }

  /** About how many times a policy or the evaluator has run: the unit in which search is budgeted. */
  get work(): number {
    return this.played + this.policy.choices;
  }

  /** A seat's chance after a move. `luck` is copied, so that all moves can be tried with the same rolls. */
  after(world: Position, styles: Styles, luck: Rng, seat: number, action: Action): number {
    this.setOut(world, styles, luck);
    tryAction(this.position, seat, action, this.choose);
    return this.playOn()[seat];
  }

  /** Every seat's chance. The next rollout overwrites them. */
  from(world: Position, styles: Styles, luck: Rng): Float64Array {
    this.setOut(world, styles, luck);
    return this.playOn();
  }

  private setOut(world: Position, styles: Styles, luck: Rng): void {
    copyPosition(world, this.position);
    this.policy.styles = styles;
    this.rolls.copyFrom(luck);
  }

  private playOn(): Float64Array {
    const { position, policy, evaluator } = this;
    const last = policy.choices + this.horizon;
    while (position.winner === NONE && (policy.choices < last || !evaluator.canEvaluate(position, policy.styles))) {
      advance(position, this.choose);
    }
    this.played++;
    return evaluator.evaluate(position, policy.styles);
  }
}
