// Running totals for an arena. They are whole numbers of a fixed size, so they add up alike in any order.

export interface Tally {
  deals: number;
  games: number;
  /** Over deals, the sum of games². With the like sums of each bot, it gives the variance between deals. */
  gameSquares: number;
  bots: { wins: number; winSquares: number; winsByGames: number }[];
  /** How many games took each number of moves. */
  lengths: number[];
}

export const newTally = (bots: number): Tally => ({
  deals: 0,
  games: 0,
  gameSquares: 0,
  bots: Array.from({ length: bots }, () => ({ wins: 0, winSquares: 0, winsByGames: 0 })),
  lengths: [],
});

export interface GameResult {
  /** The winning bot, by its place in the list. */
  winner: number;
  moves: number;
}

/** Counts the games that were played with one deal. */
export function addDeal(tally: Tally, games: readonly GameResult[]): void {
  tally.deals++;
  tally.games += games.length;
  tally.gameSquares += games.length ** 2;
  for (const [bot, totals] of tally.bots.entries()) {
    const wins = games.filter(({ winner }) => winner === bot).length;
    totals.wins += wins;
    totals.winSquares += wins ** 2;
    totals.winsByGames += wins * games.length;
  }
  for (const { moves } of games) addLength(tally, moves, 1);
}

function addLength({ lengths }: Tally, moves: number, games: number): void {
  while (lengths.length <= moves) lengths.push(0);
  lengths[moves] += games;
}

export function addTally(tally: Tally, more: Tally): void {
  tally.deals += more.deals;
  tally.games += more.games;
  tally.gameSquares += more.gameSquares;
  for (const [bot, totals] of tally.bots.entries()) {
    totals.wins += more.bots[bot].wins;
    totals.winSquares += more.bots[bot].winSquares;
    totals.winsByGames += more.bots[bot].winsByGames;
  }
  for (const [moves, games] of more.lengths.entries()) addLength(tally, moves, games);
}

export interface Share {
  wins: number;
  share: number;
  /** 95%. */
  interval: [low: number, high: number];
}

const Z = 1.96;

/**
 * Games with one deal are not independent, so the variance is taken between deals. It gives the number of
 * independent games that would vary as much, and Wilson's interval for that number holds up near 0 and 1.
 */
export function shareOf({ deals, games, gameSquares, bots }: Tally, bot: number): Share {
  const { wins, winSquares, winsByGames } = bots[bot];
  const share = wins / games;
  const spread = winSquares - 2 * share * winsByGames + share * share * gameSquares;
  const variance = (spread * deals) / (deals - 1) / games ** 2;
  const size = deals > 1 && spread > 0.01 ? (share * (1 - share)) / variance : deals;
  const pull = (Z * Z) / size;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((share * (1 - share) + pull / 4) / size)) / (1 + pull);
  return { wins, share, interval: [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach] };
}

export interface Lengths {
  mean: number;
  median: number;
  shortest: number;
  longest: number;
}

export function lengthsOf({ lengths, games }: Tally): Lengths {
  let median = 0;
  for (let counted = lengths[0]; counted * 2 < games; counted += lengths[median]) median++;
  return {
    mean: lengths.reduce((total, count, moves) => total + count * moves, 0) / games,
    median,
    shortest: lengths.findIndex((count) => count > 0),
    longest: lengths.length - 1,
  };
}
