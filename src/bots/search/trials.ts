// Tries a seat's actions in worlds that fit its view. The bots choose by the results, and the coach weighs by them.

import { type Action, listActions, stepAction } from "../../rules/action.ts";
import { clonePosition, NONE, type Position } from "../../rules/position.ts";
import type { View } from "../../rules/view.ts";
import { type Belief, sampleStyles } from "../belief/belief.ts";
import { Determinizer } from "../belief/determinization.ts";
import { Rng } from "../rng.ts";
import { EndgameSolver } from "./endgame.ts";
import type { Models, Policy } from "./models.ts";
import { Rollouts } from "./rollouts.ts";
import { Tree } from "./tree.ts";

export interface Budget {
  /** How many times the policies and the evaluator may run. */
  work: number;
  /** How many choices a rollout makes beyond the tree, before the evaluator judges it. */
  horizon: number;
}

/** A point of the policy's logit counts as this many won rollouts. Longer ones are noisier. */
const priorWeight = ({ horizon }: Budget): number => 0.5 + horizon / 8;
/** It can be very wrong about a rare position, so it never holds more points than this against a move. */
const MAX_PRIOR_GAP = 3;
/** The policy is asked about this many draws of the world and of the rivals' styles. */
const STYLE_SAMPLES = 6;

export interface Candidate {
  action: Action;
  prior: number;
  /** The mover's chance in each world so far. */
  results: number[];
  total: number;
}

const newCandidate = (action: Action): Candidate => ({ action, prior: 0, results: [], total: 0 });

export class Trials {
  readonly worlds: Determinizer;
  private readonly seat: number;
  private readonly belief: Belief;
  private readonly rng: Rng;
  private readonly policy: Policy;
  private readonly priorWeight: number;
  private readonly rollouts: Rollouts;

  /** The viewer has a legal move. */
  constructor(view: View, seed: string, belief: Belief, budget: Budget, models: Models) {
    this.seat = view.seat as number;
    this.rng = new Rng(`${seed}/${view.history.length}/${view.hand}`);
    this.belief = belief;
    this.worlds = new Determinizer(view, this.rng, belief.hands);
    this.policy = models.policy;
    this.priorWeight = priorWeight(budget);
    const tree = new Tree(models.policy, this.seat, this.worlds.certain);
    this.rollouts = new Rollouts(this.worlds.visible, budget.horizon, models, tree);
  }

  /** How much of a budget the rollouts have used. */
  get work(): number {
    return this.rollouts.work;
  }

  /** Every distinct move, with what the policy thinks of it. */
  candidates(): Candidate[] {
    const { worlds, belief, rng } = this;
    const all = listActions(worlds.visible, this.seat).map(newCandidate);
    for (let guess = 0; guess < STYLE_SAMPLES && all.length > 1; guess++) {
      const { logits } = this.policy.distribution(worlds.sample(), this.seat, sampleStyles(belief, this.seat, rng));
      for (const [index, each] of all.entries()) each.prior += logits[index] / STYLE_SAMPLES;
    }
    const favourite = Math.max(...all.map(({ prior }) => prior));
    for (const each of all) {
      const gap = favourite - each.prior;
      each.prior = (-this.priorWeight * gap) / (1 + gap / MAX_PRIOR_GAP);
    }
    return all;
  }

  /** A test of whether a move can be shown, within so many positions, to win whatever the others do. */
  prover(positions: number): (candidate: Candidate) => boolean {
    if (!this.worlds.certain) return ({ action }) => this.after(action).winner === this.seat;
    const world = clonePosition(this.worlds.sample());
    return ({ action }) => new EndgameSolver(this.seat, positions).winsAfter(world, this.seat, action);
  }

  /** Common random numbers: every move meets the same world and luck, which takes most noise out of their gaps. */
  tryInOneWorld(candidates: Candidate[]): void {
    const world = this.worlds.sample();
    const styles = sampleStyles(this.belief, this.seat, this.rng);
    for (const candidate of candidates) {
      const chance = this.rollouts.after(world, styles, this.rng, this.seat, candidate.action);
      candidate.results.push(chance);
      candidate.total += chance;
    }
    this.rng.jump();
  }

  /** The position after a move, in any one world: only what is the same in all may be read from it. */
  after(action: Action): Position {
    const position = clonePosition(this.worlds.sample());
    if (action !== NONE) stepAction(position, this.seat, action);
    return position;
  }
}

interface Gap {
  mean: number;
  /** The variance of the mean. */
  variance: number;
}

/** How much better the first did, in the worlds that the second has met. */
export function gapBetween(first: Candidate, second: Candidate): Gap {
  const worlds = second.results.length;
  const mean = (totalOver(first, worlds) - second.total) / worlds;
  let squares = 0;
  for (let world = 0; world < worlds; world++) {
    const off = first.results[world] - second.results[world] - mean;
    squares += off * off;
  }
  return { mean, variance: squares / (worlds - 1) / worlds };
}

/** The sum of a move's results in its first worlds. */
export function totalOver({ results }: Candidate, worlds: number): number {
  let total = 0;
  for (let world = 0; world < worlds; world++) total += results[world];
  return total;
}
