import type { ComponentType, JSX } from "preact";
import { Home } from "./home/home.tsx";
import { LocalGame } from "./local/local-game.tsx";
import { route, type ScreenProps } from "./platform/router.ts";
import { Announcer } from "./ui/announcer.tsx";
import { InterruptedDialog, lazy } from "./ui/lazy.tsx";
import { Notices } from "./ui/notices.tsx";

const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["game", LocalGame],
  ["new", lazy(() => import("./local/setup.tsx").then((module) => module.Setup))],
  ["rules", lazy(() => import("./help/how-to-play.tsx").then((module) => module.HowToPlay))],
  ["learn", lazy(() => import("./learn/guided-game.tsx").then((module) => module.GuidedGame))],
  ["games", lazy(() => import("./my-games/my-games.tsx").then((module) => module.MyGames))],
  ["daily", lazy(() => import("./deals/fixed-deal.tsx").then((module) => module.DailyDeal))],
  ["challenge", lazy(() => import("./deals/fixed-deal.tsx").then((module) => module.Challenge))],
  ["review", lazy(() => import("./review/review-screen.tsx").then((module) => module.PastGame))],
  ["shared", lazy(() => import("./review/review-screen.tsx").then((module) => module.SharedGame))],
  ["online", lazy(() => import("./online/friends.tsx").then((module) => module.Friends))],
  ["t", lazy(() => import("./online/table-route.tsx").then((module) => module.TableRoute))],
]);

export function App(): JSX.Element {
  const [name, ...args] = route.value;
  const Screen = SCREENS.get(name) ?? Home;
  return (
    <>
      <Notices />
      <Screen key={`${name}/${args[0]}`} args={args} />
      <InterruptedDialog />
      <Announcer />
    </>
  );
}
