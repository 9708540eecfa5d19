// From an invitation or a remembered seat to a connected table.
import "./online.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { joinTable, OnlineError, type OnlineTable, parseInvitation, watchTable } from "../../client/index.ts";
import { forgetSeat, keepSeat, mySeats } from "../state/my-seats.ts";
import { go, type ScreenProps } from "../state/route.ts";
import { myName } from "../state/settings.ts";
import { Button } from "../ui/controls.tsx";
import { TextField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { useTableState } from "../ui/use-table.ts";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { Form } from "./form.tsx";
import { spacedCode } from "./invitation.tsx";
import { Lobby } from "./lobby.tsx";
import { OnlineGame } from "./online-game.tsx";
import { dealMemory, SERVER_URL, tellRefusal } from "./server.ts";

const RETRY_MS = 2000;
const FINAL_REFUSALS = ["bad-token", "no-such-table", "bad-code"];

export function Entrance({ args: [typed = "", linkedToken] }: ScreenProps): JSX.Element {
  const m = moreWords();
  const code = parseInvitation(typed)?.code ?? typed;
  const [table, setTable] = useState<OnlineTable | null>(null);
  /** Who is at the table, once it is known to have a seat free. */
  const [company, setCompany] = useState<string | null>(null);
  const [problem, setProblem] = useState("");
  const shown = useRef(true);

  function sitAt(joined: OnlineTable): void {
    if (joined.token) keepSeat(joined);
    if (shown.current) {
      // A private link must not stay in the address bar, from where it would be copied to friends.
      go(`t/${typed}`, "replaceState");
      setTable(joined);
    } else joined.close();
  }

  /** Takes a seat back, or else looks at the table. It keeps trying for as long as the server takes to return. */
  async function arrive(token: string | undefined): Promise<void> {
    try {
      const found = await (token ? joinTable(SERVER_URL, code, { name: "", token, dealMemory }) : watch());
      if (token || !found.state.seats.includes(null)) return sitAt(found);
      setCompany(found.state.seats.flatMap((seat) => seat?.name ?? []).join(", "));
      found.close();
    } catch (error) {
      setProblem(tellRefusal(error));
      const refusal = error instanceof OnlineError ? error.code : "";
      if (!FINAL_REFUSALS.includes(refusal)) setTimeout(() => shown.current && arrive(token), RETRY_MS);
      else if (token) {
        forgetSeat(token);
        await arrive(undefined);
      }
    }
  }

  const watch = (): Promise<OnlineTable> => watchTable(SERVER_URL, code, { dealMemory });
  const join = async (): Promise<void> => sitAt(await joinTable(SERVER_URL, code, { name: myName.value, dealMemory }));

  useEffect(() => {
    void arrive(linkedToken ?? mySeats.peek().find((seat) => seat.code === code)?.token);
    return () => {
      shown.current = false;
    };
  }, []);

  if (table) return <AtTable table={table} />;
  return (
    <Page title={m.online.table(spacedCode(code))}>
      <p class="problem panel warning" role="alert">
        {problem}
      </p>
      {company === null ? (
        !problem && <p class="panel">{m.online.connecting}</p>
      ) : (
        <>
          <Form title={m.online.invited} action={m.online.sitDown} onSubmit={join}>
            <p>{m.online.seated(company)}</p>
            <TextField label={m.yourName} value={myName.value} onInput={myName.set} />
          </Form>
          <Button onClick={() => watch().then(sitAt, (error: unknown) => setProblem(tellRefusal(error)))}>
            {m.online.watch}
          </Button>
        </>
      )}
    </Page>
  );
}

function AtTable({ table }: { table: OnlineTable }): JSX.Element {
  const m = moreWords().online;
  const state = useTableState(table);
  const { closedBecause, connection, game } = state;

  useEffect(() => {
    const listening = new AbortController();
    for (const event of ["visibilitychange", "online", "pageshow"]) {
      addEventListener(event, () => document.hidden || table.wake(), listening);
    }
    return () => {
      listening.abort();
      table.close();
    };
  }, []);

  useEffect(() => {
    if (closedBecause && closedBecause !== "closed") forgetSeat(table.token);
    if (closedBecause === "left") go("");
  }, [closedBecause]);

  if (closedBecause === "unseated" || closedBecause === "table-gone") {
    return (
      <Page title={words().friends}>
        <p class="panel warning">{m.refusals[closedBecause === "unseated" ? "bad-token" : "no-such-table"]}</p>
      </Page>
    );
  }
  return (
    <>
      <div role="status">{connection === "reconnecting" && <p class="notice reconnecting">{m.reconnecting}</p>}</div>
      {game ? <OnlineGame table={table} state={state} game={game} /> : <Lobby table={table} state={state} />}
    </>
  );
}
