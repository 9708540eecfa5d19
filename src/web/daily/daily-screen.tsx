import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Attempt } from "../../progress/facts.ts";
import { daily as dailyText } from "../../text/en/page/daily.ts";
import { home } from "../../text/en/page/home.ts";
import { DealEntry, isUnderWay } from "../deals/deal-entry.tsx";
import { text } from "../platform/language.ts";
import { linkTo, type ScreenProps } from "../platform/router.ts";
import { hasOpenedDaily } from "../platform/settings.ts";
import { useToday } from "../progress/day.ts";
import { daily, streak } from "../progress/progress.ts";
import { ShareField } from "../share/share-field.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { Tile } from "../ui/tile.tsx";
import { DailyPuzzle } from "./daily-puzzle.tsx";
import { dealOf } from "./deal.ts";
import { DealScore } from "./deal-score.tsx";
import { DealScreen } from "./deal-screen.tsx";
import { markOf, shareText } from "./share-text.ts";
import { Streak } from "./streak.tsx";
import "./daily-screen.css";

export function DailyRoute({ args: [part = ""] }: ScreenProps): JSX.Element {
  useEffect(() => hasOpenedDaily.set(true), []);
  if (/^[1-3]$/.test(part)) return <DailyPuzzle index={Number(part) - 1} />;
  return part.toLowerCase() === "deal" ? <DealScreen /> : <DailyScreen />;
}

function DailyScreen(): JSX.Element {
  const t = text({ daily: dailyText, home });
  const day = useToday();
  const match = useMemo(() => dealOf(day), [day]);
  const { puzzles, deal } = daily(day);
  // One thing is gold: the deal if it is under way, then each puzzle not yet tried, then the deal.
  const next = isUnderWay(match) ? -1 : puzzles.indexOf(null);
  const message = shareText(day, { puzzles, deal }, streak(day).length);
  return (
    <Page title={t.home.choices.daily.title}>
      <div class="daily" key={day}>
        <Streak day={day} />
        <section class="panel">
          <h2 class="band">{t.daily.puzzles}</h2>
          <ol class="daily-puzzles">
            {puzzles.map((attempt, index) => (
              <PuzzleLink key={index} index={index} attempt={attempt} next={index === next} />
            ))}
          </ol>
        </section>
        <section class="panel">
          <h2 class="band">{t.home.dailyDeal}</h2>
          {!deal && <p>{t.daily.scoring}</p>}
          <DealScore day={day} />
          <DealEntry match={match} primary={next < 0 && !deal} />
        </section>
        {(deal || puzzles.some(Boolean)) && (
          <section class="panel">
            <ShareField key={message} label={t.daily.share} message={message} link={linkTo("daily")} />
          </section>
        )}
        <Tile href="#/puzzles" icon="fan" {...t.daily.morePuzzles} />
        <small>{t.daily.sameForAll}</small>
      </div>
    </Page>
  );
}

const ICONS: Record<ReturnType<typeof markOf>, IconName> = {
  untried: "play",
  firstTry: "check",
  solved: "check",
  missed: "close",
};

function PuzzleLink({ index, attempt, next }: { index: number; attempt: Attempt | null; next: boolean }): JSX.Element {
  const t = text({ daily: dailyText }).daily;
  const mark = markOf(attempt);
  return (
    <li>
      <a class={next ? "button primary" : "button"} href={`#/daily/${index + 1}`} data-mark={mark}>
        <span class="mark">
          <Icon name={ICONS[mark]} />
        </span>
        {t.puzzle(index + 1)} <small>{mark === "untried" ? t.steps[index] : t.marks[mark]}</small>
      </a>
    </li>
  );
}
