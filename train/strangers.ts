// Policies that learned apart from the learner, and so have other habits over who fires, when and at whom.
// One that has met only its own kind counts on those habits, and loses among people and other bots.
import { ALIKE, type Styles } from "../src/bots/belief/styles.ts";
import type { Rng } from "../src/bots/rng.ts";
import type { ActionDistribution, Policy } from "../src/bots/search/models.ts";
import { makeAction } from "../src/rules/action.ts";
import { SEVEN } from "../src/rules/cards.ts";
import { cardsLeft, NONE, nextSeat, type Position } from "../src/rules/position.ts";

/** They stand for players who think a move over, and so slip less than a bare policy. */
const TEMPERATURE = 0.7;

/** Plays the STRANGER style in training. */
export class Strangers implements Policy {
  private readonly members: Policy[];
  private seated: Policy[];

  constructor(members: Policy[]) {
    this.members = members;
    this.seated = members;
  }

  /** Draws who plays each seat of the next game. */
  seat(players: number, rng: Rng): void {
    const draw = (): Policy => this.members[rng.below(this.members.length)];
    const shared = rng.fraction() < ALIKE ? draw() : null;
    this.seated = Array.from({ length: players }, () => shared ?? draw());
  }

  distribution(position: Position, seat: number, styles: Styles): ActionDistribution {
    const choice = this.seated[seat].distribution(position, seat, styles, TEMPERATURE);
    // No such player watches the next one go out with a live seven in hand.
    const next = nextSeat(position, seat);
    if (position.deckCount === 0 && cardsLeft(position, next) === 1) {
      const shot = choice.actions.subarray(0, choice.count).indexOf(makeAction(SEVEN, next));
      if (shot !== NONE) choice.probabilities.fill(0)[shot] = 1;
    }
    return choice;
  }
}
