// The opponent network watches games between all the styles. From the public moves alone it learns to tell
// each player's style, and the ranks of their unseen cards.
import { playGame } from "../src/arena/contest.ts";
import { ruleOut } from "../src/bots/belief/constraints.ts";
import { observationsOf } from "../src/bots/belief/observations.ts";
import { type Evidence, logOdds, OPPONENT_OUTPUTS, rankOutput } from "../src/bots/belief/opponent-model.ts";
import { STYLE_COUNT, STYLE_PRIOR, type Style, type Styles } from "../src/bots/belief/styles.ts";
import { exponential, softmax } from "../src/bots/math.ts";
import { HISTORY_WINDOW, NetworkOpponentModel } from "../src/bots/nn/opponent.ts";
import type { Rng } from "../src/bots/rng.ts";
import type { Policy } from "../src/bots/search/models.ts";
import { RolloutPolicy } from "../src/bots/search/rollout-policy.ts";
import { cardId, RANKS, rankOfId } from "../src/rules/cards.ts";
import { createGame, type Game, timeline } from "../src/rules/game.ts";
import { holds, isSeen, NONE } from "../src/rules/position.ts";
import { viewFor } from "../src/rules/view.ts";
import { agentBy, sampleStyle, trainingDeal } from "./pool.ts";
import type { Rivals } from "./self-play.ts";
import { type Stage, watchingStage } from "./stage.ts";
import type { Trainer } from "./trainer.ts";

const GAMES_A_BATCH = 24;
const LOOKS_A_GAME = 2;
const RATE = 0.003;
/** A card is in dozens of pairs, which would drown what there is to learn of styles. */
const PAIR_WEIGHT = 0.1;

interface Example extends Evidence {
  /** The direction in which each output should move. */
  delta: Float64Array;
}

/** Unseen cards that came into one hand together, or all those that are in no hand. */
interface Place {
  ranks: number[];
  /** The moves that were made with these cards in hand, and the style of their player. */
  examples: Example[];
  style: Style;
  odds: number[];
  /** The direction in which the odds of each rank should move. */
  delta: number[];
}

const deltas = Array.from({ length: HISTORY_WINDOW }, () => new Float64Array(OPPONENT_OUTPUTS));

/** Where there are strangers, they play the LEARNED style in place of `learned`. */
export function opponentStage(
  players: number,
  trainer: Trainer,
  games: number,
  learned: Policy,
  { imitation, strangers }: Rivals,
): Stage {
  const strong = strangers ?? learned;
  const rolloutPolicy = new RolloutPolicy({ policy: strong, imitation, stranger: strong });
  const model = new NetworkOpponentModel(trainer.network);
  // A move says nothing until the network has learned otherwise.
  trainer.network.layers.at(-1)?.weights.fill(0);

  function watchGame(rng: Rng): void {
    const agent = agentBy((position, seat) => rolloutPolicy.action(position, seat, rng.fraction()));
    rolloutPolicy.styles = Array.from({ length: players }, () => sampleStyle(rng));
    strangers?.seat(players, rng);
    const game = timeline(playGame(createGame(trainingDeal(players, rng)), Array(players).fill(agent)));
    for (let look = 0; look < LOOKS_A_GAME; look++) {
      learnFrom(trainer, model, game.slice(0, 1 + rng.below(game.length - 1)), rolloutPolicy.styles);
    }
  }
  return watchingStage(trainer, { games, gamesABatch: GAMES_A_BATCH, rate: RATE }, watchGame);
}

/** `past` is a game after each of its moves so far. */
function learnFrom(trainer: Trainer, model: NetworkOpponentModel, past: Game[], styles: Styles): void {
  const view = viewFor(past[past.length - 1], null);
  const bySeat = model
    .evidence(view, observationsOf(view))
    .map((evidence) =>
      evidence.map((each): Example => ({ ...each, delta: deltas[each.move % HISTORY_WINDOW].fill(0) })),
    );
  for (const [seat, style] of styles.entries()) addStyleDeltas(bySeat[seat], style);
  addRankDeltas(placesOf(past, bySeat, styles));
  for (const { move, delta } of bySeat.flat().sort((a, b) => a.move - b.move)) {
    trainer.delta.set(delta);
    trainer.backpropagate(model.activationsOf(move));
  }
}

/** The moves together should make the true style likelier. */
function addStyleDeltas(examples: Example[], truth: Style): void {
  const chances = Float64Array.from(STYLE_PRIOR, (share, style) =>
    examples.reduce((total, { outputs }) => total + outputs[style], Math.log(share)),
  );
  softmax(chances, STYLE_COUNT);
  for (const { delta } of examples) {
    for (let style = 0; style < STYLE_COUNT; style++) delta[style] = (style === truth ? 1 : 0) - chances[style];
  }
}

/** The unseen cards of a game, by where they really are. */
function placesOf(past: Game[], bySeat: Example[][], styles: Styles): Place[] {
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

function newPlace(examples: Example[], style: Style): Place {
  const odds = RANKS.map((_, rank) => exponential(logOdds(examples, style, rank)));
  for (const { observation } of examples) ruleOut(odds, observation);
  return { examples, style, odds, ranks: [], delta: odds.map(() => 0) };
}

/** Any two unseen cards should be likelier where they are than swapped, which is what `Determinizer` asks of the odds. */
function addRankDeltas(places: Place[]): void {
  for (const [index, here] of places.entries()) {
    for (const there of places.slice(index + 1)) {
      for (const rank of here.ranks) {
        for (const other of there.ranks) {
          const swap = here.odds[other] * there.odds[rank];
          const doubt = (PAIR_WEIGHT * swap) / (swap + here.odds[rank] * there.odds[other]);
          here.delta[rank] += doubt;
          here.delta[other] -= doubt;
          there.delta[other] += doubt;
          there.delta[rank] -= doubt;
        }
      }
    }
    for (const { observation, delta } of here.examples) {
      for (let rank = 0; rank < RANKS.length; rank++) {
        const output = rankOutput(observation, here.style, rank);
        if (output !== NONE) delta[output] += here.delta[rank];
      }
    }
  }
}
