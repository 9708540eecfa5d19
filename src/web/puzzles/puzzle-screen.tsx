import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { countSolved } from "../../progress/puzzles.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { viewFor } from "../../rules/view.ts";
import { timeZone } from "../../table/today.ts";
import { common } from "../../text/en/page/common.ts";
import { puzzles, puzzles as puzzlesText } from "../../text/en/page/puzzles.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { RulesText } from "../help/rules-text.tsx";
import { againstBots } from "../local/seats.ts";
import { text } from "../platform/language.ts";
import { linkTo } from "../platform/router.ts";
import { type PersistedSignal, persistedSignal, persistStorage } from "../platform/storage.ts";
import { daily, noteDaily, noteDailyZone, notePuzzle, progress, puzzleLevel } from "../progress/progress.ts";
import { ShareField } from "../share/share-field.tsx";
import { MoveLog } from "../table/move-log.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useKeptFocus, useTitle } from "../ui/focus.ts";
import { Fold } from "../ui/fold.tsx";
import { HomeLink } from "../ui/page.tsx";
import { whoIs } from "../ui/player-names.ts";
import { Actions, type NextLink } from "./actions.tsx";
import { Board } from "./board.tsx";
import { Note } from "./note.tsx";
import { useRun } from "./use-run.ts";
import "./puzzle.css";

interface PuzzleScreenProps {
  puzzle: Puzzle;
  /** Which puzzle this is, above the goal. */
  caption: string;
  back?: string;
  next: NextLink;
  /** Its place in the daily of the date on which it was opened, if it has one. */
  inDaily?: { day: string; index: number };
}

export function PuzzleScreen({ puzzle, caption, back, next, inDaily }: PuzzleScreenProps): JSX.Element {
  const t = text({ common, puzzles: puzzlesText });
  const { id, difficulty, moves, record } = puzzle;
  const [explaining, setExplaining] = useState(() => !hasSeenIntro.peek() && progress.peek().puzzles.size === 0);
  const [zone] = useState(timeZone);
  // Today's daily asks for the puzzle afresh, even if it was solved on an earlier date.
  const noted = inDaily ? daily(inDaily.day).puzzles[inDaily.index] : progress.value.puzzles.get(id);

  function note(solved: boolean): void {
    if (inDaily) {
      noteDailyZone(inDaily.day, zone);
      noteDaily(inDaily.day, { puzzle: inDaily.index, solved, firstTry: solved });
    }
    notePuzzle(id, { solved, firstTry: solved, difficulty });
    if (solved) persistStorage();
  }

  const control = useRun(puzzle, note);
  const { run } = control;
  const { game, seat, movesLeft } = run.line[run.at];
  const players = useMemo(() => againstBots(record.players.map((_, each) => (each === seat ? null : "expert"))), []);
  const who = whoIs(players, seat);
  useTitle(`${t.puzzles.goal(moves)} · ${t.common.title}`);
  return (
    <main class="puzzle-page" ref={useKeptFocus(".puzzle-side .primary", '.hand[data-turn="true"]')}>
      <div class="puzzle" data-id={id} data-kind={run.kind} data-at={run.at}>
        <header class="bar">
          <HomeLink back={back} />
          <h1 tabIndex={-1}>
            <small>{caption}</small> {t.puzzles.goal(moves)}
          </h1>
          <span class="moves-left" role="img" aria-label={t.puzzles.movesLeft(movesLeft)}>
            {Array.from({ length: moves }, (_, index) => (
              <i key={index} data-spent={index >= movesLeft} />
            ))}
          </span>
          <IconButton icon="help" label={t.puzzles.intro.title} onClick={() => setExplaining(true)} />
        </header>
        <Board control={control} players={players} />
        <div class="puzzle-side">
          <Note puzzle={puzzle} control={control} who={who} />
          <Actions control={control} next={next} solvedBefore={noted?.solved === true} />
          {run.at > 0 && <MoveLog view={viewFor(game, seat)} who={who} limit={run.at} />}
        </div>
      </div>
      <div class="puzzle-more">
        <p>{t.puzzles.standing(puzzleLevel.value, countSolved(progress.value))}</p>
        <ShareField label={t.puzzles.link} link={linkTo(`puzzles/${id}`)} />
      </div>
      {explaining && <Intro moves={moves} onClose={() => setExplaining(false)} />}
    </main>
  );
}

const hasSeenIntro: PersistedSignal<boolean> = persistedSignal("seenPuzzleIntro", v.boolean(), false);

/** All that someone needs who has come by a friend's link, and has never played. */
function Intro({ moves, onClose }: { moves: number; onClose(): void }): JSX.Element {
  const t = text({ puzzles, tableScreen });
  const { title, goal, points, rules } = t.puzzles.intro;
  useEffect(() => () => hasSeenIntro.set(true), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <b>{goal(moves)}</b>
      </p>
      <ul class="puzzle-points">
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <Button primary onClick={onClose}>
        {t.tableScreen.gotIt}
      </Button>
      <Fold title={rules}>
        <RulesText />
      </Fold>
    </Dialog>
  );
}
