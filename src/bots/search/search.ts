// The hard and expert bots: determinized Monte Carlo search with no tree. Each action is tried in many worlds that
// fit the view, and successive elimination spends the work on the close ones.

import { type Action, listActions, stepAction } from "../../rules/action.ts";
import { allPay } from "../../rules/core.ts";
import { forcedMove } from "../../rules/facts.ts";
import { cardsLeft, clonePosition, NONE, type Position } from "../../rules/position.ts";
import type { View } from "../../rules/view.ts";
import { type Belief, inferBelief, priorBelief, sampleStyles } from "../belief/belief.ts";
import { Determinizer } from "../belief/determinization.ts";
import { leaderAgainst } from "../heuristic/race.ts";
import { Rng } from "../rng.ts";
import { EndgameSolver } from "./endgame.ts";
import type { Models, Policy } from "./models.ts";
import { Rollouts } from "./rollouts.ts";

interface Budget {
  /** How many times the policies and the evaluator may run. */
  work: number;
  /** How many choices a rollout makes before the evaluator judges it. */
  horizon: number;
  /** The same once the deck is gone, when games turn on details that the evaluator misses. */
  lateHorizon: number;
}

export const HARD: Budget = { work: 250, horizon: 2, lateHorizon: 3 };
export const expertAt = (effort: number): Budget => ({ work: 24_000 * effort, horizon: 6, lateHorizon: 40 });

/** A point of the policy's logit counts as this many won rollouts. They say more once the deck is gone. */
const priorWeight = ({ deckCount }: Position): number => (deckCount > 0 ? 1.6 : 0.5);
/** It can be very wrong about a rare position, so it never holds more points than this against a move. */
const MAX_PRIOR_GAP = 3;
/** The policy is asked about this many draws of the rivals' styles. */
const STYLE_SAMPLES = 6;
/** A move is dropped once it trails the best by this many standard errors. */
const DROP_AT = 2.2;
/** A gain this small is not worth more rollouts. */
const NEGLIGIBLE = 0.002;
/** Worlds between two looks at who is behind. A longer round gives a move that the policy dislikes time to show. */
const roundOf = ({ work }: Budget): number => Math.max(12, Math.floor(work / 250));

interface Candidate {
  action: Action;
  prior: number;
  /** The mover's chance in each world so far. */
  results: number[];
  total: number;
}

const newCandidate = (action: Action): Candidate => ({ action, prior: 0, results: [], total: 0 });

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
  private readonly belief: Belief;
  private readonly rng: Rng;
  private readonly budget: Budget;
  private readonly policy: Policy;
  private readonly rollouts: Rollouts;

  constructor(view: View, seed: string, budget: Budget, models: Models) {
    this.seat = view.seat as number;
    this.rng = new Rng(`${seed}/${view.history.length}/${view.hand}`);
    this.forced = forcedMove(view) !== null;
    this.belief = this.forced ? priorBelief(view) : inferBelief(view, models.opponentModel);
    this.worlds = new Determinizer(view, this.rng, this.belief.hands);
    this.budget = budget;
    this.policy = models.policy;
    const horizon = view.deckCount > 0 ? budget.horizon : budget.lateHorizon;
    this.rollouts = new Rollouts(this.worlds.visible, horizon, models);
  }

  decide(): Decision {
    const all = this.candidates();
    if (this.forced) return { action: all[0].action, proved: false };

    const win = this.provedWin(all.map(({ action }) => action));
    if (win !== undefined) return { action: win, proved: true };
    const safe = all.filter(({ action }) => !this.letsNextGoOut(action));
    return { action: this.eliminate(safe.length > 0 ? safe : all), proved: false };
  }

  /** The first of these moves that can be shown to win whatever the others do. */
  provedWin(actions: readonly Action[]): Action | undefined {
    if (!this.worlds.certain) return actions.find((action) => this.after(action).winner === this.seat);
    const world = this.worlds.sample();
    const positions = this.budget.work / actions.length;
    return actions.find((action) => new EndgameSolver(this.seat, positions).winsAfter(world, this.seat, action));
  }

  /** How much better the first move did than the second, over fresh worlds. */
  compare(first: Action, second: Action, worlds: number): Gap {
    const pair = [first, second].map(newCandidate);
    for (let world = 0; world < worlds; world++) this.tryInOneWorld(pair);
    return gapBetween(pair[0], pair[1]);
  }

  /** Every distinct move, the policy's favourite first. */
  private candidates(): Candidate[] {
    const { visible } = this.worlds;
    const all = listActions(visible, this.seat).map(newCandidate);
    for (let guess = 0; guess < STYLE_SAMPLES && !this.forced; guess++) {
      const { logits } = this.policy.distribution(visible, this.seat, sampleStyles(this.belief, this.rng));
      for (const [index, each] of all.entries()) each.prior += logits[index] / STYLE_SAMPLES;
    }
    const favourite = Math.max(...all.map(({ prior }) => prior));
    for (const each of all) {
      const gap = favourite - each.prior;
      each.prior = (-priorWeight(visible) * gap) / (1 + gap / MAX_PRIOR_GAP);
    }
    return all.sort(byScore);
  }

  private eliminate(candidates: Candidate[]): Action {
    let running = candidates;
    let roundEnd = roundOf(this.budget);
    for (let worlds = 1; running.length > 1 && this.rollouts.work < this.budget.work; worlds++) {
      this.tryInOneWorld(running);
      if (worlds === roundEnd) {
        roundEnd += Math.max(roundOf(this.budget), roundEnd >> 2);
        const [best] = running.sort(byScore);
        running = running.filter((each) => each === best || mayCatchUp(each, best));
      }
    }
    return running.sort(byScore)[0].action;
  }

  /** Common random numbers: every move meets the same world and luck, which takes most noise out of their gaps. */
  private tryInOneWorld(candidates: Candidate[]): void {
    const world = this.worlds.sample();
    const styles = sampleStyles(this.belief, this.rng);
    for (const candidate of candidates) {
      const chance = this.rollouts.after(world, styles, this.rng, this.seat, candidate.action);
      candidate.results.push(chance);
      candidate.total += chance;
    }
    this.rng.jump();
  }

  /** The position after a move, in any one world: only what is the same in all may be read from it. */
  private after(action: Action): Position {
    const position = clonePosition(this.worlds.sample());
    if (action !== NONE) stepAction(position, this.seat, action);
    return position;
  }

  /** Whether the player who is then on turn may win with their last card. */
  private letsNextGoOut(action: Action): boolean {
    const { visible } = this.worlds;
    if (cardsLeft(visible, leaderAgainst(visible, this.seat)) > 1) return false;
    const position = this.after(action);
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

interface Gap {
  mean: number;
  /** The variance of the mean. */
  variance: number;
}

function gapBetween(first: Candidate, second: Candidate): Gap {
  const worlds = first.results.length;
  const mean = (first.total - second.total) / worlds;
  let squares = 0;
  for (let world = 0; world < worlds; world++) {
    const off = first.results[world] - second.results[world] - mean;
    squares += off * off;
  }
  return { mean, variance: squares / (worlds - 1) / worlds };
}

function mayCatchUp(candidate: Candidate, best: Candidate): boolean {
  const behind = (score(best) - score(candidate)) / best.results.length + NEGLIGIBLE;
  return behind * behind < DROP_AT * DROP_AT * gapBetween(best, candidate).variance;
}
