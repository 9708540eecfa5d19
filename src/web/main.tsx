// These come first, so that every component's stylesheet overrides them.
import "./ui/tokens.css";
import "./ui/base.css";

import { render } from "preact";
import { App } from "./app.tsx";
import { watchForTranslation } from "./platform/browser-translation.ts";
import { installRenderScheduler } from "./platform/held-drawing.ts";
import { followLanguage } from "./platform/language.ts";
import { workOffline } from "./platform/offline.ts";
import { listenForClicks } from "./push/busy-tab.ts";
import { keepNotificationsCurrent } from "./push/keep-current.ts";
import { judgeAsGamesEnd } from "./review/judge-as-games-end.ts";
import { prepareSound } from "./table/sounds.ts";
import { loadArt } from "./ui/picture.tsx";
import { guardAgainstStrayPresses } from "./ui/stray-press.ts";

function afterFirstPaint(): void {
  // If the art cannot be had, the plain faces are enough to play with.
  loadArt().catch(console.warn);
  prepareSound();
}

void followLanguage().then(() => {
  render(<App />, document.body);
  guardAgainstStrayPresses();
  installRenderScheduler(watchForTranslation());
  workOffline();
  keepNotificationsCurrent();
  listenForClicks();
  judgeAsGamesEnd();
  requestAnimationFrame(() => setTimeout(afterFirstPaint));
});
