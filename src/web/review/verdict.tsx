import type { JSX } from "preact";
import { pointsLost, VERDICT_MARKS, type Verdict } from "../../coach/grades.ts";
import type { Judgement } from "../../coach/review.ts";
import { review } from "../../text/en/page/review.ts";
import { coach } from "../../text/en/shared/coach.ts";
import { mistakes } from "../../text/en/shared/mistakes.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import "./verdict.css";

export function Mark({ verdict, style }: { verdict: Verdict; style?: Record<string, string> }): JSX.Element {
  return (
    <span class="verdict-mark" data-verdict={verdict} style={style} aria-hidden="true">
      {VERDICT_MARKS[verdict]}
    </span>
  );
}

/** As "?? Blunder −18 points". Nothing for a move with no verdict. */
export function Grade({ judgement }: { judgement: Judgement }): JSX.Element | null {
  const t = text({ coach, review });
  const { verdict } = judgement;
  return (
    verdict && (
      <span class="grade">
        <Mark verdict={verdict} /> <b>{t.coach.verdicts[verdict]}</b> {t.review.points(pointsLost(judgement))}
      </span>
    )
  );
}

/** Empty where the coach has no fact to point to. */
export const reasonOf = ({ reason }: Judgement, who: Who): string =>
  reason ? text({ mistakes }).mistakes.why(reason, who) : "";
