// From an invitation or a remembered seat to a connected table.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Invitation, parseInvitation } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { isMissing } from "../network/my-seats.ts";
import { useConnectAhead, useRequest } from "../network/requests.tsx";
import { describeRefusal } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { navigate, type ScreenProps } from "../platform/router.ts";
import { LostPlayerTile } from "../player/lost-player-tile.tsx";
import { isNewcomer } from "../player/session.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { CodeForm, SitForm } from "./form.tsx";
import { seatsAt } from "./seat-status.ts";
import { spacedCode } from "./table-address.ts";
import { type JoinState, TableController } from "./table-controller.ts";

// The form comes first, and these load while the table is found and the name is typed.
const ConnectedTable = lazy(() => import("./connected-table.tsx").then((module) => module.ConnectedTable));
const Seated = lazy(() => import("./seats.tsx").then((module) => module.Seated));

export function TableRoute({ args: [typed = "", secret] }: ScreenProps): JSX.Element {
  const invitation = parseInvitation(secret ? `#/t/${typed}/${secret}` : typed);
  // A private link must not stay in the address bar, from where it would be copied to friends.
  useEffect(() => void (secret && navigate(`t/${typed}`, "replaceState")), [secret]);
  if (invitation) return <JoinTable {...invitation} />;
  return (
    <Page title={text({ online }).online.title}>
      <Problem text={text({ online }).online.refusals["bad-code"]} />
      <CodeForm initial={typed} />
    </Page>
  );
}

const Problem = ({ text }: { text: string }): JSX.Element => (
  <p class="problem panel warning" role="alert">
    {text}
  </p>
);

function problemAt(state: JoinState, code: string): string {
  const t = text({ online });
  if (state.step === "finding") return state.problem ? describeRefusal(state.problem) : "";
  if (state.step === "no-table") return seatsAt(code).length > 0 ? t.online.tableMissing : t.online.noTable;
  return state.step === "outside" && state.seatRefused ? t.online.refusals["bad-token"] : "";
}

function JoinTable({ code, token }: Invitation): JSX.Element {
  const t = text({ online });
  const [controller] = useState(() => new TableController(code));
  useLayoutEffect(() => {
    if (!token) void controller.open();
    return () => controller.end();
  }, []);
  useLayoutEffect(() => void (token && controller.openLink(token)), [token]);
  useEffect(() => void Promise.all([Seated.preload(), ConnectedTable.preload()]), []);

  const state = controller.state.value;
  if (state.step === "table")
    return <ConnectedTable key={state.table.token} table={state.table} onSit={(name) => controller.sit(name)} />;
  const problem = problemAt(state, code);
  const finding = state.step === "finding" && !problem;
  // Finding the table takes three round trips, and someone who can have no seat there may start to type meanwhile.
  const asksEarly = finding && !token && isNewcomer() && seatsAt(code).length === 0;
  return (
    <Page title={t.online.table(spacedCode(code))}>
      <Problem text={problem} />
      <LostPlayerTile />
      {finding && !asksEarly && <p class="panel">{t.online.connecting}</p>}
      {state.step === "no-table" && (
        <CodeForm initial={spacedCode(code)} same={{ code, retry: () => controller.open() }} />
      )}
      {state.step === "other-seat" && (
        <>
          <p class="panel" role="alert">
            {t.online.otherSeat(state.linkedName, state.ownName)}
          </p>
          <Button primary onClick={() => controller.open()}>
            {t.online.keepSeat(state.ownName)}
          </Button>
          <Button onClick={() => controller.takeLinkedSeat(state.linked)}>
            {t.online.switchSeat(state.linkedName)}
          </Button>
        </>
      )}
      {(asksEarly || state.step === "outside") && <JoinChoices state={state} controller={controller} />}
    </Page>
  );
}

function JoinChoices({ state, controller }: { state: JoinState; controller: TableController }): JSX.Element {
  const t = text({ online });
  const { request, problem } = useRequest();
  useConnectAhead();
  if (!seatsAt(controller.code).every(isMissing)) {
    return (
      <Button primary onClick={() => controller.open()}>
        {t.online.toMySeat}
      </Button>
    );
  }
  const found = state.step === "outside" ? state : null;
  return (
    <>
      {(!found || found.seatFree) && (
        <SitForm title={found ? t.online.invited : t.online.connecting} onSit={(name) => controller.sit(name)} />
      )}
      {found && <Button onClick={() => request(() => controller.watch())}>{t.online.watch}</Button>}
      <Problem text={problem} />
      {found && <Seated seats={found.seats} />}
    </>
  );
}
