// What the moves so far suggest about each rival: how they play, and what they hold.
import { emptyPosition, NONE } from "../rules/position.ts";
import type { View } from "../rules/view.ts";
import { describeScene, READER_OUTPUTS, signOutput } from "./clues.ts";
import { type Dice, pick } from "./dice.ts";
import { type Cohort, readHands } from "./inference.ts";
import { exponential, forward, type Network, newPass, softmax } from "./network.ts";
import { type Scene, scenesOf } from "./scenes.ts";
import { ALIKE, CAREFUL, STYLE_COUNT, STYLE_SHARES, type Style, type Styles } from "./styles.ts";

/** Only this many of the latest moves are read, so that a long game costs little more than a short one. */
export const MOVES_READ = 64;
/** A style with less chance than this has no say in what a rival holds. */
const UNLIKELY = 0.02;

/** One of a rival's moves, and what the reader network made of it. */
export interface Clue {
  scene: Scene;
  /** Counting from 0. */
  move: number;
  outputs: Float64Array;
}

export interface Reading {
  /** For each seat, the chance of each style. The viewer is CAREFUL. */
  chances: number[][];
  /** For each seat, the unseen cards in its hand. */
  hands: Cohort[][];
}

const pass = newPass();
const fit = new Float64Array(STYLE_COUNT);
// Allocating typed arrays is slow, so every reading uses these.
const OUTPUTS = Array.from({ length: MOVES_READ }, () => new Float64Array(READER_OUTPUTS));
const ONLY_CAREFUL = STYLE_SHARES.map((_, style) => (style === CAREFUL ? 1 : 0));
const sum = (values: number[]): number => values.reduce((total, value) => total + value);

export function readTable(reader: Network, view: View): Reading {
  const scenes = scenesOf(view);
  const position = emptyPosition(view.seats.length, view.rules);
  const clues = view.seats.map((): Clue[] => []);
  for (let move = Math.max(scenes.length - MOVES_READ, 0); move < scenes.length; move++) {
    const scene = scenes[move];
    if (scene.move.seat === view.seat) continue;
    describeScene(scene, position, pass.signals[0]);
    forward(reader, pass);
    const outputs = OUTPUTS[move % MOVES_READ];
    outputs.set(pass.output);
    clues[scene.move.seat].push({ scene, move, outputs });
  }
  const fits = clues.map(styleFits);
  const chances = fits.map((own, seat) => {
    const others = fits.filter((_, other) => other !== seat && other !== view.seat);
    return seat === view.seat ? ONLY_CAREFUL : styleChances(own, others);
  });
  const hands = readHands(view, scenes).map((cohorts, seat) =>
    cohorts.map((cohort) => (cohort.count > 0 ? weighed(cohort, clues[seat], chances[seat]) : cohort)),
  );
  return { chances, hands };
}

/** Draws a style for each seat. */
export const drawStyles = ({ chances }: Reading, dice: Dice): Styles =>
  chances.map((shares) => pick(shares, STYLE_COUNT, dice.fraction()));

/** How likely each style is to make these moves, against the other styles. */
function styleFits(clues: Clue[]): number[] {
  fit.fill(0);
  for (const { outputs } of clues) for (let style = 0; style < STYLE_COUNT; style++) fit[style] += outputs[style];
  softmax(fit, STYLE_COUNT);
  return STYLE_SHARES.map((_, style) => fit[style]);
}

/** Bayes' rule, in which the other rivals count too, since all may be alike. */
function styleChances(own: number[], others: number[][]): number[] {
  const apart = others.reduce((all, other) => all * sum(other.map((each, style) => each * STYLE_SHARES[style])), 1);
  const odds = own.map((each, style) => {
    const alike = others.reduce((all, other) => all * other[style], 1);
    return STYLE_SHARES[style] * each * (ALIKE * alike + (1 - ALIKE) * apart);
  });
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/**
 * A cohort with its odds as the moves suggest. They rule no rank out, since nobody has to play well.
 * Each style is worked out apart: a move can say everything if its player is plain, and nothing if not.
 */
function weighed(cohort: Cohort, allClues: Clue[], chances: number[]): Cohort {
  const clues = allClues.filter(({ move }) => move >= cohort.since);
  const odds = cohort.odds.map(() => 0);
  for (const [style, chance] of chances.entries()) {
    if (chance < UNLIKELY) continue;
    const ofStyle = cohort.odds.map((proved, rank) => proved && exponential(signFor(clues, style, rank)));
    const scale = chance / sum(ofStyle);
    for (let rank = 0; rank < odds.length; rank++) odds[rank] += ofStyle[rank] * scale;
  }
  return { ...cohort, odds };
}

/** The logarithm of what these moves do to the odds of a rank. */
export function signFor(clues: Clue[], style: Style, rank: number): number {
  let sign = 0;
  for (const { scene, outputs } of clues) {
    const output = signOutput(scene, style, rank);
    if (output !== NONE) sign += outputs[output];
  }
  return sign;
}
