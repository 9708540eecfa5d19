import type { RungId } from "../../../bots/levels.ts";

export const ladder = {
  title: "The ladder",
  rivals: "Choose a rival",
  /** Each tells how the bot plays, and so how to beat it. */
  characters: {
    chick: "Loves a bang! Fires every seven the moment it can, however small the pile.",
    goat: "Has no plan whatever. Lays any card, and is as surprised as you are.",
    rooster: "Saves the big cards, but cannot wait: a pile of seven goes off in your face.",
    giraffe: "Looks down on small cards. Always lays the highest, and fires a pile of nine.",
    raccoon: "Panics when you are down to six cards, and throws everything at you.",
    squirrel: "Lays low, hoards sevens, and lets the pile grow fat before firing it.",
    rhino: "Charges in with the highest cards, and keeps the sevens for the very end.",
    elephant: "Dozes through the opening, but forgets no card, and works the ending out.",
    octopus: "Lays cards with any arm, but reads your habits and times every seven.",
    dragon: "The expert. Weighs every move, and has been expecting you.",
  } satisfies Record<RungId, string>,
  play: "Play",
  resume: "Continue the game",
  next: "Next",
  beaten: "Beaten",
  ratingOf: (rating: number): string => `Rating ${rating}`,
  score: (won: number, played: number): string => `Your wins: ${won} of ${played}`,
  yourRating: "Your rating",
  rating: (rating: number, provisional: boolean): string => `${rating}${provisional ? "?" : ""}`,
  change: (points: number, won: boolean): string => `${won ? "+" : "−"}${Math.abs(points)}`,
  terms:
    "A win with a hint or a take-back is not rated. Once you have moved, giving up or leaving for another game is a loss.",
  unrated: {
    assisted: "Not rated: you had a hint or took a move back.",
    knownDeal: "Not rated: the deal was not a fresh one.",
    otherTable: "Not rated: the ladder is one against one, with no house rules.",
  },
  nextRival: (name: string): string => `Next: ${name}`,
  rematch: "Rematch",
  topBeaten: "You have reached the top of the ladder!",
};
