import type { JSX } from "preact";
import { daily } from "../../text/en/page/daily.ts";
import { home } from "../../text/en/page/home.ts";
import { FixedDeal } from "../deals/fixed-deal.tsx";
import { text } from "../platform/language.ts";
import { formatDay, useToday } from "../progress/day.ts";
import { dealOf } from "./deal.ts";
import { DealScore } from "./deal-score.tsx";

export function DealScreen(): JSX.Element {
  const t = text({ daily, home });
  const day = useToday();
  const intro = `${t.daily.dealText(formatDay(day))} ${t.daily.scoring}`;
  return (
    <FixedDeal key={day} title={t.home.dailyDeal} intro={intro} match={dealOf(day)} back="#/daily">
      <DealScore day={day} />
    </FixedDeal>
  );
}
