import type { TableState } from "./table.ts";

const isBefore = (game: TableState | null, other: TableState): boolean =>
  (game?.round ?? 0) < other.round ||
  (game?.round === other.round && game.view.history.length < other.view.history.length);

/**
 * Makes a function to be shown each state of an online table's game in turn (null in the lobby). It says whether the
 * table has gone back, as it does when its server is restored from a backup, and has not moved on since.
 */
export function watchForGoingBack(): (game: TableState | null) => boolean {
  let last: TableState | null = null;
  let wentBack = false;
  return (game) => {
    if (last && isBefore(game, last)) wentBack = true;
    else if (game && isBefore(last, game)) wentBack = false;
    last = game;
    return wentBack;
  };
}
