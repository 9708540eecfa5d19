import { openChances } from "../bots/search/chances.ts";
import type { ModelSource } from "../bots/search/models.ts";
import { bundledModels } from "../bots/weights/bundled.ts";
import { actionOfMove } from "../rules/action.ts";
import { DetonatorError } from "../rules/errors.ts";
import { type Game, timeline } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { automaticMoves } from "../rules/record/later-fields.ts";
import { type GameRecord, replayRecord } from "../rules/record/record.ts";
import { settledWinner } from "../rules/settled.ts";
import { type View, viewFor } from "../rules/view.ts";
import { type Verdict, verdictFor } from "./grades.ts";
import type { MistakeReason } from "./mistake-reason.ts";
import { explainMistake } from "./mistakes/explain.ts";
import { type Option, weighMoves } from "./weigh.ts";

/** Why a move is never held against its player: it had no other, the game was settled, or a clock or stand-in made it. */
export type Excuse = "forced" | "settled" | "automatic";

/** A move through its player's eyes. */
export interface Judgement {
  /** Counting from 1. */
  number: number;
  move: Move;
  /** Every other legal move differs only by suit. */
  forced: boolean;
  /** `weighMoves` of the mover's view. */
  options: Option[];
  /** That of the move played. */
  chance: number;
  /** The first option's chance less `chance`. */
  loss: number;
  verdict: Verdict | null;
  /** The first option, when there is a verdict. It stays null if the better course was not to jump in. */
  better: Move | null;
  /** Why `better` is better, when there is a verdict and a fact on the table that shows it. */
  reason: MistakeReason | null;
  excused: Excuse | null;
}

export interface MoveReview extends Judgement {
  /** Each seat's chance to win after the move, with all hands open and the order of the deck unknown. */
  chances: number[];
}

interface ReviewOptions {
  seed?: string;
}

export interface JudgeOptions extends ReviewOptions {
  /** A clock or a stand-in made the move. */
  automatic?: boolean;
}

/** Judges the last move of a game. The result depends on that game alone, so moves can be judged in any order. */
export function judgeMove(game: Game, { seed, automatic }: JudgeOptions = {}, modelsFor?: ModelSource): Judgement {
  const { previous, lastMove: move, moveCount: number } = game;
  if (!previous || !move) throw new DetonatorError("no-move", { kind: "no-move-to-review" });
  const view = viewFor(previous, move.seat);
  const options = weighMoves(view, { seed }, modelsFor);
  const [best] = options;
  const played = options.find((option) => actionOfMove(option.move) === actionOfMove(move)) as Option;
  const loss = best.chance - played.chance;
  const forced = options.length === 1;
  const excused = excuseFor(view, forced, automatic);
  const verdict = excused ? null : verdictFor(loss);
  return {
    number,
    move: { ...move },
    forced,
    options,
    chance: played.chance,
    loss,
    verdict,
    better: verdict && best.move && { ...best.move },
    reason: verdict && explainMistake(view, move, best),
    excused,
  };
}

function excuseFor(view: View, forced: boolean, automatic = false): Excuse | null {
  if (forced) return "forced";
  if (settledWinner(view) !== null) return "settled";
  return automatic ? "automatic" : null;
}

/** The judgement of a game's last move, with every seat's chance after it. */
export const reviewMove = (game: Game, options?: JudgeOptions, modelsFor?: ModelSource): MoveReview => ({
  ...judgeMove(game, options, modelsFor),
  chances: winningChances(game, options, modelsFor),
});

/** Reviews each move of a record in turn. Throws RecordError. */
export function* reviewGame(
  record: GameRecord,
  { seed }: ReviewOptions = {},
  modelsFor?: ModelSource,
): Generator<MoveReview> {
  const automatic = new Set(automaticMoves(record));
  for (const game of timeline(replayRecord(record)).slice(1)) {
    yield reviewMove(game, { seed, automatic: automatic.has(game.moveCount) }, modelsFor);
  }
}

/** Each seat's chance to win, with all hands open and the order of the deck unknown. */
export const winningChances = (
  { position, moveCount }: Game,
  { seed = "" }: ReviewOptions = {},
  modelsFor: ModelSource = bundledModels,
): number[] => openChances(position, `${seed}/${moveCount}`, modelsFor(position.players));
