// `npm run strength` prints every table of docs/bots.md, docs/coach.md and docs/strategy.md, or those that are named.
import { parseArgs } from "node:util";
import { printAccuracy } from "./accuracy.ts";
import { printCalibration } from "./calibration.ts";
import { printLadder } from "./ladder.ts";
import { rivalCell } from "./rival.ts";
import { playCell, TABLES, unseenExpertRows } from "./tables.ts";

const NAMES = [...Object.keys(TABLES), "unseen-expert", "rival", "ladder", "mcts", "calibration", "accuracy"];
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    players: { type: "string", default: "2,3,4" },
    games: { type: "string" },
    iterations: { type: "string", default: "50" },
  },
});
const sizes = values.players.split(",").map(Number);
const gamesOr = (usual: number): number => Number(values.games ?? usual);
if (!positionals.every((name) => NAMES.includes(name)) || !(gamesOr(1) >= 1 && Number(values.iterations) >= 1)) {
  console.error(`Usage: npm run strength -- [${NAMES.join("|")}]… [--players 2,3,4] [--games N] [--iterations N]`);
  process.exit(2);
}

/** Cells can take minutes, so each is printed as it comes. */
async function printRow(name: string, games: number, cell: (players: number) => string | Promise<string>) {
  process.stdout.write(`| ${name} | ${games.toLocaleString("en")} |`);
  for (const players of sizes) process.stdout.write(` ${await cell(players)} |`);
  process.stdout.write("\n");
}

for (const table of positionals.length > 0 ? positionals : NAMES) {
  if (table === "ladder") {
    printLadder(gamesOr(2000));
    continue;
  }
  if (table === "calibration") {
    printCalibration(sizes, gamesOr(80));
    continue;
  }
  if (table === "accuracy") {
    printAccuracy(sizes, gamesOr(30));
    continue;
  }
  console.log(`\n| ${table} | Games a cell | ${sizes.map((players) => `${players} players |`).join(" ")}`);
  console.log(`|---|---|${"---|".repeat(sizes.length)}`);
  if (table === "mcts") {
    // The peer reads this as it loads, and turns its development checks off.
    process.env.NODE_ENV = "production";
    const { mctsCell } = await import("./mcts.ts");
    const [games, iterations] = [gamesOr(12), Number(values.iterations)];
    await printRow(`expert against MCTSBot, ${iterations} iterations`, games, (n) => mctsCell(n, games, iterations));
  }
  for (const level of table === "rival" ? ["hard", "expert"] : []) {
    await printRow(`${level} against the first expert`, gamesOr(1200), (n) => rivalCell(level, n, gamesOr(1200)));
  }
  for (const row of table === "unseen-expert" ? await unseenExpertRows() : (TABLES[table] ?? [])) {
    await printRow(row[0], gamesOr(row[1]), (players) => playCell(row, players, gamesOr(row[1])));
  }
}
