import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dailyPuzzles, nextPuzzle } from "../../puzzles/choose.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { today } from "../../table/today.ts";
import { puzzles as puzzlesText } from "../../text/en/page/puzzles.ts";
import { text } from "../platform/language.ts";
import { navigate, type ScreenProps } from "../platform/router.ts";
import { progress, puzzleLevel } from "../progress/progress.ts";
import { Page } from "../ui/page.tsx";
import { PuzzleScreen } from "./puzzle-screen.tsx";
import { withPuzzles } from "./with-puzzles.tsx";

/** New puzzles come first, but for today's three. Then come those that were left unsolved. */
function nextForMe(all: Puzzle[]): Puzzle | null {
  const tried = progress.peek().puzzles;
  const todays = dailyPuzzles(all, today()).map(({ id }) => id);
  const solved = [...tried.keys()].filter((id) => tried.get(id)?.solved);
  const level = puzzleLevel.peek();
  return nextPuzzle(all, level, [...tried.keys(), ...todays]) ?? nextPuzzle(all, level, solved);
}

/** Goes on to the puzzle's own address, so that a reload stays with it. */
function NextPuzzle({ all }: { all: Puzzle[] }): JSX.Element | null {
  const t = text({ puzzles: puzzlesText }).puzzles;
  const next = nextForMe(all);
  useLayoutEffect(() => void (next && navigate(`puzzles/${next.id}`, "replaceState")), []);
  if (next) return null;
  return (
    <Page title={t.title}>
      <p class="panel">{t.allSolved}</p>
    </Page>
  );
}

export const PuzzlesRoute = withPuzzles<ScreenProps>(({ all, args: [given = ""] }) => {
  const t = text({ puzzles: puzzlesText }).puzzles;
  const [day] = useState(today);
  const id = given.trim().toLowerCase();
  if (!id) return <NextPuzzle all={all} />;
  const puzzle = all.find((each) => each.id.toLowerCase() === id);
  const next = { href: "#/puzzles", label: t.next };
  if (puzzle) {
    const index = dailyPuzzles(all, day).indexOf(puzzle);
    const inDaily = index >= 0 ? { day, index } : undefined;
    return <PuzzleScreen puzzle={puzzle} inDaily={inDaily} caption={t.difficulty(puzzle.difficulty)} next={next} />;
  }
  return (
    <Page title={t.title}>
      <p class="panel warning">{t.unknown}</p>
      <a class="button primary large" href={next.href}>
        {t.another}
      </a>
    </Page>
  );
});
