// The club for a whole room to read. It never opens a table, so it can show no card.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TournamentView } from "../../client/index.ts";
import { club } from "../../text/en/page/club.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { text } from "../platform/language.ts";
import { Page } from "../ui/page.tsx";
import { Action } from "./action.tsx";
import { JoinCodes } from "./invite.tsx";
import { Face, Named, peopleHere } from "./people.tsx";
import { Podium, StandingsTable } from "./standings.tsx";
import { FIRST_FORMAT } from "./start.tsx";
import { Countdown } from "./time.tsx";
import { nightJustOver, running, type VisitProps } from "./visit.ts";
import "./big-screen.css";

const PAGE_MS = 7000;
const ROWS = 10;
const TABLES = 6;
const FACES = { alone: 40, underNote: 32 };

/** Nobody can scroll a wall, so a long list turns its own pages, and its letters keep their size. */
function usePages<Item>(items: readonly Item[], size: number): [shown: Item[], mark: ComponentChildren] {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurns((turns) => turns + 1), PAGE_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages > 1]);
  const page = turns % pages;
  const mark = <span class="page-mark">{text({ clubRounds }).clubRounds.page(page + 1, pages)}</span>;
  return [items.slice(page * size, (page + 1) * size), pages > 1 && mark];
}

export function BigScreen({ visit }: VisitProps): JSX.Element {
  const t = text({ club, clubRounds });
  const { state } = visit;
  const night = running(state.night);
  const ended = nightJustOver(state);
  // A voided round has no tables. What matters then is who has come back, and a large code for those who have not.
  const voided = night?.voidedRounds.includes(night.round) ? night : null;
  const shown = voided ? null : (night ?? ended);
  const here = peopleHere(visit).length;
  return (
    <div class="big-screen">
      <Page title={visit.name} back={visit.href()}>
        <div class="wall">
          <section class="panel wall-join">
            <h2 class="band">{t.clubRounds.scanToJoin}</h2>
            <JoinCodes visit={visit} />
            <p>
              {t.clubRounds.orType} <b>{state.invitation.url.replace(/^https:\/\//, "")}</b>
            </p>
            {shown && <b class="display">{t.club.here(here)}</b>}
            {!night && visit.self?.organiser && here > 1 && (
              <Action primary label={t.clubRounds.startNight} run={() => visit.club.startNight(FIRST_FORMAT)} />
            )}
          </section>
          {night && !voided && <Round visit={visit} night={night} />}
          {ended && <Podium visit={visit} standings={ended.standings} title={t.clubRounds.podium} />}
          {shown ? <Board visit={visit} night={shown} /> : <Crowd visit={visit} voided={voided} />}
        </div>
      </Page>
    </div>
  );
}

/** `voided` is a night whose latest round was voided. */
function Crowd({ visit, voided }: VisitProps & { voided: TournamentView | null }): JSX.Element {
  const here = peopleHere(visit).sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const [shown, mark] = usePages(here, voided ? FACES.underNote : FACES.alone);
  return (
    <section class="cloth-panel club-cloth wall-crowd" data-crowded={here.length > 15}>
      <header>
        <h2>
          {text({ club }).club.here(here.length)} {mark}
        </h2>
        {voided && <Countdown night={voided} />}
      </header>
      {voided && <p>{text({ clubRounds }).clubRounds.roundVoided(voided.round)}</p>}
      <ul class="club-faces">
        {shown.map((member) => (
          <li key={member.id}>
            <Face person={member} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Round({ visit, night }: VisitProps & { night: TournamentView }): JSX.Element {
  const t = text({ clubRounds }).clubRounds;
  const numbered = night.tables.map((table, index) => ({ ...table, number: index + 1 }));
  // In a large room, what matters is whom the round is waiting for.
  const playing = numbered.filter(({ finished }) => !finished);
  const [shown, mark] = usePages(numbered.length > TABLES && playing.length > 0 ? playing : numbered, TABLES);
  return (
    <section class="cloth-panel club-cloth wall-round">
      <header>
        <h2>
          {t.round(night.round, night.rounds)} {mark}
        </h2>
        <Countdown night={night} />
      </header>
      <ul>
        {shown.map(({ code, number, players, finished }) => (
          <li key={code}>
            <h3>
              {t.table(number)} {finished && <span class="stamp">{t.finished}</span>}
            </h3>
            {players.map((id) => (
              <Named key={id} person={visit.person(id)} />
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Board({ visit, night }: VisitProps & { night: TournamentView }): JSX.Element {
  const { standings } = night;
  // The leaders stay in view while the rest go by.
  const kept = standings.length > ROWS ? 3 : 0;
  const [shown, mark] = usePages(standings.slice(kept), ROWS - kept);
  return (
    <section class="panel wall-board">
      <h2 class="band">
        {text({ club }).club.standings} {mark}
      </h2>
      <StandingsTable visit={visit} standings={[...standings.slice(0, kept), ...shown]} />
    </section>
  );
}
