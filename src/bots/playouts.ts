import type { Action } from "../rules/action.ts";
import { clonePosition, copyPosition, NONE, type Position } from "../rules/position.ts";
import { brainFor } from "./brain.ts";
import { Cast } from "./cast.ts";
import { advance, type Policy, tryAction } from "./choices.ts";
import { Dice } from "./dice.ts";
import { canJudge, Outlook } from "./instinct.ts";
import type { Network } from "./network.ts";
import type { Styles } from "./styles.ts";

const outlook = new Outlook();

/** Plays a world on for some choices with each seat in its style, then asks the value network who wins. */
export class Playouts {
  private played = 0;
  private readonly value: Network;
  private readonly cast: Cast;
  private readonly position: Position;
  private readonly horizon: number;
  private readonly rolls = new Dice();
  private readonly policy: Policy = (position, seat) => this.cast.action(position, seat, this.rolls.fraction());

  constructor(table: Position, horizon: number) {
    const brain = brainFor(table.players);
    this.value = brain.value;
    this.cast = new Cast(brain);
    this.position = clonePosition(table);
    this.horizon = horizon;
  }

  /** About how many times a network has run: the unit in which search is budgeted. */
  get work(): number {
    return this.played + this.cast.choices;
  }

  /** A seat's chance after a move. `luck` is copied, so that all moves can be tried with the same rolls. */
  after(world: Position, styles: Styles, luck: Dice, seat: number, action: Action): number {
    this.setOut(world, styles, luck);
    tryAction(this.position, seat, action, this.policy);
    return this.playOn()[seat];
  }

  /** Every seat's chance. The next playout overwrites them. */
  from(world: Position, styles: Styles, luck: Dice): Float64Array {
    this.setOut(world, styles, luck);
    return this.playOn();
  }

  private setOut(world: Position, styles: Styles, luck: Dice): void {
    copyPosition(world, this.position);
    this.cast.styles = styles;
    this.rolls.follow(luck);
  }

  private playOn(): Float64Array {
    const { position, cast } = this;
    const last = cast.choices + this.horizon;
    while (position.winner === NONE && (cast.choices < last || !canJudge(position, cast.styles))) {
      advance(position, this.policy);
    }
    this.played++;
    return outlook.judge(this.value, position, cast.styles);
  }
}
