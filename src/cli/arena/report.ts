// What the arena prints.
import type { Contest } from "../../arena/contest.ts";
import { type Lengths, lengthsOf, type Share, shareOf } from "../../arena/tally.ts";
import { type Rules, rulesInForce } from "../../rules/deal.ts";
import type { GameRecord } from "../../rules/record.ts";
import type { ContestResult } from "./run-contest.ts";
import type { Fault } from "./runner.ts";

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
const whole = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const duration = (ms: number): string => `${ms.toLocaleString("en", { maximumSignificantDigits: 2 })} ms`;

export function reportText({ seed, rules, games, deals, bots, moves, timing }: Report): string {
  const rows = [
    ["Bot", "Wins", "Share", "95% interval", "Time a move", "Longest"],
    ...bots.map(({ name, wins, share, interval }, bot) => [
      name,
      whole(wins),
      percent(share),
      interval.map(percent).join(" to "),
      duration(timing[bot].meanMs),
      duration(timing[bot].longestMs),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]): string =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join("  ");
  const house = rulesInForce(rules).join(", ") || "default";
  return printable(`${counted(games, "game")} on ${counted(deals, "deal")}. Rules: ${house}. Seed: ${seed}

${rows.map(line).join("\n")}

An even share is ${percent(1 / bots.length)}.
Moves a game: mean ${moves.mean.toFixed(1)}, median ${moves.median}, from ${moves.shortest} to ${moves.longest}.`);
}

export interface FaultReport {
  name: string;
  problem: string;
  /** The rest is there if the bot was asked for a move. */
  seat?: number;
  botSeed?: string;
  record?: GameRecord;
}

export function faultReportOf(names: string[], { bots, problem, asked }: Fault): FaultReport {
  const name = [...new Set(bots.map((bot) => names[bot]))].join(" or ");
  return { name, problem, ...(asked && { seat: asked.seat, botSeed: asked.seed, record: asked.record }) };
}

export function faultText({ name, problem, seat, botSeed, record }: FaultReport, loaded: boolean): string {
  if (!record) return printable(`The bot ${name} ${loaded ? "failed" : "could not start"}. ${problem}`);
  return printable(`The bot ${name} failed in seat ${seat}, at move ${record.moves.length + 1}. ${problem}

To reproduce it, with makeBot as the module's default export and the rest from detonator-game:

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
      const text = `${whole(played)} of ${counted(games, "game")}, about ${whole(secondsLeft)} s left`;
      stderr.write(stderr.isTTY ? `\r${text}\x1b[K` : `${text}\n`);
    },
    end() {
      if (stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
