import { computed } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Match } from "../table/match.ts";
import { home } from "../text/en/page/home.ts";
import { Home } from "./home/home.tsx";
import { dayCountedFor } from "./local/deal-day.ts";
import { LocalGame, type Occasion } from "./local/local-game.tsx";
import { currentMatch } from "./local/save.ts";
import { unfinishedMatch } from "./local/use-start.tsx";
import { text } from "./platform/language.ts";
import { route, type ScreenProps } from "./platform/router.ts";
import { isStaticHost, makeFirstContact } from "./player/first-contact.ts";
import { pendingCleanup } from "./player/me.ts";
import { Announcer } from "./ui/announcer.tsx";
import { lazy } from "./ui/lazy.tsx";
import { Notices } from "./ui/notices.tsx";
import { canPlay } from "./worker/can-think.ts";

type ScreenComponent = ComponentType<ScreenProps> & { preload?(): Promise<void> };

const NoServer = lazy(() => import("./online/no-server.tsx").then((module) => module.NoServer));

/** A screen that is loaded on demand, and that a static host replaces. Only a first visit waits to learn which it is. */
function needsServer(load: () => Promise<ComponentType<ScreenProps>>): ScreenComponent {
  const Screen = lazy(async () => (await Promise.all([isStaticHost.peek() ?? makeFirstContact(), load()]))[1]);
  function NeedsServer(props: ScreenProps): JSX.Element {
    useEffect(() => void makeFirstContact(), []);
    return isStaticHost.value ? <NoServer /> : <Screen {...props} />;
  }
  return Object.assign(NeedsServer, { preload: () => (isStaticHost.peek() ? NoServer : Screen).preload() });
}

/** Each screen, by the first part of its address: "#/rules" shows `LearnScreen`. Any other address shows `Home`. */
const SCREENS = new Map<string, ScreenComponent>([
  ["game", SavedGame],
  ["new", lazy(() => import("./local/setup.tsx").then((module) => module.Setup))],
  ["rules", lazy(() => import("./learn/learn-screen.tsx").then((module) => module.LearnScreen))],
  ["learn", lazy(() => import("./learn/guided-game.tsx").then((module) => module.GuidedGame))],
  ["ladder", lazy(() => import("./ladder/ladder-screen.tsx").then((module) => module.LadderScreen))],
  ["games", lazy(() => import("./my-games/my-games.tsx").then((module) => module.MyGames))],
  ["daily", lazy(() => import("./daily/daily-screen.tsx").then((module) => module.DailyRoute))],
  ["puzzles", lazy(() => import("./puzzles/puzzles-route.tsx").then((module) => module.PuzzlesRoute))],
  ["challenge", lazy(() => import("./deals/challenge-screen.tsx").then((module) => module.ChallengeScreen))],
  ["review", lazy(() => import("./review/review-screen.tsx").then((module) => module.PastGame))],
  ["shared", lazy(() => import("./review/review-screen.tsx").then((module) => module.SharedGame))],
  ["practice", lazy(() => import("./practice/practice.tsx").then((module) => module.Practice))],
  ["me", needsServer(() => import("./me/me-screen.tsx").then((module) => module.MeScreen))],
  ["online", needsServer(() => import("./online/friends.tsx").then((module) => module.Friends))],
  ["c", needsServer(() => import("./club/club-route.tsx").then((module) => module.ClubRoute))],
  ["t", needsServer(() => import("./online/table-route.tsx").then((module) => module.TableRoute))],
]);

/** Loads the screen that the address names. */
export const loadScreen = async (): Promise<void> => SCREENS.get(route.peek()[0])?.preload?.();

const AfterDeal = lazy(() => import("./daily/deal-score.tsx").then((module) => module.AfterDeal));

function occasionOf(match: Match): Occasion | null {
  const day = dayCountedFor(match);
  return day ? { title: text({ home }).home.dailyDeal, next: <AfterDeal day={day} /> } : null;
}

const Cleaning = lazy<ScreenProps>(() => import("./my-games/cleaning.tsx").then((module) => module.Cleaning));

const WaitingGame = lazy(() => import("./local/no-webassembly.tsx").then((module) => module.WaitingGame));

/** The saved game, if its bots cannot run here. */
const stranded = computed(() => {
  const match = unfinishedMatch();
  return match && !canPlay(match) ? match : null;
});

function SavedGame(): JSX.Element {
  if (stranded.value) return <WaitingGame match={stranded.value} />;
  const match = currentMatch.peek();
  return match ? <LocalGame match={match} occasionOf={occasionOf} /> : <Home />;
}

export function App(): JSX.Element {
  const [name, ...args] = route.value;
  const Screen = pendingCleanup.value ? Cleaning : (SCREENS.get(name) ?? Home);
  return (
    <>
      <Notices />
      <Screen key={`${name}/${args[0]}`} args={args} />
      <Announcer />
    </>
  );
}
