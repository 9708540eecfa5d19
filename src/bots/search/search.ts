// The hard and expert bots: determinized Monte Carlo tree search. Each action is tried in many worlds that
// fit the view, and successive elimination spends the work on the close ones.

import type { Action } from "../../rules/action.ts";
import { allPay } from "../../rules/core.ts";
import { forcedMove } from "../../rules/facts.ts";
import { cardsLeft, NONE } from "../../rules/position.ts";
import type { View } from "../../rules/view.ts";
import { inferBelief, priorBelief } from "../belief/belief.ts";
import type { Determinizer } from "../belief/determinization.ts";
import { leaderAgainst } from "../heuristic/race.ts";
import type { Models } from "./models.ts";
import { type Budget, type Candidate, gapBetween, Trials } from "./trials.ts";

/** A run of a network takes longer at a larger table. */
export const hardAt = (players: number): Budget => ({ work: 1000 / players, horizon: 0 });
/** With two players the tree grows deep. With more, hidden hands keep it shallow, and rollouts must see further. */
export const expertAt = (players: number, effort: number): Budget => ({
  work: 24_000 * effort,
  horizon: players === 2 ? 0 : 6,
});

/** A move is dropped once it trails the best by this many standard errors. */
const DROP_AT = 2.2;
/** A gain this small is not worth more rollouts. */
const NEGLIGIBLE = 0.002;
/** Worlds between two looks at who is behind. A longer round gives a move that the policy dislikes time to show. */
const roundOf = ({ work }: Budget): number => Math.max(12, Math.floor(work / 250));

export interface Decision {
  action: Action;
  /** The move wins whatever the others do. */
  proved: boolean;
}

/** One seat's thinking about one view, in which that seat has a legal move. */
export class Search {
  /** The seat has only one action. */
  readonly forced: boolean;
  readonly worlds: Determinizer;
  private readonly seat: number;
  private readonly budget: Budget;
  private readonly trials: Trials;

  constructor(view: View, seed: string, budget: Budget, models: Models) {
    this.seat = view.seat as number;
    this.forced = forcedMove(view) !== null;
    this.budget = budget;
    const belief = this.forced ? priorBelief(view) : inferBelief(view, models.opponentModel);
    this.trials = new Trials(view, seed, belief, budget, models);
    this.worlds = this.trials.worlds;
  }

  decide(): Decision {
    const all = this.trials.candidates().sort(byScore);
    if (this.forced) return { action: all[0].action, proved: false };

    const win = all.find(this.trials.prover(this.budget.work / all.length));
    if (win) return { action: win.action, proved: true };
    const safe = all.filter(({ action }) => !this.letsNextGoOut(action));
    return { action: this.eliminate(safe.length > 0 ? safe : all), proved: false };
  }

  private eliminate(candidates: Candidate[]): Action {
    let running = candidates;
    let roundEnd = roundOf(this.budget);
    for (let worlds = 1; running.length > 1 && this.trials.work < this.budget.work; worlds++) {
      this.trials.tryInOneWorld(running);
      if (worlds === roundEnd) {
        roundEnd += Math.max(roundOf(this.budget), roundEnd >> 2);
        const [best] = running.sort(byScore);
        running = running.filter((each) => each === best || mayCatchUp(each, best));
      }
    }
    return running.sort(byScore)[0].action;
  }

  /** Whether the player who is then on turn may win with their last card. */
  private letsNextGoOut(action: Action): boolean {
    const { visible } = this.worlds;
    if (cardsLeft(visible, leaderAgainst(visible, this.seat)) > 1) return false;
    const position = this.trials.after(action);
    const { turn } = position;
    if (turn === this.seat || cardsLeft(position, turn) > 1) return false;
    // A new starter could be any card, and with no deck even a penalty goes out.
    const newStarter = position.pileCount <= visible.pileCount && action !== NONE;
    return newStarter || position.deckCount === 0 || !allPay(position, this.worlds.possibleRanks(turn));
  }
}

/** A move that has won every rollout outright comes first, whatever the policy thinks of it. */
function score({ total, prior, results }: Candidate): number {
  return total + prior + (total > 7 && total === results.length ? 100 : 0);
}

const byScore = (a: Candidate, b: Candidate): number => score(b) - score(a);

function mayCatchUp(candidate: Candidate, best: Candidate): boolean {
  const behind = (score(best) - score(candidate)) / best.results.length + NEGLIGIBLE;
  return behind * behind < DROP_AT * DROP_AT * gapBetween(best, candidate).variance;
}
