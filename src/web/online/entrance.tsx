// From an invitation or a remembered seat to a connected table.
import "./online.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Invitation, type OnlineTable, parseInvitation } from "../../client/index.ts";
import { go, type ScreenProps } from "../state/route.ts";
import { Button } from "../ui/controls.tsx";
import { Page } from "../ui/page.tsx";
import { useTableState } from "../ui/use-table.ts";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { CodeForm, SitForm } from "./form.tsx";
import { spacedCode } from "./invitation.tsx";
import { Lobby } from "./lobby.tsx";
import { collectGamesAt } from "./missed-games.ts";
import { OnlineGame } from "./online-game.tsx";
import { isMissing, seatsAt } from "./seats.ts";
import { tellRefusal } from "./server.ts";
import { useAttempt } from "./use-attempt.ts";
import { type Stage, Visit } from "./visit.ts";

export function Entrance({ args: [typed = "", secret] }: ScreenProps): JSX.Element {
  const invitation = parseInvitation(secret ? `#/t/${typed}/${secret}` : typed);
  // A private link must not stay in the address bar, from where it would be copied to friends.
  useEffect(() => void (secret && go(`t/${typed}`, "replaceState")), [secret]);
  if (invitation) return <Arrival {...invitation} />;
  return (
    <Page title={words().friends}>
      <Problem text={moreWords().online.refusals["bad-code"]} />
      <CodeForm initial={typed} />
    </Page>
  );
}

const Problem = ({ text }: { text: string }): JSX.Element => (
  <p class="problem panel warning" role="alert">
    {text}
  </p>
);

function problemAt(stage: Stage, code: string): string {
  const m = moreWords().online;
  if (stage.at === "finding") return stage.problem ? tellRefusal(stage.problem) : "";
  if (stage.at === "no-table") return seatsAt(code).length > 0 ? m.tableMissing : m.noTable;
  return stage.at === "door" && stage.seatRefused ? m.refusals["bad-token"] : "";
}

function Arrival({ code, token }: Invitation): JSX.Element {
  const m = moreWords().online;
  const [visit] = useState(() => new Visit(code));
  useLayoutEffect(() => {
    if (!token) visit.arrive();
    return () => visit.end();
  }, []);
  useLayoutEffect(() => void (token && visit.arrive(token)), [token]);

  const stage = visit.stage.value;
  if (stage.at === "table") return <AtTable key={stage.table.token} table={stage.table} visit={visit} />;
  const problem = problemAt(stage, code);
  return (
    <Page title={m.table(spacedCode(code))}>
      <Problem text={problem} />
      {stage.at === "finding" && !problem && <p class="panel">{m.connecting}</p>}
      {stage.at === "no-table" && <CodeForm initial={spacedCode(code)} same={{ code, retry: () => visit.arrive() }} />}
      {stage.at === "door" && <Door {...stage} visit={visit} />}
    </Page>
  );
}

function Door({ company, seatFree, visit }: Stage & { at: "door"; visit: Visit }): JSX.Element {
  const m = moreWords().online;
  const { attempt, problem } = useAttempt();
  if (!seatsAt(visit.code).every(isMissing)) {
    return (
      <Button primary onClick={() => visit.arrive()}>
        {m.toMySeat}
      </Button>
    );
  }
  return (
    <>
      {seatFree && (
        <SitForm title={m.invited} onSit={(name) => visit.sit(name)}>
          {company.length > 0 && <p>{m.seated(company.join(", "))}</p>}
        </SitForm>
      )}
      <Button onClick={() => attempt(() => visit.watch())}>{m.watch}</Button>
      <Problem text={problem} />
    </>
  );
}

function AtTable({ table, visit }: { table: OnlineTable; visit: Visit }): JSX.Element {
  const m = moreWords().online;
  const state = useTableState(table);
  const { connection, game } = state;

  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["visibilitychange", "online", "pageshow"]) {
      addEventListener(event, () => document.hidden || table.wake(), listening);
    }
    return () => listening.abort();
  }, [table]);
  useEffect(() => void (connection === "connected" && collectGamesAt(table)), [connection, game?.round]);

  return (
    <>
      <div role="status">{connection === "reconnecting" && <p class="notice reconnecting">{m.reconnecting}</p>}</div>
      {game ? (
        <OnlineGame table={table} state={state} game={game} />
      ) : (
        <Lobby table={table} state={state} onSit={(name) => visit.sit(name)} />
      )}
    </>
  );
}
