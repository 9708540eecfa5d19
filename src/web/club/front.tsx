// The club's own page: what is going on, the one thing to do about it, and the way to the rest.
import type { JSX } from "preact";
import { tableInPlay } from "../../club/tournament.ts";
import { club } from "../../text/en/page/club.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { route } from "../platform/router.ts";
import { Page } from "../ui/page.tsx";
import { Tile } from "../ui/tile.tsx";
import { Action } from "./action.tsx";
import { GameList } from "./games.tsx";
import { InvitePanel } from "./invite.tsx";
import { FinishedNight, RunningNight, SitOut } from "./night.tsx";
import { HereNow, peopleHere } from "./people.tsx";
import { QuickPlay } from "./quick-play.tsx";
import { StartNight } from "./start.tsx";
import { namesAt, OpenTables } from "./table-list.tsx";
import { nightJustOver, running, type VisitProps } from "./visit.ts";

const RECENT_GAMES = 3;

export function Front({ visit }: VisitProps): JSX.Element {
  const t = text({ club });
  const { state } = visit;
  const night = running(state.night);
  return (
    <Page title={visit.name}>
      {night ? <RunningNight visit={visit} night={night} /> : <Gathering visit={visit} />}
      <LeagueTable visit={visit} />
      <OpenTables visit={visit} />
      {!night && <HostTable visit={visit} />}
      <Places visit={visit} />
      {!night && state.recentGames.length > 0 && (
        <section class="stack">
          <h2>{t.club.recentGames}</h2>
          <GameList visit={visit} games={state.recentGames.slice(0, RECENT_GAMES)} />
        </section>
      )}
    </Page>
  );
}

/** Between nights. */
function Gathering({ visit }: VisitProps): JSX.Element {
  const t = text({ clubRounds });
  const { state, self } = visit;
  const ended = nightJustOver(state);
  const alone = peopleHere(visit).length < 2;
  return (
    <>
      {ended && <FinishedNight visit={visit} night={ended} />}
      <HereNow visit={visit} />
      {state.open ? (
        <QuickPlay visit={visit} />
      ) : !self?.organiser ? (
        <p class="club-note">{t.clubRounds.awaitNight}</p>
      ) : alone ? (
        <InvitePanel visit={visit} />
      ) : (
        <StartNight visit={visit} />
      )}
      {self?.sittingOut && <SitOut visit={visit} />}
    </>
  );
}

function HostTable({ visit }: VisitProps): JSX.Element {
  async function host(): Promise<void> {
    const from = route.peek();
    const table = await visit.club.hostTable({});
    table.close();
    if (route.peek() === from) visit.go(`t/${table.code}`);
  }
  return <Action label={text({ online }).online.host} run={host} />;
}

function LeagueTable({ visit }: VisitProps): JSX.Element | null {
  const t = text({ club, clubRounds });
  const { league, me } = visit.state;
  const mine = tableInPlay(league, me);
  const table = league?.tables.find(({ code }) => code === mine);
  if (!table) return null;
  return (
    <Tile
      href={visit.href(`t/${table.code}`)}
      icon="calendar"
      title={`${t.clubRounds.league}: ${t.club.myTable}`}
      note={namesAt(visit, table.players)}
    />
  );
}

function Places({ visit: { state, self, href } }: VisitProps): JSX.Element {
  const { club: t, clubRounds: rounds } = text({ club, clubRounds });
  const league = running(state.league);
  return (
    <nav class="club-grid club-places" aria-label={t.title}>
      <Tile href={href("standings")} icon="trophy" title={t.standings} note={t.season(state.season.number)} />
      <Tile href={href("members")} icon="people" title={t.ratings} note={t.members(state.members.length)} />
      <Tile href={href("games")} icon="stack" title={t.games} note={t.gamesNote} />
      {!state.open && (
        <>
          <Tile
            href={href("league")}
            icon="calendar"
            title={rounds.league}
            note={league ? rounds.round(league.round, league.rounds) : rounds.leagueNote}
          />
          <Tile href={href("invite")} icon="link" title={t.invite} note={t.inviteNote} />
        </>
      )}
      <Tile
        href={href("settings")}
        icon="sliders"
        title={self?.organiser ? t.organise : t.settings}
        note={self?.organiser ? t.organiseNote : t.settingsNote}
      />
      {!state.open && (
        // In a tab of its own, so that whoever opens it is still here to be seated.
        <a class="button" href={href("screen")} target="_blank" rel="noopener">
          {rounds.bigScreen}
        </a>
      )}
    </nav>
  );
}
