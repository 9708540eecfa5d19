// The guided game: a fixed deal and the moves that show each rule once. The real rules run it.
import { simpleMove } from "../../bots/simple.ts";
import { type Card, fullPack } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { View } from "../../rules/view.ts";

const LEARNER_HAND: Card[] = ["2H", "5S", "6D", "7H", "8C", "9D", "10S", "JH", "QC", "KD"];
const RIVAL_HAND: Card[] = ["AC", "5D", "4S", "9C", "JS", "2C", "2S", "3H", "3S", "4H"];
/** The starter, the card that the learner's penalty draws, and the starter after the detonation. */
const DECK_TOP: Card[] = ["4C", "AS", "3D"];

const dealt = [...LEARNER_HAND.flatMap((card, index) => [card, RIVAL_HAND[index]]), ...DECK_TOP];
export const LESSON_DECK: Card[] = [...dealt, ...fullPack(false).filter((card) => !dealt.includes(card))];

/** The learner is seat 0 and moves first. After these the rival holds only low cards, and any play wins. */
const SCRIPT: Card[] = ["6D", "AC", "2H", "5D", "7H", "4S", "8C", "9C", "10S", "JS", "QC"];

const STEPS = [
  "beat",
  "penalty",
  "detonate",
  "afterBlast",
  "cheaply",
  "cheaply",
  "free",
  "free",
  "free",
  "lastInHand",
  "goOut",
] as const;
export type Step = (typeof STEPS)[number] | "drew" | "blasted" | "watch";

/** What the guide says straight after some of the learner's moves, by the number of moves made. */
const REMARKS = new Map<number, Step>([
  [3, "drew"],
  [5, "blasted"],
]);
export const REMARKED_MOVES: number[] = [...REMARKS.keys()];

/** The move that the lesson needs now, if it needs a particular one. */
export const scriptedMove = (view: View): Move | undefined =>
  view.legalMoves.find(({ card }) => card === SCRIPT[view.history.length]);

export const rivalMove = (view: View): Move | null => scriptedMove(view) ?? simpleMove("medium", "", view);

export const stepAt = ({ history: { length }, turn, seat }: View): Step =>
  REMARKS.get(length) ?? (turn === seat ? STEPS[length / 2] : "watch");
