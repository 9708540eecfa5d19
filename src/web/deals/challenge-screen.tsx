import type { JSX } from "preact";
import { matchFromRecord, resultOf } from "../../table/match.ts";
import { describeFailure } from "../archive/failure.ts";
import { againstBots } from "../local/seats.ts";
import type { ScreenProps } from "../platform/router.ts";
import { challengeFrom } from "../share/challenge.ts";
import { unpackGame } from "../share/game-link.ts";
import { moreWords } from "../ui/more.ts";
import { Page } from "../ui/page.tsx";
import { namesOf } from "../ui/player-names.ts";
import { FixedDeal } from "./fixed-deal.tsx";

export function ChallengeScreen({ args: [code = ""] }: ScreenProps): JSX.Element {
  const m = moreWords().games;
  const refusal = (why: string): JSX.Element => (
    <Page title={m.challenge}>
      <p class="panel warning">{why}</p>
    </Page>
  );
  try {
    const theirs = matchFromRecord(unpackGame(code));
    const challenge = challengeFrom(theirs);
    if (!challenge) return refusal(resultOf(theirs) ? m.noChallenge : moreWords().coach.unfinished);
    const players = againstBots(theirs.players.map(({ bot }) => bot));
    const text = m.challengeText(namesOf(theirs.players)[challenge.seat], challenge);
    return <FixedDeal title={m.challenge} text={text} match={{ ...challenge.fresh, players }} />;
  } catch (error) {
    return refusal(describeFailure(error));
  }
}
