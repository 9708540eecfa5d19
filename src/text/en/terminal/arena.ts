import { quoted } from "../../quoted.ts";

const whole = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export const arena = {
  botCount: (count: number, min: number, max: number): string =>
    `Name ${min} to ${max} bots, one a seat, not ${count}.`,
  noSuchBot: (word: string, levels: readonly string[]): string =>
    `${quoted(word)} is neither a level (${levels.join(", ")}) nor a file.`,
  progress: (played: number, games: number, seconds: number): string =>
    `${whole(played)} of ${counted(games, "game")}, about ${whole(seconds)} s left`,

  whole,
  percent: (share: number): string => `${(share * 100).toFixed(1)}%`,
  duration: (ms: number): string => `${ms.toLocaleString("en", { maximumSignificantDigits: 2 })} ms`,
  range: (from: string, to: string): string => `${from} to ${to}`,
  heading: (games: number, deals: number, rules: string, seed: string): string =>
    `${counted(games, "game")} on ${counted(deals, "deal")}. Rules: ${rules || "default"}. Seed: ${seed}`,
  columns: ["Bot", "Wins", "Share", "95% interval", "Time a move", "Longest"],
  evenShare: (share: string): string => `An even share is ${share}.`,
  lengths: (mean: number, median: number, shortest: number, longest: number): string =>
    `Moves a game: mean ${mean.toFixed(1)}, median ${median}, from ${shortest} to ${longest}.`,

  either: (names: readonly string[]): string => names.join(" or "),
  couldNotStart: (name: string): string => `The bot ${name} could not start.`,
  failed: (name: string): string => `The bot ${name} failed.`,
  failedAt: (name: string, seat: number, move: number): string =>
    `The bot ${name} failed in seat ${seat}, at move ${move}.`,
  reproduce: "To reproduce it, with makeBot as the module's default export and the rest from detonator-game:",
  /** What a bot did wrong. Each is given the one detail that it needs. */
  problems: {
    threw: (stack: string): string => `It threw ${stack}`,
    "bad-move": (why: string): string => why,
    "wrong-shape": (_: string): string => "Its default export must be ({ seed }) => ({ choose(view) {…} }).",
    hung: (seconds: string): string => `It hung: there was no answer in ${seconds} seconds.`,
    printed: (megabytes: string): string => `It printed more than ${megabytes} MB without answering.`,
    memory: (megabytes: string): string =>
      `It took more than ${megabytes} MB of memory. If it needs that much, raise --memory.`,
    "thread-crashed": (error: string): string => `It brought its thread down with ${error}`,
    "thread-ended": (_: string): string => "It ended its thread.",
    "process-killed": (signal: string): string => `It brought its process down (${signal}).`,
    "process-ended": (status: string): string => `It brought its process down (status ${status}).`,
    "process-failed": (error: string): string => `Its process failed: ${error}.`,
  },
};
