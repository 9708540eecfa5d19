// A review in words. It brings the expert bot with it, so it is loaded only when asked for.
import { chanceInPercent, countVerdicts, lossInPoints, VERDICT_MARKS, VERDICTS } from "../../coach/grades.ts";
import { type MoveReview, reviewGame } from "../../coach/review.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import { advice } from "../game/advice.ts";
import { t } from "../language/languages.ts";

export interface Commentary {
  moves: MoveReview[];
  /** The verdict on a move, if any, and now and then the winning chances after it. */
  notesOn(index: number, names: readonly string[]): string[];
  summary(names: readonly string[]): string[];
}

const CHANCES_EVERY = 10;

export function review(record: GameRecord): Commentary {
  const moves: MoveReview[] = [];
  const progress = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  for (const move of reviewGame(record)) {
    moves.push(move);
    progress(t.replay.reviewing(move.number, record.moves.length));
  }
  progress("");

  return {
    moves,
    notesOn(index, names) {
      const { number, verdict, loss, better, chances } = moves[index];
      const standing = t.replay.chances(
        chances.map((chance, seat) => `${names[seat]} ${chanceInPercent(chance)}%`).join(", "),
      );
      if (!verdict) return number % CHANCES_EVERY === 0 ? [standing] : [];
      const grade = `${VERDICT_MARKS[verdict]} ${t.coach.verdicts[verdict]}, ${t.replay.points(lossInPoints(loss))}.`;
      return [`${grade} ${t.coach.better(advice(better, names))}`, standing];
    },
    summary: (names) =>
      names.map((name, seat) => {
        const counts = VERDICTS.map((verdict) => t.replay.verdictCount(verdict, countVerdicts(moves, seat, verdict)));
        return `${name}: ${counts.join(", ")}.`;
      }),
  };
}
