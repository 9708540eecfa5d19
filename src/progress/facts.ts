// The kinds of fact that progress is made of. Each has a `join`, which makes one fact of two about the same thing.
// Its result depends on neither order nor repetition, so progress can be merged any number of times.
import * as v from "valibot";

export interface Dated {
  /** Milliseconds since 1970. */
  at: number;
  /** When it was imported, or else noted on a clock that was behind an erasure. It outlasts any removal before then. */
  added?: number;
}

export interface FactKind<Fact extends Dated> {
  key: RegExp;
  schema: v.GenericSchema<unknown, Fact>;
  join(a: Fact, b: Fact): Fact;
  /** Past this many, the oldest are dropped. */
  limit: number;
}

export interface PuzzleOutcome {
  solved: boolean;
  /** Solved with no wrong move and no help. */
  firstTry: boolean;
}

export interface DealOutcome {
  won: boolean;
  /** From 0 to 100; null with no decision, or until it is known. */
  accuracy: number | null;
  /** With a hint, a take-back or cards already seen. */
  assisted?: true;
  gaveUp?: true;
}

export type Attempt = Dated & PuzzleOutcome;
export type PuzzleAttempt = Attempt & { difficulty: number };
export type DailyDeal = Dated & DealOutcome;
/** `mistakes` are move numbers. Earlier releases gave an accuracy to a game that was given up, which `gaveUp` overrules. */
export type Review = Dated & { accuracy: number | null; mistakes: number[]; gaveUp?: true };
export type LadderGame = Dated & { rung: string; won: boolean };

export const MAX_DIFFICULTY = 5;
export const MAX_MISTAKES = 20;
const LAST_DATE = Date.UTC(2200, 0);

const ID = /^[a-z\d][\w.:-]{0,63}$/i;
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const dateSchema: v.GenericSchema<number> = whole(0, LAST_DATE);
const at = dateSchema;
const accuracy = v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100)));
/** It is there only when it is true, so a mark on either of two facts is on their join. */
const mark = v.exactOptional(v.literal(true));
/** As a record's level is read. A later release may have other rungs, so any id will do. */
const rung = v.pipe(
  v.string(),
  v.transform((id) => id.normalize("NFKC").trim().toLowerCase()),
  v.regex(/^[a-z][a-z\d-]{0,63}$/),
);
const attempt = { at, solved: v.boolean(), firstTry: v.boolean() };

const lower = (a: number | null, b: number | null): number | null => (a === null || (b !== null && b < a) ? b : a);
const earlier = <Fact extends Dated>(a: Fact, b: Fact): Fact => (b.at < a.at ? b : a);
const later = <Fact extends Dated>(a: Fact, b: Fact): Fact => (b.at > a.at ? b : a);
export const tidyMistakes = (moves: number[]): number[] =>
  [...new Set(moves)].sort((a, b) => a - b).slice(-MAX_MISTAKES);

/** Only the first attempt can be a first try, and any can solve it. */
const joinAttempts = (a: Attempt, b: Attempt): Attempt => ({
  at: Math.min(a.at, b.at),
  solved: a.solved || b.solved,
  firstTry: a.at === b.at ? a.firstTry && b.firstTry : earlier(a, b).firstTry,
});

/** The first result stands, so playing a deal again changes nothing. Of two at one moment, a loss does. */
const firstResult = <Fact extends Dated & { won: boolean }>(a: Fact, b: Fact): Fact | null =>
  a.at !== b.at ? earlier(a, b) : a.won === b.won ? null : a.won ? b : a;

export interface Facts {
  /** By the puzzle's id. */
  puzzles: PuzzleAttempt;
  /** By "YYYY-MM-DD/INDEX". */
  dailyPuzzles: Attempt;
  /** By "YYYY-MM-DD". */
  dailyDeals: DailyDeal;
  /** The time zones in which each date's daily was played, by "YYYY-MM-DD/ZONE". */
  dailyZones: Dated;
  /** By the game's id, dated as the game is. */
  reviews: Review;
  /** Mistakes that were put right, by "GAME/MOVE". */
  corrected: Dated;
  /** Rated games, by the hash of the deal. */
  ladder: LadderGame;
  /** By the rung's id. It outlasts the game that did it. */
  beaten: Dated;
  /** When all progress was last erased, under the key "all". */
  erased: Dated;
  /** When each game was deleted, by its id. That removes its review and its corrected mistakes. */
  deleted: Dated;
}

export type Part = keyof Facts;

export const KINDS: { [Name in Part]: FactKind<Facts[Name]> } = {
  puzzles: {
    key: ID,
    schema: v.object({ ...attempt, difficulty: whole(1, MAX_DIFFICULTY) }),
    join: (a, b) => ({ ...joinAttempts(a, b), difficulty: Math.max(a.difficulty, b.difficulty) }),
    limit: 4000,
  },
  dailyPuzzles: { key: /^\d{4}-\d\d-\d\d\/\d$/, schema: v.object(attempt), join: joinAttempts, limit: 6000 },
  dailyDeals: {
    key: /^\d{4}-\d\d-\d\d$/,
    schema: v.object({ at, won: v.boolean(), accuracy, assisted: mark, gaveUp: mark }),
    join: (a, b) => firstResult(a, b) ?? { ...a, ...b, accuracy: lower(a.accuracy, b.accuracy) },
    limit: 2000,
  },
  dailyZones: { key: /^\d{4}-\d\d-\d\d\/[\w+:/-]{1,64}$/, schema: v.object({ at }), join: earlier, limit: 4000 },
  reviews: {
    key: ID,
    schema: v.object({
      at,
      accuracy,
      mistakes: v.pipe(v.array(whole(1, 1e6)), v.transform(tidyMistakes)),
      gaveUp: mark,
    }),
    join: (a, b) => ({
      ...a,
      ...b,
      at: Math.min(a.at, b.at),
      accuracy: lower(a.accuracy, b.accuracy),
      mistakes: tidyMistakes([...a.mistakes, ...b.mistakes]),
    }),
    limit: 2000,
  },
  corrected: { key: /^[a-z\d][\w.:-]{0,63}\/\d{1,7}$/i, schema: v.object({ at }), join: earlier, limit: 4000 },
  ladder: {
    key: ID,
    schema: v.object({ at, rung, won: v.boolean() }),
    join: (a, b) => firstResult(a, b) ?? (b.rung < a.rung ? b : a),
    limit: 4000,
  },
  beaten: { key: ID, schema: v.object({ at }), join: earlier, limit: 100 },
  erased: { key: /^all$/, schema: v.object({ at }), join: later, limit: 1 },
  deleted: { key: ID, schema: v.object({ at }), join: later, limit: 4000 },
};

export const PARTS = Object.keys(KINDS) as Part[];

/** These parts say what has been removed. They pass between a player's devices, but are in no file. */
export const REMOVALS: readonly Part[] = ["erased", "deleted"];
export const RESULTS: readonly Part[] = PARTS.filter((part) => !REMOVALS.includes(part));

/** The game whose deletion removes a fact, if there is one. Ratings keep a game, so that deleting a loss gains nothing. */
export const gameOf = (part: Part, key: string): string | undefined =>
  part === "reviews" || part === "corrected" ? key.split("/")[0] : undefined;
