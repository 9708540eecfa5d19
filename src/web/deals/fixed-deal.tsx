import type { JSX } from "preact";
import { rulesInForce } from "../../rules/house-rules.ts";
import type { Match } from "../../table/match.ts";
import { hasSeenDeal, listGames } from "../archive/archive.ts";
import { GameList } from "../archive/game-list.tsx";
import { dealHash } from "../archive/summary.ts";
import { useArchive } from "../archive/use-archive.ts";
import { isOnTable, newTry } from "../local/tries.ts";
import { unfinishedMatch, useStart } from "../local/use-start.tsx";
import { fullText } from "../platform/full-text.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { namesOf } from "../ui/player-names.ts";

/** The way into a deal that other people play too, with the earlier tries at it. */
export function FixedDeal({ title, intro, match }: { title: string; intro: string; match: Match }): JSX.Element {
  const t = fullText();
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
  const houseRules = rulesInForce(rules).map((rule) => t.houseRules[rule].name);
  return (
    <Page title={title}>
      <div class="panel">
        <p>{intro}</p>
        <p>
          <b>{t.myGames.against}:</b> {[...rivals, ...houseRules].join(" · ")}
        </p>
        {seen && !underWay && <p>{t.deals.seenBefore}</p>}
      </div>
      {underWay ? (
        <a class="button primary" href="#/game">
          {t.home.resume}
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
        {fullText().deals.playDeal}
      </Button>
      {question}
    </>
  );
}
