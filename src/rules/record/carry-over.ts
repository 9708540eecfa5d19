import type { Move } from "../moves.ts";
import { automaticMoves } from "./later-fields.ts";
import type { GameRecord } from "./record.ts";

const sameMove = (a: Move, b: Move | undefined): boolean =>
  a.seat === b?.seat && a.card === b.card && a.target === b.target;

/**
 * The `current` record of a game that was taken up from `earlier`, with the fields that only `earlier` knows.
 * A move keeps its own for as long as it and all before it stand.
 */
export function carryOver(earlier: GameRecord, current: GameRecord): GameRecord {
  const parting = current.moves.findIndex((move, index) => !sameMove(move, earlier.moves[index]));
  const shared = parting === -1 ? current.moves.length : parting;
  const kept = { ...earlier };
  // Our own list is replaced by the current one, which is left out when it is empty.
  if (automaticMoves(earlier)?.length) delete kept.automatic;
  return {
    ...kept,
    ...current,
    ...(!automaticMoves(earlier) && { automatic: earlier.automatic }),
    rules: { ...earlier.rules, ...current.rules },
    moves: [...earlier.moves.slice(0, shared), ...current.moves.slice(shared)],
    ...(current.bots && { bots: current.bots.map((bot, seat) => bot && { ...earlier.bots?.[seat], ...bot }) }),
  };
}
