import { availableParallelism, totalmem } from "node:os";
import type { Contest } from "../../arena/contest.ts";
import { tableCount } from "../../arena/round-robin.ts";
import type { Hypotheses } from "../../arena/sequential.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../rules/deal.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Rules } from "../../rules/house-rules.ts";
import { secureSeed } from "../../rules/random.ts";
import { USUAL_TIMEOUT_SECONDS } from "../bots/problem.ts";
import { botSource } from "../bots/source.ts";
import { loadText, t } from "../language/languages.ts";
import { printableJson } from "../terminal/printable.ts";
import { progressLine } from "../terminal/progress-line.ts";
import { botFaultText, faultReportOf } from "./fault-report.ts";
import { RecordsFile } from "./records-file.ts";
import { reportOf, reportText } from "./report.ts";
import { runContest } from "./run-contest.ts";
import type { ArenaSetup } from "./setup.ts";
import { Standings } from "./standings.ts";

export interface ArenaOptions {
  games?: number;
  seed?: string;
  rules?: Rules;
  json?: boolean;
  threads?: number;
  /** In MB, for each thread. */
  memory?: number;
  /** In seconds, for each move. */
  timeout?: number;
  roundRobin?: boolean;
  players?: number;
  sprt?: Hypotheses;
  records?: string;
}

const USUAL_GAMES = 1200;
const USUAL_TEST_LIMIT = 100_000;
const MAX_TABLES = 100_000;

const usage = (message: string): DetonatorError => new DetonatorError("usage", message);

/** A bot that eats memory does so on every thread at once, and must leave the machine half of it. */
const usualMemoryMb = (threads: number): number =>
  Math.max(128, Math.min(1024, Math.floor(totalmem() / 2 ** 20 / 2 / threads)));

function contestOf(bots: number, roundRobin: boolean, options: ArenaOptions): Contest {
  const { sprt, games = sprt ? USUAL_TEST_LIMIT : USUAL_GAMES, seed = secureSeed(), rules = {} } = options;
  if (bots < MIN_PLAYERS) throw usage(t.arena.botCount(bots, MIN_PLAYERS, MAX_PLAYERS));
  if (!roundRobin) return { players: bots, games, seed, rules };
  const { players = MIN_PLAYERS } = options;
  if (bots < players) throw usage(t.arena.tooFewBots(bots, players));
  const tables = tableCount(bots, players);
  if (tables > MAX_TABLES) throw usage(t.arena.tooManyTables(tables, MAX_TABLES));
  if (sprt && tables > 1) throw usage(t.arena.testNeedsOneTable);
  return { players, games: tables * Math.ceil(games / players) * players, seed, rules };
}

export async function arena(bots: string[], options: ArenaOptions): Promise<void> {
  const { json, threads = availableParallelism() } = options;
  const roundRobin = options.roundRobin === true || bots.length > MAX_PLAYERS;
  const contest = contestOf(bots.length, roundRobin, options);
  const setup: ArenaSetup = {
    contest,
    sources: bots.map(botSource),
    memoryMb: options.memory ?? usualMemoryMb(threads),
    timeoutSeconds: options.timeout ?? USUAL_TIMEOUT_SECONDS,
    keepsRecords: options.records !== undefined,
  };
  const file = options.records === undefined ? undefined : new RecordsFile(options.records);
  const standings = new Standings(setup, options.sprt);
  const progress = progressOf(contest.games, standings);
  const fault = await runContest(setup, threads, standings, (records) => {
    file?.write(records);
    progress.show();
  }).finally(progress.end);
  file?.close();

  if (fault) {
    if (json) {
      const { seed, rules } = contest;
      const report = { seed, rules, fault: faultReportOf(setup.sources, fault, await loadText("en")) };
      console.log(printableJson(report, 2));
    }
    throw new DetonatorError("bot-fault", botFaultText(setup.sources, fault));
  }
  const report = reportOf(setup, standings, roundRobin);
  console.log(json ? printableJson(report, 2) : reportText(report));
}

export interface Progress {
  show(): void;
  end(): void;
}

export function progressOf(games: number, { tally, test }: Standings): Progress {
  const { show, end } = progressLine();
  const text = (seconds: number): string =>
    test
      ? t.arena.testProgress(tally.games, test.result.llr, test.result.bounds[1])
      : t.arena.progress(tally.games, games, Math.ceil(seconds * (games / tally.games - 1)));
  return { show: () => show(text), end };
}
