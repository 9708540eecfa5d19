// The settings of each stage of self-play.

export interface Course {
  games: number;
  gamesABatch: number;
  rate: number;
  /** It falls to LAST_TEMPERATURE. */
  firstTemperature: number;
  /** Games under house rules are long, so they have a far larger share of the moves. */
  houseOneIn: number;
  /** The share of games in which one seat goes to a past self, and all others to the learner. */
  leagueShare: number;
  /** The share of the other games in which the learner is alone among strangers. */
  strangerShare: number;
  /** The share of them in which it is alone among habits that aim loosely. With any, the careless ones do not aim at all. */
  strayingShare: number;
  /** The logits that `mannersOf` is worth. */
  manners: number;
}

export const LAST_TEMPERATURE = 0.003;

/** The learner's first course. With two players it is the only one. */
export const FROM_NOTHING: Course = {
  games: 2_400_000,
  gamesABatch: 256,
  rate: 0.004,
  firstTemperature: 0.01,
  houseOneIn: 8,
  leagueShare: 0.4,
  strangerShare: 0,
  strayingShare: 0,
  manners: 0,
};

/** A course for each stranger. They differ in whom they meet, and in how strict their manners are. */
export const STRANGERS: Course[] = [
  [0.2, 4],
  [0.8, 4],
  [0.5, 2],
  [0.9, 3],
  [0.4, 5],
].map(([leagueShare, manners]) => ({
  ...FROM_NOTHING,
  games: 140_000,
  gamesABatch: 128,
  rate: 0.006,
  houseOneIn: 24,
  leagueShare,
  manners,
}));

export const AMONG_STRANGERS: Course = {
  games: 1_100_000,
  gamesABatch: 512,
  rate: 0.003,
  firstTemperature: 0.005,
  houseOneIn: 16,
  leagueShare: 0.06,
  strangerShare: 0.45,
  strayingShare: 0,
  manners: 3.5,
};

/** With four players, loose aim changes the whole race, and the pool has too few such tables to learn it from. */
export const AMONG_STRAYING: Course = {
  ...AMONG_STRANGERS,
  games: 900_000,
  rate: 0.002,
  firstTemperature: LAST_TEMPERATURE,
  houseOneIn: 24,
  leagueShare: 0.03,
  strangerShare: 0.25,
  strayingShare: 0.5,
};
