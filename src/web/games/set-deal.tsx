// Deals that other people play too: the daily one, and a friend's challenge.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { rulesInForce } from "../../rules/deal.ts";
import { timeline } from "../../rules/game.ts";
import { RecordError } from "../../rules/record.ts";
import { type Match, matchFromRecord, scoreOf, startMatch } from "../../table/match.ts";
import { cleanName } from "../../table/names.ts";
import { againstBots } from "../local/seats.ts";
import { unfinishedMatch, useStart } from "../local/start.tsx";
import type { ScreenProps } from "../state/route.ts";
import { Button } from "../ui/controls.tsx";
import { today } from "../ui/download.ts";
import { Page } from "../ui/page.tsx";
import { language, words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { hasSeenDeal, lastGameWith } from "./archive.ts";
import { tellFailure } from "./failure.ts";
import { unpackGame } from "./game-link.ts";
import { GameList } from "./game-list.tsx";
import { onlyPerson, type Summary } from "./summary.ts";

export function DailyDeal(): JSX.Element {
  const day = today();
  const players = againstBots(["medium", "hard"]);
  const match = startMatch({ players, rules: {}, dealer: "lot", seed: `daily/${day}`, botSeed: `bots/${day}` });
  const date = new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeZone: "UTC" }).format(new Date(day));
  return <SetDeal title={words().daily} text={moreWords().games.dailyText(date)} match={match} />;
}

export function Challenge({ args: [code = ""] }: ScreenProps): JSX.Element {
  const m = moreWords().games;
  try {
    const theirs = matchFromRecord(unpackGame(code));
    const seat = onlyPerson(theirs);
    if (seat === null) throw new RecordError("bad-record", "A challenge seats one person among bots.");
    const players = againstBots(theirs.players.map(({ bot }) => bot));
    const match = { ...theirs, players, game: timeline(theirs.game)[0], resigned: [], assisted: false };
    const text = m.challengeText(cleanName(theirs.players[seat].name), scoreOf(theirs)[seat] > 0);
    return <SetDeal title={m.challenge} text={text} match={match} />;
  } catch (error) {
    return (
      <Page title={m.challenge}>
        <p class="panel warning">{tellFailure(error)}</p>
      </Page>
    );
  }
}

function SetDeal({ title, text, match }: { title: string; text: string; match: Match }): JSX.Element {
  const t = words();
  const m = moreWords().games;
  const { deck, rules } = match.game.deal;
  const [start, question] = useStart();
  const [seen, setSeen] = useState<boolean | null>(null);
  useEffect(() => void hasSeenDeal(deck).then(setSeen, () => setSeen(false)), []);
  const [earlier, setEarlier] = useState<Summary | undefined>(undefined);
  useEffect(() => void lastGameWith(deck).then(setEarlier, console.warn), []);
  const underWay = unfinishedMatch()?.game.deal.deck.join() === deck.join();
  const rivals = match.players.flatMap(({ name, bot }) => (bot ? `${name} (${t.levels[bot]})` : []));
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
      {earlier && <GameList games={[earlier]} />}
      {underWay ? (
        <a class="button primary" href="#/game">
          {t.resume}
        </a>
      ) : (
        seen !== null && (
          <Button primary onClick={() => start({ ...match, assisted: seen })}>
            {m.playDeal}
          </Button>
        )
      )}
      {question}
    </Page>
  );
}
