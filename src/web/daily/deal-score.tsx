import type { JSX } from "preact";
import { daily as dailyText } from "../../text/en/page/daily.ts";
import { text } from "../platform/language.ts";
import { formatDay, useToday } from "../progress/day.ts";
import { daily } from "../progress/progress.ts";
import { useScoring } from "./deal.ts";
import { dealResult } from "./share-text.ts";
import "./deal-score.css";

/** What the first attempt at a day's deal came to. Nothing, until there has been one. */
export function DealScore({ day }: { day: string }): JSX.Element | null {
  const t = text({ daily: dailyText }).daily;
  const scoring = useScoring(day);
  const { deal } = daily(day);
  if (!deal) return scoring ? <div class="unseen" role="status" aria-busy="true" /> : null;
  return (
    <div class="deal-score" role="status">
      <b class={deal.won ? "display good" : "display"}>{dealResult(deal)}</b>
      {deal.accuracy !== null ? (
        <b class="display">{t.accuracy(Math.round(deal.accuracy))}</b>
      ) : (
        scoring && !deal.gaveUp && <small>{t.judging}</small>
      )}
      {deal.assisted && <span class="stamp">{t.withHelp}</span>}
    </div>
  );
}

/** What the table's result offers after a daily deal. */
export function AfterDeal({ day }: { day: string }): JSX.Element {
  const t = text({ daily: dailyText }).daily;
  const today = useToday();
  return (
    <>
      <p>{day === today ? t.firstAttempt : t.firstAttemptOn(formatDay(day))}</p>
      <DealScore day={day} />
      <a class="button primary" href="#/daily">
        {t.toDaily}
      </a>
    </>
  );
}
