// Deals that other people play too: the daily one, and a friend's challenge.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rulesInForce } from "../../rules/deal.ts";
import { type Match, matchFromRecord, resultOf, startMatch } from "../../table/match.ts";
import { hasSeenDeal, listGames } from "../archive/archive.ts";
import { describeFailure } from "../archive/failure.ts";
import { GameList } from "../archive/game-list.tsx";
import { dealHash } from "../archive/summary.ts";
import { useArchive } from "../archive/use-archive.ts";
import { againstBots } from "../local/seats.ts";
import { isOnTable, newTry } from "../local/tries.ts";
import { unfinishedMatch, useStart } from "../local/use-start.tsx";
import { today } from "../platform/download.ts";
import { language, words } from "../platform/language.ts";
import type { ScreenProps } from "../platform/router.ts";
import { challengeFrom } from "../share/challenge.ts";
import { unpackGame } from "../share/game-link.ts";
import { Button } from "../ui/controls.tsx";
import { moreWords } from "../ui/more.ts";
import { Page } from "../ui/page.tsx";
import { namesOf } from "../ui/player-names.ts";

function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    // One timer set for midnight would be late by as long as the device had slept.
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export function DailyDeal(): JSX.Element {
  const day = useToday();
  const players = againstBots(["medium", "hard"]);
  const match = startMatch({ players, rules: {}, dealer: "lot", seed: `daily/${day}`, botSeed: `bots/${day}` });
  const date = new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeZone: "UTC" }).format(new Date(day));
  return <SetDeal key={day} title={words().daily} text={moreWords().games.dailyText(date)} match={match} />;
}

export function Challenge({ args: [code = ""] }: ScreenProps): JSX.Element {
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
    return <SetDeal title={m.challenge} text={text} match={{ ...challenge.fresh, players }} />;
  } catch (error) {
    return refusal(describeFailure(error));
  }
}

function SetDeal({ title, text, match }: { title: string; text: string; match: Match }): JSX.Element {
  const t = words();
  const m = moreWords().games;
  const { deck, rules } = match.game.deal;
  const deal = dealHash(deck);
  // With no storage there are no earlier tries.
  const archived = useArchive(() => hasSeenDeal(deck).catch(() => false));
  const games = useArchive(() => listGames().catch(() => []));
  const tries = games?.filter((game) => game.deal === deal) ?? [];
  const seen = isOnTable(deck) || archived;
  const underWay = isOnTable(deck) && unfinishedMatch() !== null;
  const names = namesOf(match.players);
  const rivals = match.players.flatMap(({ bot }, seat) => (bot ? `${names[seat]} (${t.levels[bot]})` : []));
  const houseRules = rulesInForce(rules).map((rule) => t.ruleNames[rule]);
  return (
    <Page title={title}>
      <div class="panel">
        <p>{text}</p>
        <p>
          <b>{m.against}:</b> {[...rivals, ...houseRules].join(" · ")}
        </p>
        {seen && !underWay && <p>{m.seenBefore}</p>}
      </div>
      {underWay ? (
        <a class="button primary" href="#/game">
          {t.resume}
        </a>
      ) : (
        // The key withdraws a question that was put while the deal was still unseen.
        seen !== null && <PlayButton key={seen} match={match} seen={seen} />
      )}
      {tries.length > 0 && <GameList games={tries} />}
    </Page>
  );
}

function PlayButton({ match, seen }: { match: Match; seen: boolean }): JSX.Element {
  const [start, question] = useStart();
  return (
    <>
      <Button primary onClick={() => start(newTry(match, seen))}>
        {moreWords().games.playDeal}
      </Button>
      {question}
    </>
  );
}
