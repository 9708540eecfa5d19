import "./styles/base.css";
import "./styles/controls.css";
import "./styles/card.css";
import "./styles/home.css";
import "./styles/table.css";
import "./styles/seat.css";
import "./styles/middle.css";
import "./styles/hand.css";
import "./styles/result.css";
import "./styles/effects.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { workOffline } from "./state/offline.ts";
import { guardAgainstStrayPresses } from "./ui/stray-press.ts";
import { keepCurrentUnderTranslation } from "./ui/translators.ts";
import { followLanguage } from "./words/language.ts";

void followLanguage().then(() => {
  render(<App />, document.body);
  guardAgainstStrayPresses();
  keepCurrentUnderTranslation();
  workOffline();
});
