import type { JSX } from "preact";
import { unpackGame } from "../../rules/record/link.ts";
import { botsHaveChanged, matchFromRecord, resultOf } from "../../table/match.ts";
import { deals } from "../../text/en/page/deals.ts";
import { review } from "../../text/en/page/review.ts";
import { describeFailure } from "../archive/failure.ts";
import { dayOfDeal } from "../local/deal-day.ts";
import { againstBots } from "../local/seats.ts";
import { text } from "../platform/language.ts";
import type { ScreenProps } from "../platform/router.ts";
import { formatDay, useToday } from "../progress/day.ts";
import { challengeFrom } from "../share/challenge.ts";
import { Page } from "../ui/page.tsx";
import { namesOf } from "../ui/player-names.ts";
import { FixedDeal } from "./fixed-deal.tsx";

export function ChallengeScreen({ args: [code = ""] }: ScreenProps): JSX.Element {
  const t = text({ deals, review });
  const today = useToday();
  const refusal = (why: string): JSX.Element => (
    <Page title={t.deals.challenge}>
      <p class="panel warning">{why}</p>
    </Page>
  );
  try {
    const theirs = matchFromRecord(unpackGame(code));
    const challenge = challengeFrom(theirs);
    if (!challenge) return refusal(resultOf(theirs) ? t.deals.noChallenge : t.review.unfinished);
    const players = againstBots(theirs.players.map(({ bot }) => bot));
    const intro = t.deals.challengeText(namesOf(theirs.players)[challenge.seat], challenge.outcome, challenge.assisted);
    const day = dayOfDeal(theirs);
    return (
      <FixedDeal title={t.deals.challenge} intro={intro} match={{ ...challenge.fresh, players }}>
        {day && (
          <p>{day === today ? t.deals.todaysDeal : t.deals[day < today ? "pastDeal" : "futureDeal"](formatDay(day))}</p>
        )}
        {botsHaveChanged(theirs) && (
          <p>
            <b>{t.deals.botsChanged}</b>
          </p>
        )}
      </FixedDeal>
    );
  } catch (error) {
    return refusal(describeFailure(error));
  }
}
