import { LEVELS, type Level } from "../../bots/bot.ts";
import type { GameSummary } from "../archive/summary.ts";
import { PLAYER_COUNTS } from "../ui/player-counts.ts";

export type OpponentKind = Level | "people";

export interface WinCount {
  won: number;
  played: number;
}

/** The strongest bot at the table, or "people" if any rival was a person. */
function opponentIn({ bots, me }: GameSummary): OpponentKind {
  const rivals = bots.filter((_, seat) => seat !== me);
  return rivals.includes(null) ? "people" : (LEVELS.findLast((level) => rivals.includes(level)) as Level);
}

/** For each kind of opponent met, the wins at each size of table. */
export function countWins(games: GameSummary[]): [OpponentKind, WinCount[]][] {
  const rows = new Map<OpponentKind, WinCount[]>(
    [...LEVELS, "people" as const].map((opponent) => [opponent, PLAYER_COUNTS.map(() => ({ won: 0, played: 0 }))]),
  );
  for (const game of games) {
    if (game.won === null) continue;
    const wins = (rows.get(opponentIn(game)) as WinCount[])[PLAYER_COUNTS.indexOf(game.names.length)];
    wins.played++;
    if (game.won) wins.won++;
  }
  return [...rows].filter(([, winCounts]) => winCounts.some(({ played }) => played > 0));
}
