// All that the coach asks of the search: what each action is worth to its player, and who leads with open hands.

import type { Action } from "../../rules/action.ts";
import { clonePosition, NONE, type Position } from "../../rules/position.ts";
import { shuffle } from "../../rules/random.ts";
import { winnerIfSettled } from "../../rules/settled.ts";
import type { View } from "../../rules/view.ts";
import { type Belief, inferBelief } from "../belief/belief.ts";
import { ALL_LEARNED, LEARNED } from "../belief/styles.ts";
import { Rng } from "../rng.ts";
import type { Models } from "./models.ts";
import { Rollouts } from "./rollouts.ts";
import { expertAt } from "./search.ts";
import { type Candidate, gapBetween, Trials, totalOver } from "./trials.ts";

export interface ActionChance {
  action: Action;
  /** It is 1 only for a proved win. */
  chance: number;
}

interface Weighing {
  seed: string;
  effort: number;
  /** A gap of this size will be held against a player, so one that may reach it is measured with more care. */
  telling: number;
}

const UNPROVED = 0.999;
const FIRST_WORLDS = 48;
/** Each round adds this share to the worlds so far. */
const GROWTH = 0.3;
/** Standard errors within which a gap may still turn out otherwise. */
const DOUBT = 2.5;
/** A gap of this many standard errors counts for half. */
const HALF_TRUSTED = 1.8;
/** Shares of the expert's budget: for the chance itself, to find the best action, and to be sure of a telling gap. */
const FOR_LEVEL = 0.12;
const FOR_BEST = 0.4;
const FOR_GAPS = 1;
/** A gain this small is not worth more rollouts. */
const NEGLIGIBLE = 0.003;

/**
 * A very long game is nearly all endgame, which costs twice as much a move. Past this many moves each gets
 * less work, so that a review's time keeps in proportion to the game's length.
 */
const LONG_GAME = 200;
const thriftAt = (moves: number): number => Math.max(Math.min(LONG_GAME / (moves + 1), 1), 0.35);

/** The viewer's chance after each of their actions, best first, if they play well from then on. */
export function weighActions(view: View, { seed, effort, telling }: Weighing, models: Models): ActionChance[] {
  const players = view.seats.length;
  // Larger tables get less work, so that a review takes about as long at any.
  const budget = expertAt(players, (effort * thriftAt(view.history.length) * 2) / players);
  const belief = inferBelief(view, models.opponentModel);
  const trials = new Trials(view, `coach/${seed}`, belief, budget, models);
  const all = trials.candidates().sort((a, b) => b.prior - a.prior);
  const provesWin = trials.prover(budget.work / Math.max(all.length, 2));
  const exact = all.map((candidate) => {
    const winner = view.deckCount === 0 ? winnerIfSettled(trials.after(candidate.action)) : NONE;
    if (winner !== NONE) return winner === view.seat ? 1 : 0;
    return provesWin(candidate) ? 1 : null;
  });
  const open = all.filter((_, index) => exact[index] === null);
  const leader = open.length > 0 ? sample(trials, open, budget.work, telling) : all[0];
  const strong = strongShare(belief, view.seat as number);
  return all
    .map((each, index) => ({ action: each.action, chance: exact[index] ?? discounted(estimate(each, leader), strong) }))
    .sort((a, b) => b.chance - a.chance || Number(b.action === leader.action) - Number(a.action === leader.action));
}

/** How likely a rival is to be a strong player, on average. */
function strongShare({ chances }: Belief, viewer: number): number {
  const rivals = chances.filter((_, seat) => seat !== viewer);
  return rivals.reduce((total, styles) => total + styles[LEARNED], 0) / rivals.length;
}

/** Rollouts play a strong rival by a bare policy, but a real one thinks too. It takes this share off the odds. */
const THINKING = 0.55;

/** A chance by rollouts, less what the rivals gain by thinking. The order of chances stays as it is. */
function discounted(chance: number, strong: number): number {
  const kept = chance * (1 - THINKING * strong);
  return kept / (kept + 1 - chance);
}

/** Tries actions in more and more worlds, each until its gap to the best is known well enough. Gives the best. */
function sample(trials: Trials, candidates: Candidate[], work: number, telling: number): Candidate {
  let running = candidates;
  let leader = running[0];
  for (let worlds = 0, roundEnd = FIRST_WORLDS; ; roundEnd += Math.ceil(roundEnd * GROWTH)) {
    for (; worlds < roundEnd && (worlds < 2 || trials.work < work * FOR_GAPS); worlds++) trials.tryInOneWorld(running);
    for (const each of running) if (each.total + each.prior > leader.total + leader.prior) leader = each;
    const [best, spent] = [leader, trials.work / work];
    running = running.filter((each) => each === best || inDoubt(each, best, spent, telling));
    if (spent >= FOR_GAPS || (running.length === 1 && spent >= FOR_LEVEL)) return leader;
  }
}

function inDoubt(candidate: Candidate, leader: Candidate, spent: number, telling: number): boolean {
  const { mean, variance } = gapBetween(leader, candidate);
  const margin = DOUBT * Math.sqrt(variance);
  const mayBeBest = mean + (leader.prior - candidate.prior) / leader.results.length + NEGLIGIBLE < margin;
  const mayTell = mean + margin > telling && margin > Math.max(mean, telling) / 2;
  return spent < FOR_LEVEL || mayTell || (mayBeBest && spent < FOR_BEST);
}

/** An action's chance is the leader's, less its gap in the worlds that both met, so the luck of those cancels. */
function estimate(candidate: Candidate, leader: Candidate): number {
  const level = leader.total / leader.results.length;
  const worlds = candidate.results.length;
  const beside = totalOver(leader, worlds) / worlds;
  const { mean, variance } = gapBetween(leader, candidate);
  // The policy's opinion counts as a few rollouts, as it does for the expert, but less when little is left to decide.
  const gap = mean + ((leader.prior - candidate.prior) / worlds) * 4 * level * (1 - level);
  if (gap <= 0 || beside === 0) return Math.min(level, UNPROVED);
  // The best of noisy estimates flatters itself, so a gap counts only as far as it stands out from its noise.
  const noise = (HALF_TRUSTED * HALF_TRUSTED * variance) / gap / gap;
  const trusted = 1 / (1 + noise * noise);
  return Math.min(level, UNPROVED) * Math.max(1 - (gap * trusted) / beside, 0);
}

const OPEN_ROLLOUTS = 48;
const OPEN_HORIZON = 16;

/** Each seat's chance to win, with all hands open and the order of the deck unknown. */
export function openChances(position: Position, seed: string, models: Models): number[] {
  const rng = new Rng(seed);
  const world = clonePosition(position);
  world.deck = position.deck.slice(0, position.deckCount).sort((a, b) => a - b);
  const rollouts = new Rollouts(world, OPEN_HORIZON, models);
  const totals = new Array<number>(position.players).fill(0);
  for (let rollout = 0; rollout < OPEN_ROLLOUTS; rollout++) {
    shuffle(world.deck, (bound) => rng.below(bound));
    const chances = rollouts.from(world, ALL_LEARNED, rng);
    for (const seat of totals.keys()) totals[seat] += chances[seat];
    rng.jump();
  }
  return totals.map((total) => total / OPEN_ROLLOUTS);
}
