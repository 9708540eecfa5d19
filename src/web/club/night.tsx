import type { JSX } from "preact";
import type { TournamentView } from "../../client/index.ts";
import { tableInPlay } from "../../club/tournament.ts";
import { club } from "../../text/en/page/club.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { text } from "../platform/language.ts";
import { Fold } from "../ui/fold.tsx";
import { Action, StoredSwitch } from "./action.tsx";
import { ToMyTable } from "./club-page.tsx";
import { MergeRequests } from "./merges.tsx";
import { peopleHere } from "./people.tsx";
import { Podium, Standings, StandingsPanel } from "./standings.tsx";
import { EndEarly, VoidRound } from "./start.tsx";
import { RoundTables } from "./table-list.tsx";
import { Countdown } from "./time.tsx";
import type { Visit, VisitProps } from "./visit.ts";

interface NightProps extends VisitProps {
  night: TournamentView;
}

/** What a member with no game going on can expect. */
export function outlookOf({ state, self }: Visit, { round, rounds, tables, voidedRounds }: TournamentView): string {
  const t = text({ clubRounds }).clubRounds;
  if (self?.leftGame) return round < rounds ? `${t.youLeft} ${t.outForNight}` : t.youLeft;
  if (self?.sittingOut) return t.sittingOut;
  if (voidedRounds.includes(round)) return `${t.roundVoided(round)} ${t.seatedNext}`;
  const wasSeated = tables.some(({ players }) => players.includes(state.me));
  if (!wasSeated) return round < rounds ? t.latecomer : t.tooLate;
  return round < rounds ? t.seatedNext : t.stillPlaying(tables.filter(({ finished }) => !finished).length);
}

export function SitOut({ visit }: VisitProps): JSX.Element {
  return (
    <div class="panel">
      <StoredSwitch
        {...text({ clubRounds }).clubRounds.sitOut}
        checked={visit.self?.sittingOut ?? false}
        store={(out) => visit.club.takePart("night", !out)}
      />
    </div>
  );
}

export function RunningNight({ visit, night }: NightProps): JSX.Element {
  const t = text({ clubRounds });
  const code = tableInPlay(night, visit.state.me);
  const hasNextRound = night.round < night.rounds;
  const asks = hasNextRound && visit.self?.leftGame;
  return (
    <>
      <section class="cloth-panel club-cloth">
        <h2>{t.clubRounds.round(night.round, night.rounds)}</h2>
        <Countdown night={night} />
        <p role="status">{code ? t.clubRounds.gameIsOn : outlookOf(visit, night)}</p>
        {code && <ToMyTable visit={visit} code={code} />}
        {asks && (
          <>
            <Action primary label={t.clubRounds.playOn} run={() => visit.club.takePart("night", true)} />
            <Action label={t.clubRounds.stayOut} run={() => visit.club.takePart("night", false)} />
          </>
        )}
        {visit.self?.organiser && night.nextRoundAt !== null && (
          <Action label={t.clubRounds.startRound(peopleHere(visit).length)} run={() => visit.club.startRound()} />
        )}
      </section>
      <MergeRequests visit={visit} />
      <VoidRound visit={visit} night={night} />
      <StandingsPanel visit={visit} standings={night.standings} />
      {night.tables.length > 0 && <RoundTables visit={visit} tournament={night} />}
      {hasNextRound && !asks && <SitOut visit={visit} />}
      <EndEarly visit={visit} occasion="night" />
    </>
  );
}

export function NightStandings({ visit, night: { standings }, title }: NightProps & { title: string }): JSX.Element {
  const mine = standings.find(({ id }) => id === visit.state.me);
  return (
    <Fold title={title} note={mine && text({ clubRounds }).clubRounds.myPlace(mine.place, standings.length)}>
      <Standings visit={visit} standings={standings} />
    </Fold>
  );
}

export function FinishedNight({ visit, night }: NightProps): JSX.Element {
  const t = text({ club, clubRounds });
  return (
    <>
      <Podium visit={visit} standings={night.standings} title={t.clubRounds.podium} />
      <NightStandings visit={visit} night={night} title={t.club.standings} />
      <VoidRound visit={visit} night={night} />
    </>
  );
}
