// The hard and expert bots: try each move in many worlds that fit the view, and spend the work on the close ones.

import type { Action } from "../rules/action.ts";
import { listActions, stepAction } from "../rules/action.ts";
import { allPay } from "../rules/core.ts";
import { cardsLeft, clonePosition, NONE, type Position } from "../rules/position.ts";
import type { View } from "../rules/view.ts";
import { brainFor } from "./brain.ts";
import { Dice } from "./dice.ts";
import { Prover } from "./endgame.ts";
import { Leanings } from "./instinct.ts";
import { leaderAgainst } from "./patient.ts";
import { Playouts } from "./playouts.ts";
import { drawStyles, type Reading, readTable } from "./reading.ts";
import { Worlds } from "./worlds.ts";

interface Budget {
  /** How many times the networks may run. */
  work: number;
  /** How many choices a playout makes before the value network judges it. */
  horizon: number;
  /** The same once the deck is gone, when games turn on details that the value network misses. */
  lateHorizon: number;
}

export const HARD: Budget = { work: 250, horizon: 2, lateHorizon: 3 };
export const expertAt = (effort: number): Budget => ({ work: 24_000 * effort, horizon: 6, lateHorizon: 40 });

/** A point of the policy network's score counts as this many won playouts. They say more once the deck is gone. */
const priorWeight = ({ deckCount }: Position): number => (deckCount > 0 ? 1.6 : 0.5);
/** It can be very wrong about a rare position, so it never holds more points than this against a move. */
const MOST_DISLIKE = 3;
/** The policy network is asked about this many draws of the rivals' styles. */
const STYLE_GUESSES = 6;
/** A move is dropped once it trails the best by this many standard errors. */
const DROP_AT = 2.2;
/** A gain this small is not worth more playouts. */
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

const leanings = new Leanings();

/** One seat's thinking about one view, in which that seat has a legal move. */
export class Search {
  readonly worlds: Worlds;
  private readonly seat: number;
  private readonly reading: Reading;
  private readonly dice: Dice;
  private readonly budget: Budget;
  private readonly playouts: Playouts;

  constructor(view: View, seed: string, budget: Budget) {
    this.seat = view.seat as number;
    this.dice = new Dice(`${seed}/${view.history.length}/${view.hand}`);
    this.reading = readTable(brainFor(view.seats.length).reader, view);
    this.worlds = new Worlds(view, this.dice, this.reading.hands);
    this.budget = budget;
    this.playouts = new Playouts(this.worlds.visible, view.deckCount > 0 ? budget.horizon : budget.lateHorizon);
  }

  decide(): Decision {
    const all = this.candidates();
    if (all.length === 1) return { action: all[0].action, proved: false };

    const win = this.provedWin(all.map(({ action }) => action));
    if (win !== undefined) return { action: win, proved: true };
    const safe = all.filter(({ action }) => !this.letsNextGoOut(action));
    return { action: this.race(safe.length > 0 ? safe : all), proved: false };
  }

  /** The first of these moves that can be shown to win whatever the others do. */
  provedWin(actions: readonly Action[]): Action | undefined {
    if (!this.worlds.certain) return actions.find((action) => this.after(action).winner === this.seat);
    const world = this.worlds.next();
    const positions = this.budget.work / actions.length;
    return actions.find((action) => new Prover(this.seat, positions).winsAfter(world, this.seat, action));
  }

  /** How much better the first move did than the second, over fresh worlds. */
  compare(first: Action, second: Action, worlds: number): Gap {
    const pair = [first, second].map(newCandidate);
    for (let world = 0; world < worlds; world++) this.sample(pair);
    return gapBetween(pair[0], pair[1]);
  }

  /** Every distinct move, the policy network's favourite first. */
  private candidates(): Candidate[] {
    const { visible } = this.worlds;
    const all = listActions(visible, this.seat).map(newCandidate);
    for (let guess = 0; guess < STYLE_GUESSES && all.length > 1; guess++) {
      leanings.weigh(brainFor(visible.players).policy, visible, this.seat, drawStyles(this.reading, this.dice));
      for (const [index, each] of all.entries()) each.prior += leanings.scores[index] / STYLE_GUESSES;
    }
    const favourite = Math.max(...all.map(({ prior }) => prior));
    for (const each of all) {
      const dislike = favourite - each.prior;
      each.prior = (-priorWeight(visible) * dislike) / (1 + dislike / MOST_DISLIKE);
    }
    return all.sort(byMerit);
  }

  private race(candidates: Candidate[]): Action {
    let running = candidates;
    let roundEnd = roundOf(this.budget);
    for (let worlds = 1; running.length > 1 && this.playouts.work < this.budget.work; worlds++) {
      this.sample(running);
      if (worlds === roundEnd) {
        roundEnd += Math.max(roundOf(this.budget), roundEnd >> 2);
        const [best] = running.sort(byMerit);
        running = running.filter((each) => each === best || mayCatchUp(each, best));
      }
    }
    return running.sort(byMerit)[0].action;
  }

  /** Every move meets the same world and the same luck, which takes most of the noise out of their differences. */
  private sample(candidates: Candidate[]): void {
    const world = this.worlds.next();
    const styles = drawStyles(this.reading, this.dice);
    for (const candidate of candidates) {
      const chance = this.playouts.after(world, styles, this.dice, this.seat, candidate.action);
      candidate.results.push(chance);
      candidate.total += chance;
    }
    this.dice.leap();
  }

  /** The position after a move, in any one world: only what is the same in all may be read from it. */
  private after(action: Action): Position {
    const position = clonePosition(this.worlds.next());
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

/** A move that has won every playout outright comes first, whatever the policy network thinks of it. */
function merit({ total, prior, results }: Candidate): number {
  return total + prior + (total > 7 && total === results.length ? 100 : 0);
}

const byMerit = (a: Candidate, b: Candidate): number => merit(b) - merit(a);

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
  const behind = (merit(best) - merit(candidate)) / best.results.length + NEGLIGIBLE;
  return behind * behind < DROP_AT * DROP_AT * gapBetween(best, candidate).variance;
}
