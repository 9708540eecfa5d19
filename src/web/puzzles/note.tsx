import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Theme } from "../../puzzles/themes.ts";
import { historyOf } from "../../rules/history.ts";
import { puzzles } from "../../text/en/page/puzzles.ts";
import { cards } from "../../text/en/shared/cards.ts";
import type { Who } from "../../text/types.ts";
import { whyItFails } from "../../text/why-it-fails.ts";
import { text } from "../platform/language.ts";
import { progress } from "../progress/progress.ts";
import { describeChoice, describeMove } from "../table/describe.ts";
import { announce } from "../ui/announcer.tsx";
import { atEnd } from "./run.ts";
import type { RunControl } from "./use-run.ts";

interface Words {
  heading: string;
  body: string;
  /** The board has told a screen reader of it already. */
  told?: boolean;
}

function wordsFor({ id, moves, themes }: Puzzle, { run, hint }: RunControl, who: Who): Words {
  const t = text({ puzzles }).puzzles;
  const { game, movesLeft } = run.line[run.at];
  const noted = progress.value.puzzles.get(id);
  const theme = t.themes[themes[0] as Theme];
  if (run.refutation)
    return { heading: t.wrong, body: whyItFails(run.refutation, t.setbacks, who, text({ cards }).cards.aCard) };
  if (run.kind === "solved") {
    return { heading: noted?.firstTry ? t.solvedFirstTry : t.solved, body: theme };
  }
  if (run.kind === "solution") return { heading: t.theIdea, body: theme };
  if (hint) return { heading: t.hintHeading, body: `${describeChoice(hint, who)}.` };
  if (run.at === 0) return { heading: noted?.solved ? t.solvedBefore : t.findIt, body: t.task(moves) };
  const [last] = historyOf(game, game.moveCount - 1);
  return {
    heading: t.right,
    body: atEnd(run) ? `${describeMove(last, who)} ${t.movesLeft(movesLeft)}.` : "",
    told: true,
  };
}

/** What there is to say of the go so far. The lesson waits for the end, as it gives the answer away. */
export function Note({ puzzle, control, who }: { puzzle: Puzzle; control: RunControl; who: Who }): JSX.Element {
  const { heading, body, told } = wordsFor(puzzle, control, who);
  const spoken = told ? heading : `${heading} ${body}`;
  useEffect(() => announce(spoken), [spoken, control.run.choice]);
  return (
    <div class="puzzle-note">
      <p>
        <b class="display">{heading}</b> {body}
      </p>
    </div>
  );
}
