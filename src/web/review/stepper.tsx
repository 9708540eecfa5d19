import type { JSX, Ref } from "preact";
import type { Judgement } from "../../coach/review.ts";
import type { Swing } from "../../table/review.ts";
import { endingOf, type TableState } from "../../table/table.ts";
import { review } from "../../text/en/page/review.ts";
import { coach } from "../../text/en/shared/coach.ts";
import { reviewSummary } from "../../text/en/shared/review-summary.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { describeChoice, describeDeal, describeEnding, describeMove } from "../table/describe.ts";
import { IconButton } from "../ui/button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { canThink } from "../worker/can-think.ts";
import { Options } from "./options.tsx";
import { Grade, reasonOf } from "./verdict.tsx";

interface StepperProps {
  /** The table as the game ended. */
  end: TableState;
  at: number;
  /** That of the move on show, once it is known. */
  judgement?: Judgement;
  /** Whether its verdict is shown. */
  graded: boolean;
  /** Whose review it is, and how their chance changed here through no choice of theirs. */
  seat: number;
  event?: Swing;
  who: Who;
  panel: Ref<HTMLDivElement>;
  onSeek(moves: number): void;
}

/** Steps through the game, and tells of each move: what it did, what it cost, and what else there was. */
export function Stepper({ end, at, judgement, graded, seat, event, who, panel, onSeek }: StepperProps): JSX.Element {
  const t = text({ coach, review, reviewSummary });
  const { history } = end.view;
  const last = history.length;
  const ending = endingOf(end);
  useKeys((key) => {
    const stop = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[key];
    if (stop !== undefined) onSeek(Math.max(0, Math.min(last, stop)));
    return stop !== undefined;
  });
  return (
    <div class="panel stepper" ref={panel} tabIndex={-1}>
      <div class="steps">
        <IconButton icon="first" label={t.review.first} idle={at === 0} onClick={() => onSeek(0)} />
        <IconButton icon="back" label={t.review.previous} idle={at === 0} onClick={() => onSeek(at - 1)} />
        <span>{`${at} / ${last}`}</span>
        <IconButton icon="next" label={t.review.next} idle={at === last} onClick={() => onSeek(at + 1)} />
        <IconButton icon="last" label={t.review.last} idle={at === last} onClick={() => onSeek(last)} />
      </div>
      <p aria-live="polite">
        {at === 0 ? describeDeal(end.view, who) : describeMove(history[at - 1], who)}{" "}
        {at === last && ending && <b>{describeEnding(ending, who)} </b>}
        {judgement?.excused && <small>{t.reviewSummary.excuses[judgement.excused]} </small>}
        {event && <small>{t.reviewSummary.happened(who(seat), event.from, event.to)} </small>}
        {graded && judgement?.verdict && (
          <span class="verdict">
            <Grade judgement={judgement} />. {reasonOf(judgement, who)}{" "}
            {t.coach.better(describeChoice(judgement.better, who))}
          </span>
        )}
      </p>
      {at === 0 && canThink() && <small class="how-to-step">{t.review.howToStep}</small>}
      {judgement && (
        <Options options={judgement.options} played={judgement.move} seat={judgement.move.seat} who={who} />
      )}
    </div>
  );
}
