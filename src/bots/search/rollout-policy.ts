import type { Action } from "../../rules/action.ts";
import type { Position } from "../../rules/position.ts";
import { ALL_LEARNED, heuristicAction, LEARNED, MEDIUM, STRANGER, type Styles } from "../belief/styles.ts";
import { sampleIndex } from "../rng.ts";
import type { Models, Policy } from "./models.ts";

/** Plays each seat in its style, from what that seat may know. */
export class RolloutPolicy {
  /** How many choices the policies have made. */
  choices = 0;
  styles: Styles = ALL_LEARNED;
  /** Whether careless habits aim wholly at random. */
  aimless = false;
  private readonly policy: Policy;
  private readonly imitation: Policy;
  private readonly stranger: Policy;

  constructor({ policy, imitation, stranger }: Pick<Models, "policy" | "imitation" | "stranger">) {
    this.policy = policy;
    this.imitation = imitation;
    this.stranger = stranger;
  }

  /** `roll`, from 0 to 1, is all the luck that the move takes. */
  action(position: Position, seat: number, roll: number): Action {
    const style = this.styles[seat];
    if (style >= MEDIUM && style !== STRANGER) return heuristicAction(style, position, seat, roll, this.aimless);
    const { count, actions, probabilities } =
      style === LEARNED
        ? this.policy.distribution(position, seat, this.styles)
        : (style === STRANGER ? this.stranger : this.imitation).distribution(position, seat, ALL_LEARNED);
    if (count > 1) this.choices++;
    return actions[sampleIndex(probabilities, count, roll)];
  }
}
