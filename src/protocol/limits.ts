// How many of each thing a server takes. Past any of them it refuses, and says which.

export const LIMITS = Object.freeze({
  players: 200_000,
  /** Those with a key. A seat that is taken with only a name does not count. */
  guests: 200_000,
  devicesOfPlayer: 20,
  clubs: 20_000,
  clubsOfPlayer: 50,
  members: 2000,
});
