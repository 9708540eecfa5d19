// Hints and reviews in words. It brings the expert bot with it, so it is loaded only when asked for.
import { hintFor } from "../../coach/hint.ts";
import { reasonText } from "../../coach/reason.ts";
import { type MoveReview, reviewGame, type Verdict } from "../../coach/review.ts";
import { rankOf } from "../../rules/cards.ts";
import type { Move } from "../../rules/moves.ts";
import type { GameRecord } from "../../rules/record.ts";
import type { View } from "../../rules/view.ts";
import { rankWord } from "../screen/words.ts";

const VERDICTS: Record<Verdict, { title: string; plural: string }> = {
  inaccuracy: { title: "?! Inaccuracy", plural: "inaccuracies" },
  mistake: { title: "? Mistake", plural: "mistakes" },
  blunder: { title: "?? Blunder", plural: "blunders" },
};

function advice(move: Move | null, names: readonly string[]): string {
  if (!move) return "do not jump in";
  const rank = rankWord(rankOf(move.card));
  return move.target === undefined ? `lay the ${rank}` : `fire the ${rank} at ${names[move.target]}`;
}

export function hintLine(view: View, names: readonly string[]): string | undefined {
  const hint = hintFor(view);
  return hint ? `Hint: ${advice(hint.move, names)}. ${reasonText(hint.reason, names)}` : undefined;
}

export interface Review {
  moves: MoveReview[];
  /** The verdict on a move, if any, and now and then the winning chances after it. */
  notesOn(index: number, names: readonly string[]): string[];
  summary(names: readonly string[]): string[];
}

const CHANCES_EVERY = 10;
const percent = (share: number): number => Math.round(share * 100);

export function review(record: GameRecord): Review {
  const moves: MoveReview[] = [];
  const progress = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  for (const move of reviewGame(record)) {
    moves.push(move);
    progress(`Reviewing move ${move.number} of ${record.moves.length}`);
  }
  progress("");

  return {
    moves,
    notesOn(index, names) {
      const { number, verdict, loss, better, chances } = moves[index];
      const standing = `Chances: ${chances.map((chance, seat) => `${names[seat]} ${percent(chance)}%`).join(", ")}.`;
      if (!verdict) return number % CHANCES_EVERY === 0 ? [standing] : [];
      return [
        `${VERDICTS[verdict].title}, ${Math.floor(loss * 100)} points. Better: ${advice(better, names)}.`,
        standing,
      ];
    },
    summary: (names) =>
      names.map((name, seat) => {
        const counts = Object.entries(VERDICTS).map(([verdict, { plural }]) => {
          const count = moves.filter((each) => each.move.seat === seat && each.verdict === verdict).length;
          return `${count} ${count === 1 ? verdict : plural}`;
        });
        return `${name}: ${counts.join(", ")}.`;
      }),
  };
}
