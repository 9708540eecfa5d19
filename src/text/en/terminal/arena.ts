const whole = (count: number): string => count.toLocaleString("en");
const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

export const arena = {
  botCount: (count: number, min: number, max: number): string =>
    `Name ${min} to ${max} bots, one a seat, or more for a round robin, not ${count}.`,
  tooFewBots: (count: number, players: number): string =>
    `Tables of ${players} need at least ${players} bots, not ${count}.`,
  tooManyTables: (count: number, max: number): string =>
    `That makes ${whole(count)} tables, and the most is ${whole(max)}. Name fewer bots, or fewer --players.`,
  testNeedsOneTable:
    "--sprt tests the first bot against the others at one table, so it does not go with a round robin.",
  recordsNeedFile: "--records needs a file, since the results go to standard output.",
  recordsExist: (path: string): string =>
    `${path} already exists, and is left as it is. Choose another name, or delete it.`,
  testProgress: (played: number, llr: number, bound: number): string =>
    `${counted(played, "game")}, log-likelihood ratio ${llr.toFixed(2)} of +/-${bound.toFixed(2)}`,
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
  signed: (elo: number): string => elo.toLocaleString("en", { maximumFractionDigits: 0, signDisplay: "exceptZero" }),
  ratingColumns: ["Bot", "Rating", "95% interval", "Share", "Time a move"],
  roundRobin: (tables: number, players: number, games: number): string =>
    `${counted(tables, "table")} of ${players}, with ${counted(games, "game")} each. Ratings are in Elo, and their mean is 0.`,
  verdicts: {
    H1: (name: string, elo0: string, _elo1: string): string => `Test passed: ${name} leads by more than ${elo0} Elo.`,
    H0: (name: string, _elo0: string, elo1: string): string => `Test failed: ${name} does not lead by ${elo1} Elo.`,
    open: (name: string, elo0: string, elo1: string): string =>
      `Test undecided: the games ran out before ${elo0} could be told from ${elo1} Elo for ${name}.`,
  },
  testFigures: (llr: number, bound: number): string =>
    `Log-likelihood ratio ${llr.toFixed(2)}, with bounds of +/-${bound.toFixed(2)} for 5% of errors either way.`,

  either: (names: readonly string[]): string => names.join(" or "),
  reproduce: "To reproduce it, with makeBot as the module's default export and the rest from detonator-game:",
};
