// From an invitation or a remembered seat to a connected table.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Invitation, parseInvitation } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { isMissing } from "../network/my-seats.ts";
import { useRequest } from "../network/requests.tsx";
import { describeRefusal } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { navigate, type ScreenProps } from "../platform/router.ts";
import { LostPlayerTile } from "../player/lost-player-tile.tsx";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { ConnectedTable } from "./connected-table.tsx";
import { CodeForm, SitForm } from "./form.tsx";
import { spacedCode } from "./invitation.tsx";
import { seatsAt } from "./seat-status.ts";
import { Seated } from "./seats.tsx";
import { type JoinState, TableController } from "./table-controller.ts";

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

  const state = controller.state.value;
  if (state.step === "table")
    return <ConnectedTable key={state.table.token} table={state.table} onSit={(name) => controller.sit(name)} />;
  const problem = problemAt(state, code);
  return (
    <Page title={t.online.table(spacedCode(code))}>
      <Problem text={problem} />
      <LostPlayerTile />
      {state.step === "finding" && !problem && <p class="panel">{t.online.connecting}</p>}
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
      {state.step === "outside" && <JoinChoices {...state} controller={controller} />}
    </Page>
  );
}

function JoinChoices({
  seats,
  seatFree,
  controller,
}: JoinState & { step: "outside"; controller: TableController }): JSX.Element {
  const t = text({ online });
  const { request, problem } = useRequest();
  if (!seatsAt(controller.code).every(isMissing)) {
    return (
      <Button primary onClick={() => controller.open()}>
        {t.online.toMySeat}
      </Button>
    );
  }
  return (
    <>
      {seatFree && <SitForm title={t.online.invited} onSit={(name) => controller.sit(name)} />}
      <Button onClick={() => request(() => controller.watch())}>{t.online.watch}</Button>
      <Problem text={problem} />
      <Seated seats={seats} />
    </>
  );
}
