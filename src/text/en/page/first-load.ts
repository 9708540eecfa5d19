import { shared } from "../shared/index.ts";
import { choice } from "./choice.ts";
import { common } from "./common.ts";
import { home } from "./home.ts";
import { howToPlay } from "./how-to-play.ts";
import { keys } from "./keys.ts";
import { localGame } from "./local-game.ts";
import { notices } from "./notices.ts";
import { review } from "./review.ts";
import { settings } from "./settings.ts";
import { setup } from "./setup.ts";
import { share } from "./share.ts";
import { tableScreen } from "./table-screen.ts";

/** The messages that the first screen and a local game need. */
export const firstLoad = {
  ...shared,
  choice,
  common,
  home,
  howToPlay,
  keys,
  localGame,
  notices,

  review,
  settings,
  setup,
  share,
  tableScreen,
};

export type FirstLoadText = typeof firstLoad;
