import type { JSX } from "preact";
import { addDays, isDone, longestStreakOf } from "../../progress/daily.ts";
import { daily as dailyText } from "../../text/en/page/daily.ts";
import { text } from "../platform/language.ts";
import { formatDay } from "../progress/day.ts";
import { daily, progress, streak } from "../progress/progress.ts";
import { Icon } from "../ui/icon.tsx";
import { pictureStyle } from "../ui/picture.tsx";
import "../ui/cloth-panel.css";
import "./streak.css";

const weekUpTo = (day: string): string[] => [6, 5, 4, 3, 2, 1, 0].map((ago) => addDays(day, -ago));

/** The date, the streak and the last seven days. */
export function Streak({ day }: { day: string }): JSX.Element {
  const t = text({ daily: dailyText }).daily;
  const { length: days, bridged } = streak(day);
  const week = weekUpTo(day);
  const skipped = week.findLast((each) => bridged.includes(each));
  const longest = longestStreakOf(progress.value);
  return (
    <section class="streak cloth-panel">
      <p class="streak-count" style={pictureStyle("sunburst")}>
        <b class="display">{days}</b> <span>{t.inARow(days)}</span>
      </p>
      <h2>{formatDay(day)}</h2>
      <ol class="week">
        {week.map((each) => {
          const done = isDone(daily(each));
          return (
            <li key={each} data-done={done} data-bridged={bridged.includes(each)} aria-current={each === day && "date"}>
              <span aria-hidden="true">{done ? <Icon name="check" /> : formatDay(each, { day: "numeric" })}</span>
              <span class="unseen">{t.dayDone(formatDay(each, { weekday: "long" }), done)}</span>
            </li>
          );
        })}
      </ol>
      <p class="streak-note">
        {isDone(daily(day)) ? t.counted : days > 0 ? t.keepStreak : t.startStreak}{" "}
        {longest > Math.max(days, 1) && t.longest(longest)}{" "}
        {skipped && t.bridged(formatDay(skipped, { day: "numeric", month: "long" }))}
      </p>
    </section>
  );
}
