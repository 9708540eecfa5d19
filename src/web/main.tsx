import "./ui/base.css";
import "./ui/controls.css";
import "./ui/card.css";
import "./home/home.css";
import "./table/table-screen.css";
import "./table/seat.css";
import "./table/middle.css";
import "./table/hand.css";
import "./table/result.css";
import "./table/animations.css";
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
