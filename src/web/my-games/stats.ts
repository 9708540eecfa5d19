import { LEVELS, type Level } from "../../bots/bot.ts";
import type { GameSummary } from "../archive/summary.ts";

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

/** For each opposition met, a tally for tables of 2, 3 and 4. */
export function countWins(games: GameSummary[]): [OpponentKind, WinCount[]][] {
  const rows = new Map<OpponentKind, WinCount[]>(
    [...LEVELS, "people" as const].map((opponent) => [opponent, [2, 3, 4].map(() => ({ won: 0, played: 0 }))]),
  );
  for (const game of games) {
    if (game.won === null) continue;
    const wins = (rows.get(opponentIn(game)) as WinCount[])[game.names.length - 2];
    wins.played++;
    if (game.won) wins.won++;
  }
  return [...rows].filter(([, winCounts]) => winCounts.some(({ played }) => played > 0));
}
