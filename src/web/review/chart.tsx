import type { JSX } from "preact";
import { chanceInPercent } from "../../coach/grades.ts";
import type { Judgement } from "../../coach/review.ts";
import type { Step, Summary } from "../../coach/summary.ts";
import { stepsInPercent } from "../../table/review.ts";
import { review } from "../../text/en/page/review.ts";
import type { Person } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { Mark } from "./verdict.tsx";
import "./chart.css";

/** More would hide the line. The list under the chart has them all. */
const MOST_MARKS = 10;

interface ChartProps {
  summary: Summary;
  /** The judgements that the summary is of. */
  judgements: readonly Judgement[];
  player: Person;
  /** How many moves the game has, and how many the board shows. */
  moves: number;
  at: number;
  onSeek(moves: number): void;
}

/** One player's chance over the game. An event takes time, and a choice drops straight down. The whole chart is a slider. */
export function Chart({ summary, judgements, player, moves, at, onSeek }: ChartProps): JSX.Element {
  const t = text({ review });
  const { start, steps } = summary;
  const across = (number: number): number => (100 * number) / Math.max(1, moves);
  const down = (chance: number): number => 100 - 100 * chance;
  // The chance before a move is drawn at that move, which is what makes the choice upright.
  const placeOf = (index: number): number =>
    index < 0 ? 0 : across(steps[steps[index + 1]?.kind === "choice" ? index + 1 : index].number);
  const ends = steps.map(({ to }, index) => `${placeOf(index)},${down(to)}`);
  const line = [`0,${down(start)}`, ...ends];
  const pathOf = (kind: Step["kind"]): string =>
    steps
      .map((step, index) =>
        step.kind === kind && (kind === "event" || step.from > step.to) ? `M${line[index]}L${ends[index]}` : "",
      )
      .join("");
  const costliest = judgements
    .filter(({ verdict }) => verdict)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_MARKS);
  const now = stepsInPercent(summary).findLast(({ number }) => number <= at)?.to ?? chanceInPercent(start);
  return (
    <figure class="panel chances">
      <figcaption class="display">
        <span>{t.review.chances(player)}</span> <b>{now}%</b>
      </figcaption>
      <div class="chart">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line.join(" ")} ${placeOf(steps.length - 1)},100`} />
          <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
          <path class="cursor" d={`M${across(at)} 0V100`} />
          <path data-kind="event" d={pathOf("event")} />
          <path data-kind="choice" d={pathOf("choice")} />
        </svg>
        {costliest.map(
          ({ number, chance, verdict }) =>
            verdict && (
              <Mark key={number} verdict={verdict} style={{ left: `${across(number)}%`, top: `${down(chance)}%` }} />
            ),
        )}
        <input
          type="range"
          max={moves}
          value={at}
          aria-label={t.review.moveSlider}
          aria-valuetext={`${at} / ${moves}: ${now}%`}
          onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="legend">
        <li>
          <svg viewBox="0 0 20 14" aria-hidden="true">
            <path data-kind="event" d="M1 11L8 4L13 9L19 3" />
          </svg>
          {t.review.events}
        </li>
        <li>
          <svg viewBox="0 0 20 14" aria-hidden="true">
            <path data-kind="choice" d="M14 0V14" />
          </svg>
          {t.review.choices}
        </li>
      </ul>
    </figure>
  );
}
