// A quick look at strength. `npm run strength` plays the full tables.
import { printTable } from "../measure.ts";
import { playCell, type Row, TABLES } from "./tables.ts";

const QUICK: [Row, games: number][] = [
  [TABLES.baselines[0], 12_000],
  [TABLES.hard[0], 600],
  [TABLES.expert[0], 24],
];

export async function run(): Promise<void> {
  printTable([
    ["Percent of games won", "Games a cell", "2 players", "3 players", "4 players"],
    ...QUICK.map(([row, games]) => [row[0], String(games), ...[2, 3, 4].map((size) => playCell(row, size, games))]),
  ]);
  console.log(`
Method: one bot against copies of another, default rules, every deal played from every seat, with 95% intervals over
deals. These are the first games of the tables in docs/bots.md, which \`npm run strength\` plays in full.`);
}
