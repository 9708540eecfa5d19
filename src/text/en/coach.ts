import { reasonText } from "../../coach/reason.ts";
import type { Person } from "./narration.ts";

export const coach = {
  laying: (card: string): string => `lay ${card}`,
  firing: (target: Person): string => `detonate at ${target.you ? "you" : target.name}`,
  waiting: "wait",
  reason: reasonText,
  hint: (choice: string, reason: string): string => `Hint: ${choice}. ${reason}`,

  missing: "This game is not in this browser's My games.",
  unfinished: "This game is not finished, so its cards stay hidden.",
  failed: "The coach stopped before the end. Reload the page to try again.",
  progress: (done: number, total: number): string => `Analysing: ${done} of ${total}`,
  chances: "Winning chances",
  moveSlider: "Move",
  first: "To the deal",
  previous: "Previous move",
  next: "Next move",
  last: "To the end",
  show: "Show",
  allHands: "All hands open",
  asSeenBy: (who: Person): string => (who.you ? "As you saw it" : `As ${who.name} saw it`),
  playOn: "Play on from here",
  retry: "Try this move again",
  forced: "The only move.",
  findings: "Moves to learn from",
  method: "The chart sees every hand, but each move is judged only on what its player could know.",
  flawless: "The coach found nothing to mark.",
  verdicts: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
  cost: (points: number): string => `(−${points} points of winning chance).`,
  better: (choice: string): string => `Better: ${choice}.`,
  moveBy: (number: number, name: string): string => `Move ${number} · ${name}`,
};
