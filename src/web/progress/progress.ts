// The player's progress as the browser keeps it, the same in every tab.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { RungId } from "../../bots/levels.ts";
import { type Daily, dailyOf, type Streak, streakOf } from "../../progress/daily.ts";
import { type DealOutcome, PARTS, type Part, type PuzzleOutcome, type Review } from "../../progress/facts.ts";
import { type LadderRating, ladderRatingOf } from "../../progress/ladder.ts";
import {
  asNew,
  checkProgress,
  mergeProgress,
  NO_PROGRESS,
  oneFact,
  PROGRESS_VERSION,
  type Progress,
  removalOf,
} from "../../progress/progress.ts";
import { puzzleLevelOf } from "../../progress/puzzles.ts";
import { type Mistake, mistakeKey, practiceOf } from "../../progress/reviews.ts";
import { timeZone } from "../../table/today.ts";
import { hasOpenedDaily } from "../platform/settings.ts";
import { onStored, readText, writeText } from "../platform/storage.ts";

// A key for each part, so that damaged text costs only its own part, and for each version, which an older page leaves alone.
const keyOf = (part: Part): string => `progress-${PROGRESS_VERSION}.${part}`;

function readPart(part: Part): Progress {
  try {
    return checkProgress({ [part]: JSON.parse(readText(keyOf(part)) ?? "{}") });
  } catch {
    return NO_PROGRESS;
  }
}

const current = signal(PARTS.map(readPart).reduce(mergeProgress));
export const progress: ReadonlySignal<Progress> = current;

/** The parts that storage refused. Of any other, storage has the last word, so that what one tab removes stays gone. */
const unsaved = new Set<Part>();

/** With these parts as they are now, which another tab may have just changed. */
function refreshed(parts: Part[]): Progress {
  const known = current.peek();
  const fresh = (part: Part): Progress => (unsaved.has(part) ? mergeProgress(known, readPart(part)) : readPart(part));
  return { ...known, ...Object.fromEntries(parts.map((part) => [part, fresh(part)[part]])) };
}

for (const part of PARTS) {
  onStored(keyOf(part), () => {
    current.value = refreshed([part]);
  });
}

/** False if storage refused the change, which then lasts only as long as the page. */
function change(parts: Part[], changed: (progress: Progress) => Progress): boolean {
  const next = changed(refreshed(parts));
  for (const part of parts) {
    const text = next[part].size === 0 ? null : JSON.stringify(Object.fromEntries(next[part]));
    if (writeText(keyOf(part), text)) unsaved.delete(part);
    else unsaved.add(part);
  }
  current.value = next;
  return !parts.some((part) => unsaved.has(part));
}

/** Merges what another device knows into what is stored. False if storage refused it. */
export function mergeIntoProgress(more: Progress): boolean {
  // The first screen shows a streak that was earned elsewhere too.
  if (more.dailyPuzzles.size + more.dailyDeals.size > 0 && !hasOpenedDaily.peek()) hasOpenedDaily.set(true);
  const removes = more.erased.size + more.deleted.size > 0;
  const parts = PARTS.filter((part) => removes || more[part].size > 0);
  return parts.length === 0 || change(parts, (known) => mergeProgress(known, more));
}

const addProgress = (more: Progress): boolean => mergeIntoProgress(asNew(more, current.peek()));

/** A file brings back what has been erased. False if storage refused it. */
export const importProgress = (more: Progress): boolean => mergeIntoProgress(asNew(more, current.peek(), Date.now()));

export const eraseProgress = (): boolean => mergeIntoProgress(removalOf(current.peek(), Date.now()));

/** For a game that is deleted. */
export const forgetReview = (gameId: string): boolean =>
  mergeIntoProgress(removalOf(current.peek(), Date.now(), gameId));

/** Where earlier releases noted an erasure. It was meant for this browser alone, so it is not passed on. */
const ERASED_HERE = "erased-at";

/** Games outlast an erasure, and judging one from before it would bring its accuracy back. */
export const predatesErasure = (at: number): boolean =>
  at < Math.max(current.peek().erased.get("all")?.at ?? 0, Number(readText(ERASED_HERE)));

/** For a browser that passes to someone else. Unlike an erasure, it reaches no other device. */
export function wipeProgress(): void {
  change(PARTS, () => NO_PROGRESS);
  writeText(ERASED_HERE, null);
}

/** A deal's first result stands, so a game may be noted any number of times. */
export function noteLadderGame(deal: string, rung: RungId, won: boolean): void {
  if (current.peek().ladder.has(deal)) return;
  const at = Date.now();
  addProgress(checkProgress({ ladder: { [deal]: { at, rung, won } }, beaten: won ? { [rung]: { at } } : {} }));
}

/** Note the first miss at once, and the solution when it comes: only the first note can be a first try. */
export function notePuzzle(id: string, outcome: PuzzleOutcome & { difficulty: number }): void {
  addProgress(oneFact("puzzles", id, { ...outcome, at: Date.now() }));
}

/** Notes the time zone in which some of a day's daily was begun. The first screen shows the streak from then on. */
export function noteDailyZone(day: string, zone: string): void {
  addProgress(oneFact("dailyZones", `${day}/${zone}`, { at: Date.now() }));
  hasOpenedDaily.set(true);
}

export type DailyNote = (PuzzleOutcome & { puzzle: number }) | { deal: DealOutcome };

/** `puzzle` counts from 0. The deal's first result stands, though its accuracy may follow in a second note. */
export function noteDaily(day: string, note: DailyNote): void {
  if ("deal" in note) {
    const first = current.peek().dailyDeals.get(day);
    if (first && (first.won !== note.deal.won || first.accuracy !== null)) return;
    addProgress(oneFact("dailyDeals", day, { ...note.deal, at: first?.at ?? Date.now() }));
  } else {
    addProgress(oneFact("dailyPuzzles", `${day}/${note.puzzle}`, { ...note, at: Date.now() }));
  }
}

/** `at` is when the game was played, if that is known, and `mistakes` are move numbers. */
export function noteReview(gameId: string, review: Omit<Review, "at"> & { at: number | null }): void {
  const at = Math.round(review.at ?? Date.now());
  if (!predatesErasure(at)) addProgress(oneFact("reviews", gameId, { ...review, at }));
}

/** The mistake has been put right. */
export function notePractice(mistake: Mistake): void {
  addProgress(oneFact("corrected", mistakeKey(mistake), { at: Date.now() }));
}

export const puzzleLevel: ReadonlySignal<number> = computed(() => puzzleLevelOf(current.value));
/** Some may be of games that are not in this browser. */
export const practice: ReadonlySignal<Mistake[]> = computed(() => practiceOf(current.value));
export const ladderRating: ReadonlySignal<LadderRating> = computed(() => ladderRatingOf(current.value));
export const daily = (day: string): Daily => dailyOf(current.value, day);
export const streak = (today: string): Streak => streakOf(current.value, today, timeZone());
