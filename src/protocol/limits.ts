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

export const MAX_MESSAGE_BYTES = 4096;
/** How many records one request may ask for. */
export const MAX_GAMES_ASKED = 50;

/** Splits a list into parts that each stay within a limit. */
export function* batches<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let first = 0; first < items.length; first += size) yield items.slice(first, first + size);
}
