// These come first, so that every component's stylesheet overrides them.
import "./ui/tokens.css";
import "./ui/base.css";

import { render } from "preact";
import { App, loadScreen } from "./app.tsx";
import { watchForTranslation } from "./platform/browser-translation.ts";
import { installRenderScheduler } from "./platform/held-drawing.ts";
import { followLanguage } from "./platform/language.ts";
import { workOffline } from "./platform/offline.ts";
import { listenForClicks } from "./push/busy-tab.ts";
import { keepNotificationsCurrent } from "./push/keep-current.ts";
import { judgeAsGamesEnd } from "./review/judge-as-games-end.ts";
import { syncWhenNeeded } from "./sync/start.ts";
import { prepareSound } from "./table/sounds.ts";
import { loadArt } from "./ui/picture.tsx";
import { guardAgainstStrayPresses } from "./ui/stray-press.ts";

function afterFirstPaint(): void {
  // If the art cannot be had, the plain faces are enough to play with.
  loadArt().catch(console.warn);
  prepareSound();
  syncWhenNeeded();
}

// A link's screen loads beside the language, and ahead of the art.
const screenLoaded = loadScreen();

void followLanguage().then(async () => {
  render(<App />, document.body);
  guardAgainstStrayPresses();
  installRenderScheduler(watchForTranslation());
  workOffline();
  keepNotificationsCurrent();
  listenForClicks();
  judgeAsGamesEnd();
  await screenLoaded;
  requestAnimationFrame(() => setTimeout(afterFirstPaint));
});
