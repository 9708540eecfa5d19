import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Move } from "../../rules/moves.ts";
import { LocalTable } from "../../table/local.ts";
import { matchRecord, playInMatch, startMatch } from "../../table/match.ts";
import { home } from "../../text/en/page/home.ts";
import { lesson as lessonText } from "../../text/en/page/lesson.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { againstBots, quickMatch } from "../local/seats.ts";
import { pageBots, pageTempo } from "../local/services.ts";
import { useLocalTable, usePause } from "../local/use-local-table.ts";
import { useStart } from "../local/use-start.tsx";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { hasLearned } from "../platform/settings.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { Button } from "../ui/button.tsx";
import { openDialogs } from "../ui/dialog.tsx";
import { whoIs } from "../ui/player-names.ts";
import { useTableState } from "../ui/use-table-state.ts";
import { LESSON_DECK, REMARKED_MOVES, rivalMove, scriptedMove, stepAt } from "./lesson.ts";

/** Time to read what the guide says of the learner's own move, before the rival answers. */
const READING_MS = 2200;

function openLesson(): LocalTable {
  const dealt = startMatch({ players: againstBots(["easy"]), rules: {}, dealer: 1, deck: LESSON_DECK, botSeed: "" });
  // The browser's history holds the moves, so a reload or Back goes on with the lesson, and a link starts it afresh.
  const { deck, moves } = history.state?.lesson ?? {};
  const match = deck === LESSON_DECK.join() ? (moves as Move[]).reduce(playInMatch, dealt) : dealt;
  return new LocalTable(match, {
    ...pageBots,
    think: async (_, view) => rivalMove(view),
    tempo: ({ game }) => pageTempo(REMARKED_MOVES.includes(game.moveCount) ? READING_MS : 0),
    save: (changed) =>
      history.replaceState({ lesson: { deck: LESSON_DECK.join(), moves: matchRecord(changed).moves } }, ""),
  });
}

export function GuidedGame(): JSX.Element {
  const { lesson } = text({ lesson: lessonText });
  const table = useLocalTable(openLesson);
  usePause(table, openDialogs.value > 0);
  const state = useTableState(table);
  const { view, result } = state;
  const [start, question] = useStart();
  const wanted = scriptedMove(view);
  useEffect(() => void (result && hasLearned.set(true)), [result]);

  function skip(): void {
    hasLearned.set(true);
    navigate("");
  }

  async function play(move: Move): Promise<void> {
    if (wanted && move.card !== wanted.card) throw new Error("Off the lesson's path.");
    await table.play(move);
  }

  return (
    <TableScreen
      state={state}
      who={whoIs(state.seats, 0)}
      title={lesson.title}
      record={result && matchRecord(table.match)}
      play={play}
      manual
      explainFailure={() => (wanted ? lesson.stayOnPath(wanted.card) : text({ tableScreen }).tableScreen.refused)}
      tip={result ? null : { text: lesson.steps[stepAt(view)], move: wanted }}
      tools={<Button onClick={skip}>{lesson.skip}</Button>}
      afterwards={
        <>
          <p>{lesson.done}</p>
          <Button primary onClick={() => start(quickMatch("easy"))}>
            {text({ home }).home.playBot}
          </Button>
          <a class="button" href="#/puzzles">
            {lesson.tryPuzzle}
          </a>
        </>
      }
    >
      {question}
    </TableScreen>
  );
}
