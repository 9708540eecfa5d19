// Whether positions that the coach rates at 70% are won about that often.
import { agentOf, dealOf, type Entrant, levelEntrant, playGame } from "../../dist/arena/contest.js";
import { createBot, type Game, LEVELS, type Level, viewFor, weighMoves, winningChances } from "../../dist/index.js";
import { timeline } from "../../dist/rules/game.js";
import { printTable } from "../measure.ts";
import { contestOf } from "./tables.ts";

/** The chances that one seat was given in one game, and how that ended. */
interface Forecasts {
  chances: number[];
  won: boolean;
}

const EVERY = 6;
const BINS = Array.from({ length: 10 }, (_, bin) => bin);
const percent = (share: number): string => (share * 100).toFixed(1);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const inBin = (chances: number[], bin: number): number[] =>
  chances.filter((chance) => Math.min(Math.floor(chance * 10), 9) === bin);
const countOf = (games: Forecasts[]): number => sum(games.map(({ chances }) => chances.length));

/** At full effort, its games would take ten times as long. */
const quickExpert: Entrant = (seed) => agentOf(createBot("expert", { seed, effort: 0.1 }));

/** The mean gap between rated and won, and what chance alone would give. One game's ratings share their luck. */
function errorOf(games: Forecasts[]): [error: string, noise: string] {
  const misses = BINS.map((bin) =>
    games.map(({ chances, won }) => sum(inBin(chances, bin).map((each) => each - +won))),
  );
  const error = sum(misses.map((byGame) => Math.abs(sum(byGame))));
  const noise = sum(misses.map((byGame) => Math.sqrt((2 / Math.PI) * sum(byGame.map((miss) => miss * miss)))));
  return [percent(error / countOf(games)), percent(noise / countOf(games))];
}

function printBins(games: Forecasts[]): void {
  const bins = BINS.map((bin) =>
    games.flatMap(({ chances, won }) => inBin(chances, bin).map((chance) => ({ chance, won }))),
  ).filter((bin) => bin.length > 0);
  printTable([
    ["Rated", ...bins.map((bin) => percent(sum(bin.map(({ chance }) => chance)) / bin.length))],
    ["Won", ...bins.map((bin) => percent(bin.filter(({ won }) => won).length / bin.length))],
  ]);
}

function playAgainst(level: Level, players: number, deal: number): { own: Forecasts; open: Forecasts } {
  const rival = level === "expert" ? quickExpert : levelEntrant(level);
  const seat = deal % players;
  const seated = Array.from({ length: players }, (_, each) => (each === seat ? quickExpert : rival)(`${deal}/${each}`));
  const end = playGame(dealOf({ ...contestOf(players, 1), seed: `forecasts/${level}/${players}` }, deal), seated);
  const turns: Game[] = timeline(end)
    .filter(({ position }) => position.turn === seat)
    .filter((_, turn) => turn % EVERY === deal % EVERY);
  const won = end.position.winner === seat;
  return {
    own: { won, chances: turns.map((game) => weighMoves(viewFor(game, seat))[0].chance) },
    open: { won, chances: turns.map((game) => winningChances(game)[seat]) },
  };
}

export function printCalibration(sizes: number[], games: number): void {
  const byLevel = LEVELS.map((level) =>
    sizes.flatMap((players) => Array.from({ length: games }, (_, deal) => playAgainst(level, players, deal))),
  );
  const own = byLevel.map((played) => played.map((game) => game.own));
  const open = byLevel.flat().map((game) => game.open);
  const row = (name: string, some: Forecasts[]): string[] => [
    name,
    ...[some.length, countOf(some)].map((count) => count.toLocaleString("en")),
    ...errorOf(some),
  ];
  console.log(`\nThe expert at effort 0.1, on every ${EVERY}th of its turns:\n`);
  printTable([
    ["Rivals", "Games", "Positions", "Error, points", "Noise floor"],
    ...LEVELS.map((level, index) => row(level, own[index])),
    row("all", own.flat()),
    row("all, by winningChances", open),
  ]);
  console.log();
  printBins(own.flat());
}
