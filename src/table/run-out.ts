// A settled game finishes by itself. Tables make the moves at once, and a screen may then show them one by one.
import { simpleMoveIn } from "../bots/simple.ts";
import { type Game, play, timeline, turnOf } from "../rules/game.ts";
import type { Move } from "../rules/moves.ts";
import { NONE } from "../rules/position.ts";
import { type GameRecord, replayRecord } from "../rules/record/record.ts";
import { settledMoves, winnerIfSettled } from "../rules/settled.ts";
import { viewFor } from "../rules/view.ts";
import type { TableState } from "./table.ts";

/** The medium bot's move for the seat on turn. */
export const plainMove = (game: Game): Move => simpleMoveIn("medium", "", game.position, game.position.turn) as Move;

/** The medium bot's moves for everyone, to the end of the game. */
export function movesToEnd(game: Game): Move[] {
  const moves: Move[] = [];
  for (let now = game; turnOf(now) !== null; now = play(now, moves[moves.length - 1])) moves.push(plainMove(now));
  return moves;
}

/** The moves that finish a settled game. None for any other. */
export const remainingMoves = (game: Game): Move[] => (winnerIfSettled(game.position) === NONE ? [] : movesToEnd(game));

/**
 * The table at each moment from the settling move up to the last but one, as the viewer of `end` would have seen it,
 * but with nothing for them to do. Empty unless the game was settled before its last move.
 */
export function runOut<State extends TableState>(end: State, record: GameRecord): State[] {
  const { view, result } = end;
  const count = settledMoves(view);
  if (!result || count === 0) return [];
  const seats = end.seats.map((seat, each) => (each === result.winner ? { ...seat, score: seat.score - 1 } : seat));
  return timeline(replayRecord(record))
    .slice(-count - 1, -1)
    .map((game) => ({
      ...end,
      seats,
      view: { ...viewFor(game, view.seat), legalMoves: [] },
      result: null,
      pending: null,
    }));
}
