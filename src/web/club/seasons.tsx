import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeasonView } from "../../client/index.ts";
import { club } from "../../text/en/page/club.ts";
import { clubResults } from "../../text/en/page/club-results.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { reloadIfStale } from "../platform/new-build.ts";
import { Select } from "../ui/fields.tsx";
import { Action, Problem, useAnswer } from "./action.tsx";
import { ClubPage } from "./club-page.tsx";
import { NightStandings } from "./night.tsx";
import { Podium, Standings } from "./standings.tsx";
import { dayOf } from "./time.tsx";
import type { VisitProps } from "./visit.ts";

export function Seasons({ visit }: VisitProps): JSX.Element {
  const t = text({ club, clubRounds });
  const { season, night } = visit.state;
  const [number, setNumber] = useState(season.number);
  return (
    <ClubPage visit={visit} title={t.club.standings}>
      {season.number > 1 && (
        <Select
          label={t.club.seasons}
          options={Array.from({ length: season.number }, (_, index) => season.number - index)}
          value={number}
          text={t.club.season}
          onChange={setNumber}
        />
      )}
      {number === season.number ? (
        <Season visit={visit} season={season} />
      ) : (
        <ClosedSeason key={number} visit={visit} number={number} />
      )}
      {night?.finished && <NightStandings visit={visit} night={night} title={t.clubRounds.lastNight} />}
    </ClubPage>
  );
}

function ClosedSeason({ visit, number }: VisitProps & { number: number }): JSX.Element {
  const [season, problem] = useAnswer(() => visit.club.season(number), number);
  return season ? <Season visit={visit} season={season} /> : <Problem text={problem} />;
}

function Season({ visit, season }: VisitProps & { season: SeasonView }): JSX.Element {
  const t = text({ club }).club;
  const { number, beganAt, closedAt, standings, games } = season;

  async function exportResults(): Promise<void> {
    const [{ resultsWorkbook }, played] = await Promise.all([
      reloadIfStale(import("./results-workbook.ts")),
      visit.club.gamesOfSeason(number),
    ]);
    const results = {
      standings,
      // A game that has ended since the press is not in these standings.
      games: played.filter((game) => game.number <= games[1]),
      nameOf: (id: string | null): string => visit.person(id).name,
    };
    download(`detonator-season-${number}.xlsx`, await resultsWorkbook(results, text({ clubResults }).clubResults));
  }

  return (
    <>
      {closedAt && standings.length > 0 && <Podium visit={visit} standings={standings} title={t.season(number)} />}
      <section class="panel">
        <h2 class="band">{t.season(number)}</h2>
        <small>{closedAt ? `${dayOf(beganAt)} – ${dayOf(closedAt)}` : t.since(dayOf(beganAt))}</small>
        {standings.length > 0 ? <Standings visit={visit} standings={standings} /> : <p>{t.noStandings}</p>}
        <small>{t.pointsRule}</small>
      </section>
      {games[1] >= games[0] && <Action label={t.exportResults} run={exportResults} />}
    </>
  );
}
