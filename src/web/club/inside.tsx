// A member's screens. The club's connection outlasts every move between them.
import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { type Club, parseClubInvitation } from "../../client/index.ts";
import { tableInPlay } from "../../club/tournament.ts";
import { clubAddress } from "../../protocol/push-message.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { useWaking } from "../platform/waking.ts";
import { useBusyTab } from "../push/busy-tab.ts";
import { useNewsSeen } from "../push/past-news.ts";
import { useWakeLock } from "../table/use-wake-lock.ts";
import { lazy } from "../ui/lazy.tsx";
import { useTableState } from "../ui/use-table-state.ts";
import { BigScreen } from "./big-screen.tsx";
import { ClubTable } from "./club-table.tsx";
import { Front } from "./front.tsx";
import { Games } from "./games.tsx";
import { InvitePage } from "./invite.tsx";
import { League } from "./league.tsx";
import { Members } from "./members.tsx";
import { MergeQuestion } from "./merges.tsx";
import { Seasons } from "./seasons.tsx";
import { ClubSettings } from "./settings.tsx";
import { running, useVisit, type Visit } from "./visit.ts";
import "./club.css";

/** Each screen, by the part of the address after the club's code. Any other shows `Front`. */
const PLACES = new Map<string, ComponentType<{ visit: Visit; args: string[] }>>([
  ["t", ClubTable],
  ["screen", BigScreen],
  ["standings", Seasons],
  ["members", Members],
  ["games", Games],
  ["game", lazy(() => import("./game-review.tsx").then((module) => module.GameReview))],
  ["league", League],
  ["invite", InvitePage],
  ["settings", ClubSettings],
]);

export function Inside({ club, typed, place }: { club: Club; typed: string; place: string[] }): JSX.Element {
  const state = useTableState(club);
  const visit = useVisit(club, state, typed);
  const [name = "", ...args] = place;

  useWaking(club);
  const isBigScreen = name === "screen";
  // A phone that sleeps while it waits for a night or a round misses the start of its game.
  useWakeLock(!state.open || state.quickPlay !== null || isBigScreen);
  // The big screen is never seated, so it is not where a notification about the night should lead.
  const address = isBigScreen ? "" : clubAddress(club.code);
  useBusyTab(isBigScreen || running(state.night) !== null || state.quickPlay !== null, address);
  useNewsSeen(address, state.night?.number);
  useCallToTable(visit, name);
  // People copy the address bar, so it follows a new link, at a moment when opening the club afresh disturbs nothing.
  const outdated = parseClubInvitation(typed)?.code !== club.code && (name === "" || name === "invite");
  useEffect(() => {
    if (outdated && !running(state.night)) navigate(["c", club.code, ...place].join("/"), "replaceState");
  }, [outdated, club.code]);

  const Screen = PLACES.get(name) ?? Front;
  return (
    <>
      <div role="status">
        {state.connection === "reconnecting" && name !== "t" && (
          <p class="notice reconnecting">{text({ online }).online.reconnecting}</p>
        )}
      </div>
      <Screen key={place.join("/")} visit={visit} args={args} />
      <MergeQuestion visit={visit} hidden={name === "t" || isBigScreen} />
    </>
  );
}

/** Each new seat opens its table once, so that Back and the way to the standings are not undone. */
function useCallToTable({ state, go }: Visit, place: string): void {
  const code = tableInPlay(state.night, state.me) ?? state.quickPlay?.table;
  useLayoutEffect(() => {
    if (code && place !== "screen") go(`t/${code}`, place === "t" ? "replaceState" : "pushState");
  }, [code]);
}
