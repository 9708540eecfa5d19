import type { Action } from "../../rules/action.ts";
import { clonePosition, copyPosition, NONE, type Position } from "../../rules/position.ts";
import { expectsNoAim, type Styles } from "../belief/styles.ts";
import { Rng } from "../rng.ts";
import { advance, type ChooseAction, tryAction } from "./advance.ts";
import { sureWinner } from "./endgame.ts";
import type { Evaluator, Models } from "./models.ts";
import { RolloutPolicy } from "./rollout-policy.ts";
import type { Tree } from "./tree.ts";

/** Plays a world on, through any tree and then for some choices with each seat in its style, and asks who wins. */
export class Rollouts {
  private played = 0;
  private readonly evaluator: Evaluator;
  private readonly policy: RolloutPolicy;
  private readonly position: Position;
  private readonly horizon: number;
  private readonly rolls = new Rng();
  private readonly tree: Tree | null;
  private readonly choose: ChooseAction = (position, seat) => {
    const { tree, policy } = this;
    // Rolled even if the tree has no use for it, so that the later moves of all rollouts keep their luck in step.
    const roll = this.rolls.fraction();
    return tree?.covers(position, seat, policy.styles)
      ? tree.action(position, seat, policy.styles)
      : policy.action(position, seat, roll);
  };

  constructor(table: Position, horizon: number, models: Models, tree: Tree | null = null) {
    this.tree = tree;
    this.evaluator = models.evaluator;
    this.policy = new RolloutPolicy(models);
    this.policy.aimless = expectsNoAim(table.players);
    this.position = clonePosition(table);
    this.horizon = horizon;
  }

  /** About how many times a policy or the evaluator has run: the unit in which search is budgeted. */
  get work(): number {
    return this.played + this.policy.choices + (this.tree?.work ?? 0);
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
    if (this.tree) this.tree.descending = true;
  }

  private playOn(): Float64Array {
    const { position, policy, evaluator, tree } = this;
    while (tree?.descending && sureWinner(position) === NONE) advance(position, this.choose);
    const last = policy.choices + this.horizon;
    while (
      sureWinner(position) === NONE &&
      (policy.choices < last || !evaluator.canEvaluate(position, policy.styles))
    ) {
      advance(position, this.choose);
    }
    this.played++;
    const chances = evaluator.evaluate(position, policy.styles);
    tree?.learn(chances);
    return chances;
  }
}
