import { LEVELS, type Level } from "../../bots/bot.ts";
import type { Summary } from "./summary.ts";

export type Opposition = Level | "people";

export interface Tally {
  won: number;
  played: number;
}

/** The strongest bot at the table, or "people" if any rival was a person. */
function oppositionIn({ bots, me }: Summary): Opposition {
  const rivals = bots.filter((_, seat) => seat !== me);
  return rivals.includes(null) ? "people" : (LEVELS.findLast((level) => rivals.includes(level)) as Level);
}

/** For each opposition met, a tally for tables of 2, 3 and 4. */
export function tallyWins(games: Summary[]): [Opposition, Tally[]][] {
  const rows = new Map<Opposition, Tally[]>(
    [...LEVELS, "people" as const].map((opposition) => [opposition, [2, 3, 4].map(() => ({ won: 0, played: 0 }))]),
  );
  for (const game of games) {
    if (game.won === null) continue;
    const tally = (rows.get(oppositionIn(game)) as Tally[])[game.names.length - 2];
    tally.played++;
    if (game.won) tally.won++;
  }
  return [...rows].filter(([, tallies]) => tallies.some(({ played }) => played > 0));
}
