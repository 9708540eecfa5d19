import { ALL_LEARNED } from "../bots/belief/styles.ts";
import { Rng } from "../bots/rng.ts";
import type { ModelSource, Models } from "../bots/search/models.ts";
import { Rollouts } from "../bots/search/rollouts.ts";
import { expertAt, Search } from "../bots/search/search.ts";
import { bundledModels } from "../bots/weights/bundled.ts";
import { actionOfMove, moveOfAction } from "../rules/action.ts";
import { DetonatorError } from "../rules/errors.ts";
import { type Game, timeline } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { clonePosition } from "../rules/position.ts";
import { shuffle } from "../rules/random.ts";
import { type GameRecord, replayRecord } from "../rules/record/record.ts";
import { type View, viewFor } from "../rules/view.ts";
import { type Verdict, verdictFor } from "./grades.ts";

export interface MoveReview {
  /** Counting from 1. */
  number: number;
  move: Move;
  /** Each seat's chance to win after the move, with all hands open and the order of the deck unknown. */
  chances: number[];
  /** Every other legal move differs only by suit. */
  forced: boolean;
  /** The winning chance that the move gave away against the expert's, from 0 to 1, as far as its player could know. */
  loss: number;
  verdict: Verdict | null;
  /** The expert's move, when there is a verdict. It stays null if the better course was not to jump in. */
  better: Move | null;
}

interface ReviewOptions {
  seed?: string;
}

type Judgement = Pick<MoveReview, "forced" | "loss" | "verdict" | "better">;

/** A loss is marked only if it is this many standard errors above nothing. */
const CERTAINTY = 3;
/** A whole game has to be reviewed in a few seconds on a phone. */
const BUDGET = expertAt(0.25);
/** A gap is measured roughly, and then again with care if it may deserve a mark. */
const ROUGH_WORLDS = 100;
const WORTH_A_CLOSER_LOOK = 0.025;
const CAREFUL_WORLDS = 400;
const ROLLOUTS_FOR_CHANCES = 48;
const HORIZON_FOR_CHANCES = 16;

/** Reviews the last move of a game. The result depends on that game alone, so moves can be reviewed in any order. */
export function reviewMove(
  game: Game,
  { seed = "" }: ReviewOptions = {},
  modelsFor: ModelSource = bundledModels,
): MoveReview {
  const { previous, lastMove, moveCount } = game;
  if (!previous || !lastMove) throw new DetonatorError("no-move", { kind: "no-move-to-review" });
  const judgement = judge(viewFor(previous, lastMove.seat), lastMove, seed, modelsFor(game.deal.players));
  return { number: moveCount, move: { ...lastMove }, chances: winningChances(game, { seed }, modelsFor), ...judgement };
}

/** Reviews each move of a record in turn. Throws RecordError. */
export function* reviewGame(
  record: GameRecord,
  options?: ReviewOptions,
  modelsFor?: ModelSource,
): Generator<MoveReview> {
  for (const game of timeline(replayRecord(record)).slice(1)) yield reviewMove(game, options, modelsFor);
}

/** Each seat's chance to win, with all hands open and the order of the deck unknown. */
export function winningChances(
  { position, moveCount }: Game,
  { seed = "" }: ReviewOptions = {},
  modelsFor: ModelSource = bundledModels,
): number[] {
  const rng = new Rng(`${seed}/${moveCount}`);
  const world = clonePosition(position);
  world.deck = position.deck.slice(0, position.deckCount).sort((a, b) => a - b);
  const rollouts = new Rollouts(world, HORIZON_FOR_CHANCES, modelsFor(position.players));
  const totals = new Array<number>(position.players).fill(0);
  for (let rollout = 0; rollout < ROLLOUTS_FOR_CHANCES; rollout++) {
    shuffle(world.deck, (bound) => rng.below(bound));
    const chances = rollouts.from(world, ALL_LEARNED, rng);
    for (const seat of totals.keys()) totals[seat] += chances[seat];
    rng.jump();
  }
  return totals.map((total) => total / ROLLOUTS_FOR_CHANCES);
}

function judge(view: View, move: Move, seed: string, models: Models): Judgement {
  const search = new Search(view, seed, BUDGET, models);
  const { visible } = search.worlds;
  const { forced } = search;
  const played = actionOfMove(move);
  const sound: Judgement = { forced, loss: 0, verdict: null, better: null };
  const best = search.decide();
  if (best.action === played || search.provedWin([played]) !== undefined) return sound;

  // The worlds that picked the best move flatter it, so the gap is measured in fresh ones.
  const rough = search.compare(best.action, played, ROUGH_WORLDS);
  if (rough.mean < WORTH_A_CLOSER_LOOK) return { ...sound, loss: Math.max(rough.mean, 0) };
  const { mean, variance } = search.compare(best.action, played, CAREFUL_WORLDS);
  const loss = Math.max(mean, 0);
  const clear = loss * loss > CERTAINTY * CERTAINTY * variance;
  const verdict = clear ? verdictFor(loss) : null;
  return { forced, loss, verdict, better: verdict && moveOfAction(visible, move.seat, best.action) };
}
