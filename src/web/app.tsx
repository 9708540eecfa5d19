import type { ComponentType, JSX } from "preact";
import { LocalGame } from "./local/local-game.tsx";
import { Home } from "./screens/home.tsx";
import { route, type ScreenProps } from "./state/route.ts";
import { Announcer } from "./ui/announcer.tsx";
import { Notices } from "./ui/notices.tsx";
import { InterruptedDialog, onDemand } from "./ui/on-demand.tsx";

const SCREENS = new Map<string, ComponentType<ScreenProps>>([
  ["game", LocalGame],
  ["new", onDemand(() => import("./screens/setup.tsx").then((module) => module.Setup))],
  ["rules", onDemand(() => import("./screens/how-to-play.tsx").then((module) => module.HowToPlay))],
  ["learn", onDemand(() => import("./learn/guided-game.tsx").then((module) => module.GuidedGame))],
  ["games", onDemand(() => import("./games/my-games.tsx").then((module) => module.MyGames))],
  ["daily", onDemand(() => import("./games/set-deal.tsx").then((module) => module.DailyDeal))],
  ["challenge", onDemand(() => import("./games/set-deal.tsx").then((module) => module.Challenge))],
  ["review", onDemand(() => import("./review/open-review.tsx").then((module) => module.PastGame))],
  ["shared", onDemand(() => import("./review/open-review.tsx").then((module) => module.SharedGame))],
  ["online", onDemand(() => import("./online/friends.tsx").then((module) => module.Friends))],
  ["t", onDemand(() => import("./online/entrance.tsx").then((module) => module.Entrance))],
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
