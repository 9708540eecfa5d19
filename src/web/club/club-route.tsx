// From a club's link to its screens.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { parseClubInvitation } from "../../client/index.ts";
import { hasCode } from "../../client/requests.ts";
import { OPEN_CLUB_CODE } from "../../protocol/codes.ts";
import { club } from "../../text/en/page/club.ts";
import { online } from "../../text/en/page/online.ts";
import { describeRefusal } from "../network/server.ts";
import { text } from "../platform/language.ts";
import type { ScreenProps } from "../platform/router.ts";
import { myKey } from "../player/me.ts";
import { lazy } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { Problem } from "./action.tsx";
import { ClubController, type EntryState } from "./club-controller.ts";
import { ClubCodeForm, FoundClub } from "./found-club.tsx";
import { Invited } from "./invited.tsx";
import "./club-route.css";

// The form comes first, and this loads while the club is found and the name is typed.
const Inside = lazy(() => import("./inside.tsx").then((module) => module.Inside));

export function ClubRoute({ args: [typed = "new", ...place] }: ScreenProps): JSX.Element {
  const t = text({ club, online });
  useEffect(() => void Inside.preload(), []);
  if (typed === "new") return <FoundClub />;
  const code = parseClubInvitation(typed)?.code;
  // The big screen has a connection of its own kind, which no round seats.
  if (code) return <EnterClub key={place[0] === "screen"} code={code} typed={typed} place={place} />;
  return (
    <Page title={t.club.title}>
      <Problem text={t.online.refusals["bad-club-code"]} />
      <ClubCodeForm initial={typed} />
    </Page>
  );
}

function problemAt(state: EntryState, open: boolean): string {
  const t = text({ club });
  if (state.step === "not-member") return t.club.notMember;
  if (state.step === "signed-out") return t.club.signedOut;
  if (!("problem" in state) || !state.problem) return "";
  return open && hasCode(state.problem, "no-such-club") ? t.club.noOpenClub : describeRefusal(state.problem);
}

function EnterClub({ code, typed, place }: { code: string; typed: string; place: string[] }): JSX.Element {
  const t = text({ club });
  const [controller] = useState(() => new ClubController(code, place[0] === "screen"));
  const key = myKey();
  useLayoutEffect(() => controller.open(key), [key]);
  useLayoutEffect(() => () => controller.end(), []);

  const state = controller.state.value;
  if (state.step === "inside") return <Inside club={state.club} typed={typed} place={place} />;
  const open = code === OPEN_CLUB_CODE;
  const problem = problemAt(state, open);
  return (
    <Page title={open ? t.club.openClub : (state.step === "invited" && state.name) || t.club.title}>
      <Problem text={problem} />
      {state.step === "finding" && !problem && <p class="panel">{t.club.finding}</p>}
      {state.step === "invited" && (
        <Invited open={open} found={state.name !== null} join={(key) => controller.join(key)} />
      )}
      {state.step === "refused" && !open && <ClubCodeForm />}
    </Page>
  );
}
