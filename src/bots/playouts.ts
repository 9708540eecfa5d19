import { clonePosition, copyPosition, NONE, type Position } from "../rules/position.ts";
import type { Action } from "./action.ts";
import { type Brain, brainFor } from "./brain.ts";
import { advance, offersChoice, type Policy, tryAction } from "./choices.ts";
import { Dice } from "./dice.ts";
import { Leanings, Outlook } from "./instinct.ts";
import { patientAction } from "./patient.ts";

const leanings = new Leanings();
const outlook = new Outlook();

/** Plays a world on for some choices with the policy network in every seat, then asks the value network who wins. */
export class Playouts {
  /** How many times a network has run: the unit in which search is budgeted. */
  work = 0;
  private readonly brain: Brain;
  private readonly position: Position;
  private readonly horizon: number;
  private readonly rolls = new Dice();
  private readonly plain: number;
  private choicesLeft = 0;
  private readonly policy: Policy = (position, seat) => {
    const roll = this.rolls.fraction();
    if ((this.plain >> seat) & 1) return patientAction(position, seat);
    leanings.weigh(this.brain.policy, position, seat, this.plain);
    if (leanings.count > 1) {
      this.work++;
      this.choicesLeft--;
    }
    return leanings.actions[leanings.pick(roll)];
  };

  /** The seats in `plain`, one bit each, are played by the medium bot. */
  constructor(table: Position, horizon: number, plain: number) {
    this.plain = plain;
    this.brain = brainFor(table.players);
    this.position = clonePosition(table);
    this.horizon = horizon;
  }

  /** A seat's chance after a move. `luck` is copied, so that all moves can be tried with the same rolls. */
  after(world: Position, seat: number, action: Action, luck: Dice): number {
    copyPosition(world, this.position);
    this.rolls.follow(luck);
    tryAction(this.position, seat, action, this.policy);
    return this.playOn()[seat];
  }

  /** Every seat's chance. The next playout overwrites them. */
  from(world: Position, luck: Dice): Float64Array {
    copyPosition(world, this.position);
    this.rolls.follow(luck);
    return this.playOn();
  }

  private playOn(): Float64Array {
    const { position } = this;
    this.choicesLeft = this.horizon;
    while (position.winner === NONE && (this.choicesLeft > 0 || !offersChoice(position)))
      advance(position, this.policy);
    this.work++;
    return outlook.judge(this.brain.value, position, this.plain);
  }
}
