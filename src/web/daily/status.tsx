import type { JSX } from "preact";
import { daily as dailyText } from "../../text/en/page/daily.ts";
import { text } from "../platform/language.ts";
import { useToday } from "../progress/day.ts";
import { daily, streak } from "../progress/progress.ts";

/** For the first screen: what still waits today, and the streak. */
export function DailyStatus(): JSX.Element {
  const t = text({ daily: dailyText }).daily;
  const day = useToday();
  const { puzzles, deal } = daily(day);
  const days = streak(day).length;
  return (
    <>
      {t.waiting([...puzzles, deal].filter((part) => !part).length)}{" "}
      {days > 0 && <span class="stamp">{`${days} ${t.inARow(days)}`}</span>}
    </>
  );
}
