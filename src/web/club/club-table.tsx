// One of the club's tables, played or watched while the club stays connected.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { OnlineTable, TournamentView } from "../../client/index.ts";
import { tableInPlay } from "../../club/tournament.ts";
import { refusal } from "../../protocol/errors.ts";
import { isVersionMismatch } from "../../protocol/version.ts";
import { club } from "../../text/en/page/club.ts";
import { clubMerges } from "../../text/en/page/club-merges.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { online } from "../../text/en/page/online.ts";
import { Attempts } from "../network/attempts.ts";
import { describeRefusal } from "../network/server.ts";
import { ConnectedTable } from "../online/connected-table.tsx";
import { language, text } from "../platform/language.ts";
import { Page } from "../ui/page.tsx";
import { useSecondsUntil } from "../ui/use-seconds-until.ts";
import { Action, Problem } from "./action.tsx";
import { requestsToDecide } from "./merges.tsx";
import { outlookOf } from "./night.tsx";
import { Countdown } from "./time.tsx";
import { running, type Visit, type VisitProps } from "./visit.ts";

/** The table, or else why not, which is empty while it is on its way. */
function useTable({ club: connected, go }: Visit, code: string, watching: boolean): OnlineTable | string {
  const [reached, setReached] = useState<OnlineTable | string>("");
  useLayoutEffect(() => {
    const attempts = new Attempts();
    let table: OnlineTable | undefined;
    function follow(): void {
      const because = table?.state.closedBecause;
      if (because === "left") go("", "replaceState");
      else if (isVersionMismatch(because)) setReached(describeRefusal(refusal(because)));
      else if (because) setReached(text({ club }).club.tableClosed);
    }
    async function open(signal: AbortSignal): Promise<void> {
      table = await (watching ? connected.watchTable(code) : connected.joinTable(code));
      if (signal.aborted) return table.close();
      table.onChange(follow);
      setReached(table);
    }
    attempts.start(open, (problem) => setReached(describeRefusal(problem)));
    return () => {
      attempts.cancel();
      table?.close();
    };
  }, []);
  return reached;
}

export function ClubTable({ visit, args: [code = "", mode] }: VisitProps & { args: string[] }): JSX.Element {
  // A spectator sits down by coming to the table again.
  const [visits, setVisits] = useState(0);
  const sit = async (): Promise<void> => (mode ? visit.go(`t/${code}`, "replaceState") : setVisits(visits + 1));
  return <EnterTable key={visits} visit={visit} code={code} watching={mode === "watch"} onSit={sit} />;
}

interface SitProps extends VisitProps {
  onSit(): Promise<void>;
}

function EnterTable({ visit, code, watching, onSit }: SitProps & { code: string; watching: boolean }): JSX.Element {
  const t = text({ online });
  const table = useTable(visit, code, watching);
  // Whoever has a seat is no longer looking for one. If this is lost, so is the connection, and the queue with it.
  useEffect(() => void (visit.state.quickPlay && !watching && visit.club.quickPlay(false).catch(() => {})), []);
  // A voided round has no tables any more, and the club's page says why.
  const { night } = visit.state;
  const [round] = useState(night?.tables.some((each) => each.code === code) ? night.round : null);
  const isVoided = round !== null && night?.voidedRounds.includes(round);
  useEffect(() => void (isVoided && visit.go("", "replaceState")), [isVoided]);
  if (typeof table !== "string") return <AtTable visit={visit} table={table} onSit={onSit} />;
  return (
    <Page title={visit.name} back={visit.href()}>
      <Problem text={table} />
      {!table && <p class="panel">{t.online.connecting}</p>}
    </Page>
  );
}

const holds = (tournament: TournamentView | null, table: OnlineTable): tournament is TournamentView =>
  tournament?.tables.some(({ code }) => code === table.code) ?? false;

function AtTable({ visit, table, onSit }: SitProps & { table: OnlineTable }): JSX.Element {
  const t = text({ clubRounds }).clubRounds;
  const { night, league } = visit.state;
  const tournament = [night, league].find((each) => holds(each, table));
  const seconds = useSecondsUntil(holds(night, table) ? night.roundEndsAt : null);
  const left = seconds && text({ online }).online.timeLeft(seconds);
  // The card table is too costly to draw again each second.
  return useMemo(
    () => (
      <ConnectedTable
        table={table}
        back={visit.href()}
        title={tournament ? t.round(tournament.round, tournament.rounds) : undefined}
        tags={left ? [t.timeLeft(left)] : holds(league, table) ? [t.league] : []}
        afterwards={table.state.arranged ? <Afterwards visit={visit} table={table} /> : undefined}
        onSit={onSit}
      />
    ),
    [visit, left, language.value],
  );
}

/** What follows a game that the club arranged, where nobody deals again. */
function Afterwards({ visit, table }: VisitProps & { table: OnlineTable }): JSX.Element {
  const t = text({ club, clubMerges, clubRounds });
  const { night, league, open, me } = visit.state;
  const leadsTo = (place: string, label: string): JSX.Element => (
    <a class="button primary" href={visit.href(place)}>
      {label}
    </a>
  );
  async function playAgain(): Promise<void> {
    await visit.club.quickPlay(true);
    if (!visit.club.state.quickPlay?.table) visit.go("", "replaceState");
  }

  if (open) return <Action primary label={t.club.playAgain} run={playAgain} />;
  const going = running(night);
  if (going) {
    const mine = tableInPlay(going, me);
    if (mine && mine !== table.code) return leadsTo(`t/${mine}`, t.clubRounds.toMyTable);
    const requests = requestsToDecide(visit).length;
    return (
      <>
        <p>
          <Countdown night={going} />
          <br />
          {outlookOf(visit, going)}
        </p>
        {leadsTo("", requests > 0 ? t.clubMerges.toRequests(requests) : t.clubRounds.toStandings)}
      </>
    );
  }
  if (holds(night, table)) return leadsTo("", t.clubRounds.toPodium);
  return league ? leadsTo("league", t.clubRounds.toStandings) : leadsTo("", t.club.toClub);
}
