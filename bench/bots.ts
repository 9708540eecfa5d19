// How long bots and the coach think, and how the arena scales.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { levelEntrant, playGame } from "../dist/arena/contest.js";
import {
  createBot,
  createGame,
  type Game,
  hintFor,
  LEVELS,
  recordOf,
  reviewGame,
  type View,
  viewFor,
} from "../dist/index.js";
import { timeline } from "../dist/rules/game.js";
import { figure, printTable } from "./measure.ts";
import { longGame } from "./sample-games.ts";

const SIZES = [2, 3, 4];

function millisecondsOf(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

function hardGames(players: number): Game[] {
  const seated = Array.from({ length: players }, () => levelEntrant("hard")("timing"));
  return Array.from({ length: 12 }, (_, deal) => playGame(createGame({ players, seed: `timing ${deal}` }), seated));
}

const viewsOf = (game: Game): View[] =>
  timeline(game)
    .slice(0, -1)
    .map((each) => viewFor(each, each.position.turn));

function printThinking(games: Game[][], long: Game): void {
  const sets = [...games.map((some) => some.slice(0, 6).flatMap(viewsOf)), viewsOf(long)];
  const thinkers: [string, (view: View) => unknown][] = [
    ...LEVELS.map((level): [string, (view: View) => unknown] => [level, createBot(level).choose]),
    ["hint", hintFor],
  ];
  printTable([
    ["Milliseconds a move: mean / longest", ...SIZES.map((size) => `${size} players`), `${long.moveCount} moves`],
    ...thinkers.map(([name, think]) => [
      name,
      ...sets.map((views) => {
        for (const view of views.slice(0, 30)) think(view);
        const times = views.map((view) => millisecondsOf(() => think(view)));
        return `${figure(times.reduce((a, b) => a + b) / times.length)} / ${figure(Math.max(...times))}`;
      }),
    ]),
  ]);
}

function printReviews(games: Game[][], long: Game): void {
  const usual = games.map(
    (some) => some.toSorted((a, b) => Math.abs(a.moveCount - 80) - Math.abs(b.moveCount - 80))[0],
  );
  printTable([
    ["Review", "Moves", "Seconds", "Milliseconds a move"],
    ...[...usual, long].map((game) => {
      const record = recordOf(game, ["A", "B", "C", "D"].slice(0, game.deal.players));
      const ms = millisecondsOf(() => [...reviewGame(record)]);
      return [`${game.deal.players} players`, String(game.moveCount), figure(ms / 1000), figure(ms / game.moveCount)];
    }),
  ]);
}

const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const PRINT_PEAK = `data:text/javascript,import {isMainThread} from "node:worker_threads";
if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

function arenaRow(bots: string[], games: number, threads: number): string[] {
  const flags = ["--games", String(games), "--threads", String(threads), "--seed", "timing"];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, COMMAND, "arena", ...bots, ...flags]);
  if (status !== 0) throw new Error(String(stderr));
  const seconds = (performance.now() - start) / 1000;
  const peak = Number(/peak (\d+)/.exec(String(stderr))?.[1]) / 1024;
  return [bots.join(" "), ...[games, threads, games / seconds, peak].map(figure)];
}

export async function run(): Promise<void> {
  const games = SIZES.map(hardGames);
  const long = longGame();
  printThinking(games, long);
  console.log();
  printReviews(games, long);
  console.log();
  const cores = availableParallelism();
  printTable([
    ["Arena", "Games", "Threads", "Games a second", "Peak memory, MB"],
    ...[1, cores].map((threads) => arenaRow(["hard", "medium"], 300 * cores, threads)),
    ...[100_000, 1_000_000].map((count) => arenaRow(["medium", "medium"], count, cores)),
  ]);
  console.log(`
Method: time by the clock, on one core. Bots and hints are given every view of six games between hard bots at each
table size, forced moves included, and of a game ten times the usual length. Reviews are of the game nearest to 80
moves at each size, and of the long one. Arena rows time the whole command, start-up included.`);
}
