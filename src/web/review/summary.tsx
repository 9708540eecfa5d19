import type { ComponentChildren, JSX } from "preact";
import type { Summary } from "../../coach/summary.ts";
import { signed, sumInPercent } from "../../table/review.ts";
import { endingOf, type TableState } from "../../table/table.ts";
import { review } from "../../text/en/page/review.ts";
import { narration } from "../../text/en/shared/narration.ts";
import { reviewSummary } from "../../text/en/shared/review-summary.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { HouseRules } from "./house-rules.tsx";
import "./summary.css";

interface SummaryProps {
  summary: Summary;
  /** Until then, the figures are those of the moves judged so far. */
  complete: boolean;
  /** The table as the game ended. */
  end: TableState;
  seat: number;
  who: Who;
  children: ComponentChildren;
}

/** How the game ended, the accuracy, and luck and skill as a sum. */
export function SummaryPanel({ summary, complete, end, seat, who, children }: SummaryProps): JSX.Element {
  const t = text({ narration, review, reviewSummary });
  const words = t.reviewSummary;
  const ending = endingOf(end);
  const story = ending && t.narration.ending(ending, who);
  const { start, luck, skill, result } = sumInPercent(summary);
  const left = end.seats[seat].resigned || ending?.passedOver === seat;
  const total = !complete ? t.review.soFar : left ? words.lastChance : words.result;
  const tone = (points: number): string | undefined =>
    !complete || points === 0 ? undefined : points > 0 ? "good" : "bad";
  const terms = [
    ["start", words.start, `${start}%`],
    ["luck", words.luck, signed(luck), tone(luck)],
    ["skill", words.skill, signed(skill), tone(skill)],
    ["result", total, `${result}%`],
  ];
  return (
    <section class="panel review-summary" aria-busy={!complete}>
      <h2 class="band">{story?.heading}</h2>
      {story?.reason && <p>{story.reason}</p>}
      <div class="figures">
        <p class="seal">
          <b>{summary.accuracy === null ? "–" : Math.round(summary.accuracy)}</b> <span>{words.accuracy}</span>
        </p>
        <dl class="sum">
          {terms.map(([term, name, value, colour]) => (
            <div key={term} data-term={term}>
              <dt>{name}</dt>
              <dd class={colour}>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <small>
        {complete && summary.accuracy === null && `${words.noChoices} `}
        {words.method(who(seat))} <HouseRules rules={end.view.rules} />
      </small>
      {children}
    </section>
  );
}
