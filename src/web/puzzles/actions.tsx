import type { JSX } from "preact";
import { puzzles } from "../../text/en/page/puzzles.ts";
import { text } from "../platform/language.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { atEnd } from "./run.ts";
import type { RunControl } from "./use-run.ts";

export interface NextLink {
  href: string;
  label: string;
}

interface ActionsProps {
  control: RunControl;
  next: NextLink;
  /** The way on is then offered from the start, as after a reload. */
  solvedBefore: boolean;
}

/** Help while the puzzle is open. After that, the steps through its line and the way on. */
export function Actions({ control, next, solvedBefore }: ActionsProps): JSX.Element {
  const t = text({ puzzles }).puzzles;
  const { run, step, askHint, showSolution, tryAgain, restart } = control;
  useKeys((key, latin) => {
    if (latin === "h") askHint();
    else if (latin === "u" && run.kind === "refuted") tryAgain();
    else if (run.kind !== "open" && /^Arrow(Left|Right)$/.test(key)) step(key === "ArrowLeft" ? -1 : 1);
    else return false;
    return true;
  });
  const onward = (
    <a class="button primary" href={next.href}>
      {next.label}
    </a>
  );
  if (run.kind === "open") {
    return (
      <div class="buttons" key="open">
        <Button onClick={askHint}>{t.hint}</Button>
        <Button onClick={showSolution}>{t.solution}</Button>
        {solvedBefore && onward}
      </div>
    );
  }
  return (
    <div class="buttons" key={run.kind}>
      <IconButton icon="back" label={t.stepBack} idle={run.at === 0} onClick={() => step(-1)} />
      <IconButton icon="next" label={t.stepOn} idle={atEnd(run)} onClick={() => step(1)} />
      {run.kind === "solution" && <IconButton icon="undo" label={t.restart} onClick={restart} />}
      {run.kind === "refuted" ? (
        <Button primary onClick={tryAgain}>
          {t.tryAgain}
        </Button>
      ) : (
        onward
      )}
    </div>
  );
}
