// The reader network watches games between all the styles. From the public moves alone it learns to tell
// each player's style, and the ranks of their unseen cards.
import { playGame } from "../src/arena/contest.ts";
import type { Cast } from "../src/bots/cast.ts";
import { describeScene, READER_OUTPUTS, signOutput } from "../src/bots/clues.ts";
import type { Dice } from "../src/bots/dice.ts";
import { ruleOut } from "../src/bots/inference.ts";
import { exponential, forward, type Network, newPass, type Pass, Signals, softmax } from "../src/bots/network.ts";
import { type Clue, MOVES_READ, signFor } from "../src/bots/reading.ts";
import { scenesOf } from "../src/bots/scenes.ts";
import { STYLE_COUNT, STYLE_SHARES, type Style, type Styles } from "../src/bots/styles.ts";
import { cardId, RANKS, rankOfId } from "../src/rules/cards.ts";
import { createGame, type Game, timeline } from "../src/rules/game.ts";
import { emptyPosition, holds, isSeen, NONE } from "../src/rules/position.ts";
import { viewFor } from "../src/rules/view.ts";
import { Learner } from "./learner.ts";
import { drawStyle, playerBy, trainingDeal } from "./pool.ts";

const GAMES_A_BATCH = 24;
const LOOKS_A_GAME = 2;
const RATE = 0.003;
/** A card is in dozens of pairs, which would drown what there is to learn of styles. */
const PAIR_WEIGHT = 0.1;

interface Lesson extends Clue {
  pass: Pass;
  /** The direction in which each output should move. */
  wish: Float64Array;
}

/** Unseen cards that came into one hand together, or all those that are in no hand. */
interface Place {
  ranks: number[];
  /** The moves that were made with these cards in hand, and the style of their player. */
  lessons: Lesson[];
  style: Style;
  odds: number[];
  /** The direction in which the odds of each rank should move. */
  wish: number[];
}

const passes = Array.from({ length: MOVES_READ }, newPass);
const wishes = passes.map(() => new Float64Array(READER_OUTPUTS));

export function learnReader(players: number, games: number, cast: Cast, dice: Dice): Network {
  const player = playerBy((position, seat) => cast.action(position, seat, dice.fraction()));
  const playOne = (): Game[] => {
    cast.styles = Array.from({ length: players }, () => drawStyle(dice));
    return timeline(playGame(createGame(trainingDeal(players, dice)), Array(players).fill(player)));
  };
  const [opening, second] = playOne();
  const inputs = new Signals();
  describeScene(scenesOf(viewFor(second, null))[0], emptyPosition(players, opening.deal.rules), inputs);
  const learner = new Learner([inputs.size, 32, 16, READER_OUTPUTS], dice);
  // A move says nothing until the network has learned otherwise.
  learner.network[2].weights.fill(0);

  for (let played = 1; played <= games; played++) {
    const game = playOne();
    for (let look = 0; look < LOOKS_A_GAME; look++) {
      learnFrom(learner, game.slice(0, 1 + dice.below(game.length - 1)), cast.styles);
    }
    if (played % GAMES_A_BATCH === 0) learner.update(RATE * (1.01 - played / games));
  }
  return learner.network;
}

/** `past` is a game after each of its moves so far. */
function learnFrom(learner: Learner, past: Game[], styles: Styles): void {
  const now = past[past.length - 1];
  const position = emptyPosition(styles.length, now.deal.rules);
  const first = Math.max(now.moveCount - MOVES_READ, 0);
  const lessons = scenesOf(viewFor(now, null))
    .slice(first)
    .map((scene, index): Lesson => {
      const pass = passes[index];
      describeScene(scene, position, pass.signals[0]);
      forward(learner.network, pass);
      return { scene, move: first + index, outputs: pass.output, pass, wish: wishes[index].fill(0) };
    });
  const bySeat = styles.map((_, seat) => lessons.filter(({ scene }) => scene.move.seat === seat));
  for (const [seat, style] of styles.entries()) wishStyle(bySeat[seat], style);
  wishRanks(placesOf(past, bySeat, styles));
  for (const { pass, wish } of lessons) {
    learner.wish.set(wish);
    learner.learn(pass);
  }
}

/** The moves together should make the true style likelier. */
function wishStyle(lessons: Lesson[], truth: Style): void {
  const chances = Float64Array.from(STYLE_SHARES, (share, style) =>
    lessons.reduce((total, { outputs }) => total + outputs[style], Math.log(share)),
  );
  softmax(chances, STYLE_COUNT);
  for (const { wish } of lessons) {
    for (let style = 0; style < STYLE_COUNT; style++) wish[style] = (style === truth ? 1 : 0) - chances[style];
  }
}

/** The unseen cards of a game, by where they really are. */
function placesOf(past: Game[], bySeat: Lesson[][], styles: Styles): Place[] {
  const { position, deal } = past[past.length - 1];
  const places = new Map<string, Place>();
  for (const card of deal.deck.map(cardId)) {
    if (isSeen(position, card)) continue;
    const seat = styles.findIndex((_, each) => holds(position, each, card));
    const since = seat === NONE ? 0 : past.findIndex((game) => holds(game.position, seat, card));
    const key = `${seat}/${since}`;
    const place = places.get(key) ?? newPlace(bySeat[seat]?.filter(({ move }) => move >= since) ?? [], styles[seat]);
    places.set(key, place);
    place.ranks.push(rankOfId(card));
  }
  return [...places.values()];
}

function newPlace(lessons: Lesson[], style: Style): Place {
  const odds = RANKS.map((_, rank) => exponential(signFor(lessons, style, rank)));
  for (const { scene } of lessons) ruleOut(odds, scene);
  return { lessons, style, odds, ranks: [], wish: odds.map(() => 0) };
}

/** Any two unseen cards should be likelier where they are than swapped, which is what `Worlds` asks of the odds. */
function wishRanks(places: Place[]): void {
  for (const [index, here] of places.entries()) {
    for (const there of places.slice(index + 1)) {
      for (const rank of here.ranks) {
        for (const other of there.ranks) {
          const swap = here.odds[other] * there.odds[rank];
          const doubt = (PAIR_WEIGHT * swap) / (swap + here.odds[rank] * there.odds[other]);
          here.wish[rank] += doubt;
          here.wish[other] -= doubt;
          there.wish[other] += doubt;
          there.wish[rank] -= doubt;
        }
      }
    }
    for (const { scene, wish } of here.lessons) {
      for (let rank = 0; rank < RANKS.length; rank++) {
        const output = signOutput(scene, here.style, rank);
        if (output !== NONE) wish[output] += here.wish[rank];
      }
    }
  }
}
