import type { JSX } from "preact";
import { longestStreakOf } from "../../progress/daily.ts";
import { SETTLING_GAMES } from "../../progress/ladder.ts";
import { countSolved } from "../../progress/puzzles.ts";
import { accuracyHistory, accuracyTrend, RECENT_GAMES } from "../../progress/reviews.ts";
import { ladder } from "../../text/en/page/ladder.ts";
import { progress as progressText } from "../../text/en/page/progress.ts";
import { text } from "../platform/language.ts";
import { useToday } from "./day.ts";
import { ladderRating, progress, streak } from "./progress.ts";
import "./progress-panel.css";

const CHARTED_GAMES = 60;

/** Rating and accuracy over time, puzzles and streak. */
export function ProgressPanel({ ladderLink }: { ladderLink?: boolean }): JSX.Element {
  const t = text({ progress: progressText }).progress;
  const today = useToday();
  const longest = longestStreakOf(progress.value);
  return (
    <section class="panel progress-panel" aria-labelledby="progress-title">
      <h2 id="progress-title" class="band">
        {t.title}
      </h2>
      <div class="measures">
        <div class="measure" data-measure="rating">
          <h3>{ladderLink ? <a href="#/ladder">{t.rating}</a> : t.rating}</h3>
          <Rating />
        </div>
        <div class="measure" data-measure="accuracy">
          <h3>{t.accuracy}</h3>
          <Accuracy />
        </div>
        <div class="measure" data-measure="puzzles">
          <h3>
            <a href="#/puzzles">{t.puzzles}</a>
          </h3>
          <b class="display">{countSolved(progress.value)}</b>
        </div>
        <div class="measure" data-measure="streak">
          <h3>
            <a href="#/daily">{t.streak}</a>
          </h3>
          <b class="display">{streak(today).length}</b> {longest > 0 && <small>{t.best(longest)}</small>}
        </div>
      </div>
    </section>
  );
}

function Rating(): JSX.Element {
  const t = text({ ladder, progress: progressText });
  const { rating, provisional, games } = ladderRating.value;
  if (games.length === 0) return <p class="no-trend">{t.progress.noRating}</p>;
  const charted = games.slice(-CHARTED_GAMES);
  const values = [charted[0].before, ...charted.map(({ after }) => after)];
  const settled = games.slice(SETTLING_GAMES - 1).map(({ after }) => after);
  return (
    <>
      <b class="display">{t.ladder.rating(rating, provisional)}</b>
      <Trend values={values} span={100} label={t.progress.trend(String(values[0]), String(rating))} />
      <small>
        {provisional ? t.progress.provisional(SETTLING_GAMES - games.length) : t.progress.best(Math.max(...settled))}
      </small>
    </>
  );
}

function Accuracy(): JSX.Element {
  const t = text({ progress: progressText }).progress;
  const values = accuracyTrend(progress.value).slice(-CHARTED_GAMES);
  if (values.length === 0) return <p class="no-trend">{t.noAccuracy}</p>;
  const games = accuracyHistory(progress.value).slice(-CHARTED_GAMES);
  const [first, last] = [values[0], values[values.length - 1]].map((value) => t.percent(Math.round(value)));
  return (
    <>
      <b class="display">{last}</b>
      <Trend values={values} dots={games.map(({ accuracy }) => accuracy)} span={20} label={t.trend(first, last)} />
      <small>{t.meanOf(Math.min(values.length, RECENT_GAMES))}</small>
    </>
  );
}

const WIDTH = 150;
const HEIGHT = 56;
const MARGIN = 5;

interface TrendProps {
  /** Oldest first, and at least one. */
  values: number[];
  /** Each game's own figure, where `values` are smoothed. */
  dots?: number[];
  /** The least range from bottom to top, so that a small change looks small. */
  span: number;
  label: string;
}

/** A small line chart, with a step for each game. */
function Trend({ values, dots = [], span, label }: TrendProps): JSX.Element {
  const [low, high] = [Math.min(...values, ...dots), Math.max(...values, ...dots)];
  const x = (index: number): number =>
    MARGIN + (WIDTH - 2 * MARGIN) * (values.length > 1 ? index / (values.length - 1) : 1);
  const y = (value: number): number =>
    HEIGHT / 2 - ((HEIGHT - 2 * MARGIN) * (value - (low + high) / 2)) / Math.max(high - low, span);
  const line = `M${MARGIN} ${y(values[0])}${values.map((value, index) => `L${x(index)} ${y(value)}`).join("")}`;
  const last = values.length - 1;
  return (
    <svg class="trend" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <path class="trend-area" d={`${line}V${HEIGHT}H${MARGIN}Z`} />
      <path class="trend-dots" d={dots.map((value, index) => `M${x(index)} ${y(value)}h0`).join("")} />
      <path class="trend-line" d={line} />
      <circle cx={x(last)} cy={y(values[last])} r={3.5} />
    </svg>
  );
}
