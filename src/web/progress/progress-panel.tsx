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
import { Trend } from "./trend.tsx";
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
