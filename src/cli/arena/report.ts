// What the arena prints.

import type { Contest } from "../../arena/contest.ts";
import { type Lengths, lengthsOf, type Share, shareOf } from "../../arena/tally.ts";
import type { Rules } from "../../rules/house-rules.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import type { TerminalText } from "../../text/en/terminal/index.ts";
import { t } from "../language/languages.ts";
import { houseRules } from "../screen/words.ts";
import { problemText } from "./problem.ts";
import type { ContestResult } from "./run-contest.ts";
import type { BotFault } from "./runner.ts";

/** Everything but `timing` follows from the bots, the seed, the rules and the number of games. */
export interface Report {
  seed: string;
  rules: Rules;
  games: number;
  deals: number;
  bots: ({ name: string } & Share)[];
  moves: Lengths;
  timing: { meanMs: number; longestMs: number }[];
}

export const reportOf = ({ seed, rules }: Contest, names: string[], { tally, timings }: ContestResult): Report => ({
  seed,
  rules,
  games: tally.games,
  deals: tally.deals,
  bots: names.map((name, bot) => ({ name, ...shareOf(tally, bot) })),
  moves: lengthsOf(tally),
  timing: timings.map(({ moves, totalMs, longestMs }) => ({ meanMs: totalMs / moves, longestMs })),
});

/** Paths, seeds and a bot's errors are the user's text, and must not drive the terminal. */
const printable = (text: string): string => text.replace(/[^\P{C}\n]/gu, "?");

export function reportText({ seed, rules, games, deals, bots, moves, timing }: Report): string {
  const { whole, percent, duration } = t.arena;
  const rows = [
    t.arena.columns,
    ...bots.map(({ name, wins, share, interval }, bot) => [
      name,
      whole(wins),
      percent(share),
      t.arena.range(percent(interval[0]), percent(interval[1])),
      duration(timing[bot].meanMs),
      duration(timing[bot].longestMs),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]): string =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join("  ");
  const lines = [
    t.arena.heading(games, deals, houseRules(rules), seed),
    "",
    ...rows.map(line),
    "",
    t.arena.evenShare(percent(1 / bots.length)),
    t.arena.lengths(moves.mean, moves.median, moves.shortest, moves.longest),
  ];
  return printable(lines.join("\n"));
}

export interface FaultReport {
  name: string;
  problem: string;
  /** The rest is there if the bot was asked for a move. */
  seat?: number;
  botSeed?: string;
  record?: GameRecord;
}

export function faultReportOf(names: string[], { bots, problem, asked }: BotFault, text: TerminalText): FaultReport {
  const name = text.arena.either([...new Set(bots.map((bot) => names[bot]))]);
  return {
    name,
    problem: problemText(problem, text),
    ...(asked && { seat: asked.seat, botSeed: asked.seed, record: asked.record }),
  };
}

export function botFaultText({ name, problem, seat, botSeed, record }: FaultReport, loaded: boolean): string {
  if (!record) return printable(`${loaded ? t.arena.failed(name) : t.arena.couldNotStart(name)} ${problem}`);
  return printable(`${t.arena.failedAt(name, seat as number, record.moves.length + 1)} ${problem}

${t.arena.reproduce}

const record = ${JSON.stringify(record)};
makeBot({ seed: "${botSeed}" }).choose(viewFor(replayRecord(record), ${seat}));`);
}

export interface Progress {
  show(played: number): void;
  end(): void;
}

/** A line that is redrawn on a terminal. Elsewhere it is a new line after a second, and then every five. */
export function progressOf(games: number): Progress {
  const { stderr } = process;
  const start = performance.now();
  let due = start + (stderr.isTTY ? 100 : 1000);
  return {
    show(played) {
      const now = performance.now();
      if (now < due) return;
      due = now + (stderr.isTTY ? 100 : 5000);
      const secondsLeft = Math.ceil(((now - start) / 1000) * (games / played - 1));
      const text = t.arena.progress(played, games, secondsLeft);
      stderr.write(stderr.isTTY ? `\r${text}\x1b[K` : `${text}\n`);
    },
    end() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
