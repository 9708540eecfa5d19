import type { Action } from "../rules/action.ts";
import type { Position } from "../rules/position.ts";
import type { Brain } from "./brain.ts";
import { Leanings } from "./instinct.ts";
import { ALL_CAREFUL, CAREFUL, PLAIN, type Styles, simpleAction } from "./styles.ts";

/** The policy network learns by trying things. In earnest, a careful player keeps closer to its favourite move. */
const SHARPNESS = 2;

const leanings = new Leanings();

/** Plays each seat in its style, from what that seat may know. */
export class Cast {
  /** How many choices the networks have made. */
  choices = 0;
  styles: Styles = ALL_CAREFUL;
  private readonly brain: Pick<Brain, "policy" | "gambler">;

  constructor(brain: Pick<Brain, "policy" | "gambler">) {
    this.brain = brain;
  }

  /** `roll`, from 0 to 1, is all the luck that the move takes. */
  action(position: Position, seat: number, roll: number): Action {
    const style = this.styles[seat];
    if (style >= PLAIN) return simpleAction(style, position, seat, roll);
    if (style === CAREFUL) leanings.weigh(this.brain.policy, position, seat, this.styles, SHARPNESS);
    else leanings.weigh(this.brain.gambler, position, seat, ALL_CAREFUL);
    if (leanings.count > 1) this.choices++;
    return leanings.actions[leanings.pick(roll)];
  }
}
