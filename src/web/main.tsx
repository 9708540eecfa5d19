// These come first, so that every component's stylesheet overrides them.
import "./ui/tokens.css";
import "./ui/base.css";

import { render } from "preact";
import { App } from "./app.tsx";
import { keepCurrentUnderTranslation } from "./platform/browser-translation.ts";
import { followLanguage } from "./platform/language.ts";
import { workOffline } from "./platform/offline.ts";
import { guardAgainstStrayPresses } from "./ui/stray-press.ts";

void followLanguage().then(() => {
  render(<App />, document.body);
  guardAgainstStrayPresses();
  keepCurrentUnderTranslation();
  workOffline();
});
