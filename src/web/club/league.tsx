import type { JSX } from "preact";
import type { TournamentView } from "../../client/index.ts";
import { tableInPlay } from "../../club/tournament.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { text } from "../platform/language.ts";
import { NotifyToggle } from "../push/notify-toggle.tsx";
import { StoredSwitch } from "./action.tsx";
import { ClubPage, ToMyTable } from "./club-page.tsx";
import { Podium, StandingsPanel } from "./standings.tsx";
import { EndEarly, StartLeague } from "./start.tsx";
import { RoundTables } from "./table-list.tsx";
import { momentOf } from "./time.tsx";
import { running, type VisitProps } from "./visit.ts";

export function League({ visit }: VisitProps): JSX.Element {
  const t = text({ clubRounds }).clubRounds;
  const { league } = visit.state;
  const going = running(league);
  return (
    <ClubPage visit={visit} title={t.league}>
      {league?.finished && <Podium visit={visit} standings={league.standings} title={t.leagueWinners} />}
      {going ? (
        <Round visit={visit} league={going} />
      ) : (
        <>
          <p class="club-note">
            {t.leagueText} {!visit.self?.organiser && t.awaitLeague}
          </p>
          {visit.self?.organiser && <StartLeague visit={visit} />}
        </>
      )}
      <div class="panel">
        <StoredSwitch
          {...t.inLeague}
          checked={visit.self?.inLeague ?? false}
          store={(playing) => visit.club.takePart("league", playing)}
        />
        <NotifyToggle />
      </div>
      {league && <StandingsPanel visit={visit} standings={league.standings} />}
      {going && <RoundTables visit={visit} tournament={going} />}
      {going && <EndEarly visit={visit} occasion="league" />}
    </ClubPage>
  );
}

function Round({ visit, league }: VisitProps & { league: TournamentView }): JSX.Element {
  const t = text({ clubRounds }).clubRounds;
  const { round, rounds, roundEndsAt } = league;
  const code = tableInPlay(league, visit.state.me);
  return (
    <section class="cloth-panel club-cloth">
      <h2>{t.round(round, rounds)}</h2>
      <p>
        {roundEndsAt && t.endsBy(momentOf(roundEndsAt))}{" "}
        {league.tables.some(({ left }) => left?.includes(visit.state.me)) && `${t.youLeft} `}
        {!code && visit.self?.inLeague && round < rounds && t.nextLeagueRound}
      </p>
      {code && <ToMyTable visit={visit} code={code} />}
    </section>
  );
}
