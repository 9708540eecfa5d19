import { useState } from "preact/hooks";
import { dailyPuzzles } from "../../puzzles/choose.ts";
import { daily as dailyText } from "../../text/en/page/daily.ts";
import { puzzles as puzzlesText } from "../../text/en/page/puzzles.ts";
import { text } from "../platform/language.ts";
import { formatDay, useToday } from "../progress/day.ts";
import { daily } from "../progress/progress.ts";
import { PuzzleScreen } from "../puzzles/puzzle-screen.tsx";
import { withPuzzles } from "../puzzles/with-puzzles.tsx";

/** A puzzle that is open at midnight stays, and counts for the day that it was opened on. */
export const DailyPuzzle = withPuzzles<{ index: number }>(({ all, index }) => {
  const t = text({ daily: dailyText, puzzles: puzzlesText });
  const today = useToday();
  const [day] = useState(today);
  const [puzzles] = useState(() => dailyPuzzles(all, day));
  const untried = daily(day).puzzles.findIndex((attempt, other) => !attempt && other !== index);
  const next =
    day === today && untried >= 0
      ? { href: `#/daily/${untried + 1}`, label: t.puzzles.next }
      : { href: "#/daily", label: t.daily.toDaily };
  const caption =
    day === today
      ? t.daily.puzzleOfDay(index + 1, puzzles.length)
      : t.daily.otherDay(formatDay(day, { day: "numeric", month: "long" }));
  return <PuzzleScreen puzzle={puzzles[index]} inDaily={{ day, index }} caption={caption} back="#/daily" next={next} />;
});
